// Missions, templates and campaigns are all YAML, and may share a folder. The game tells them by their keys in column 0.
import type { MissionDef } from '../defs';
import { PACK_LIMITS } from '../files/problem';
import { readMission } from './mission';
import type { Reading } from '../text/document';
import { type CampaignDef, readCampaign } from './campaign';
import { Template } from './template';

/** Only a plain mission has a `def`. */
export interface MissionReading extends Reading<MissionDef> {
  /** Null for a campaign that has errors. */
  readonly campaign?: CampaignDef | null;
  readonly template?: Template;
  /** A template's mission, with made-up places in its blanks. It serves only to check the rest. */
  readonly sample?: MissionDef | null;
}

export function readMissionOrCampaign(text: string, file: string, pack = ''): MissionReading {
  const has = (keys: string): boolean => new RegExp(`^\uFEFF?(?:${keys}):`, 'm').test(text);
  if (text.length > PACK_LIMITS.textBytes) return readMission(text, file, pack);
  if (has('template') || /^templates\//i.test(file)) {
    const template = new Template(text, file, pack);
    const { def: sample, ...rest } = template.check();
    return { ...rest, def: null, template, sample };
  }
  if (has('objects') || !has('dynamic|story|pilot')) return readMission(text, file, pack);
  const { def: campaign, ...rest } = readCampaign(text, file, pack);
  return { ...rest, def: null, campaign };
}
