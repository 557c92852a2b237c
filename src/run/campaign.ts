// Flies a campaign sortie by sortie, as so many runs of the game's server would, and says how far its story came.
import {
  type CampaignDef,
  type CampaignEntry,
  formatProblem,
  type MissionEntry,
  type Sortie,
  War,
} from '../pack';
import { type Outcome, sideKey } from '../sim';
import { type RunSpec, UnusableInput } from './spec';

export interface FlownSortie {
  /** A story's id, or the game's name for a dynamic sortie. */
  readonly name: string;
  readonly mission: string;
  readonly seed: number;
  /** Which of its template's fillings it had. Null for a mission that has no blanks. */
  readonly filling: number | null;
  readonly outcome: Outcome | 'incomplete';
}

/** What `sortie run --json` prints for a campaign. */
export interface CampaignReport {
  readonly campaign: string;
  /** Why it stopped: the story is told, nothing is left to fly, one sortie keeps coming back, or the limit. */
  readonly end: 'story' | 'nothing' | 'stuck' | 'limit';
  readonly sorties: readonly FlownSortie[];
  readonly story: readonly {
    readonly id: string;
    /** That of its last sortie. Null if it was not reached. */
    readonly outcome: FlownSortie['outcome'] | null;
    /** The dynamic sorties that it still waits for. Null if it is finished, or nothing will bring it on. */
    readonly waits_for: number | null;
  }[];
}

export const DEFAULT_SORTIES = 20;

/** The game would offer a sortie for ever, until it has an outcome that counts. */
export const TRIES = 3;

/** Throws `UnusableInput` if the campaign has errors. */
export function campaignOf({ def, path, problems }: CampaignEntry): CampaignDef {
  if (def) return def;
  const errors = problems.filter(({ severity }) => severity === 'error').map(formatProblem);
  throw new UnusableInput(`The campaign ${path} cannot be flown.\n${errors.join('\n')}`);
}

/** Of `ai`, the lines for objects and sides that this mission has. */
function linesFor({ def }: MissionEntry, ai: RunSpec['ai']): RunSpec['ai'] {
  const ids = def ? [...def.objects.map(({ id }) => id), ...def.sides.map(({ id }) => sideKey(id))] : [];
  return Object.fromEntries(Object.entries(ai).filter(([id]) => ids.includes(id)));
}

/** `base` with the sortie's mission, filled exactly as the game would fill it. */
export function specOfSortie(entry: CampaignEntry, sortie: Sortie, base: RunSpec): RunSpec {
  const mission = entry.missionOf(sortie.file);
  const filling = sortie.kind === 'dynamic' ? mission.fillings?.numberOf(sortie) : undefined;
  return {
    ...base,
    mission: `${mission.pack}:${mission.id}`,
    ai: linesFor(mission, base.ai),
    ...(filling !== undefined && { startValues: { filling } }),
  };
}

function refuseIdleLines(entry: CampaignEntry, { story, theaters }: CampaignDef, ai: RunSpec['ai']): void {
  const named = [...story, ...theaters.flatMap(({ templates }) => templates)];
  const used = named.flatMap(({ file }) => Object.keys(linesFor(entry.missionOf(file), ai)));
  const idle = Object.keys(ai).find((id) => !used.includes(id));
  if (idle !== undefined) throw new UnusableInput(`No mission of the campaign has an object "${idle}".`);
}

/**
 * `fly` gives each sortie's outcome. Without a number of `sorties`, it stops once no story is left to wait for. A
 * sortie that comes again gets the next seed, since the same one would end in the same way.
 */
export function flyCampaign(
  entry: CampaignEntry,
  base: RunSpec,
  fly: (spec: RunSpec, sortie: Sortie) => FlownSortie['outcome'],
  sorties?: number,
): CampaignReport {
  const campaign = campaignOf(entry);
  refuseIdleLines(entry, campaign, base.ai);
  const war = new War(campaign);
  const flown: FlownSortie[] = [];
  const waitOf = (id: string): number | null => (Number.isFinite(war.waitOf(id)) ? war.waitOf(id) : null);

  function flyOn(): CampaignReport['end'] {
    for (let tries = 0; ;) {
      const isTold = campaign.story.length > 0 && campaign.story.every(({ id }) => waitOf(id) === null);
      if (isTold && sorties === undefined && flown.length > 0) return 'story';
      const sortie = war.nextSortie();
      if (!sortie) return 'nothing';
      tries = sortie.name === flown.at(-1)?.name ? tries + 1 : 0;
      if (tries >= TRIES) return 'stuck';
      if (flown.length >= (sorties ?? DEFAULT_SORTIES)) return 'limit';
      const spec = specOfSortie(entry, sortie, { ...base, seed: (base.seed + tries) >>> 0 });
      const outcome = fly(spec, sortie);
      const { mission, seed, startValues } = spec;
      flown.push({ name: sortie.name, mission, seed, filling: startValues?.filling ?? null, outcome });
      if (outcome !== 'incomplete') war.record(sortie, outcome);
    }
  }

  const end = flyOn();
  const story = campaign.story.map(({ id }) => ({
    id,
    outcome: flown.findLast(({ name }) => name === id)?.outcome ?? null,
    waits_for: waitOf(id),
  }));
  return { campaign: campaign.name, end, sorties: flown, story };
}
