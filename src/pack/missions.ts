// What can be flown in one pack: its missions, its templates as its campaigns fill them, and those campaigns.
import { campaignProblems, campaignsIn, Fillings, missionFilesOf, pathIn } from './campaigns';
import type { Problem } from './files/problem';
import { frontlinesOf } from './formats/campaign';
import { classify } from './formats/layout';
import { missionId } from './formats/mission';
import type { MissionReading } from './formats/mission-kinds';
import type { Template } from './formats/template';
import type { Contents } from './pack';
import type { CampaignEntry, MissionEntry, Pack } from './types';

const UNFILLED = 'No sound campaign of the pack lists this template, so nothing fills its blanks.';

const isError = ({ severity }: Problem): boolean => severity === 'error';

export class PackMissions {
  private readonly templates = new Map<string, MissionEntry>();

  constructor(private readonly contents: Contents) {}

  /** A template that nothing fills is left out, unless it has errors of its own. */
  get all(): MissionEntry[] {
    return [...this.contents.layout.named.mission.values(), ...this.outlying]
      .flatMap((path) => this.at(path) ?? [])
      .filter(({ fillings }) => fillings?.frontCount !== 0);
  }

  /** The missions and templates that campaigns name outside the usual folders. */
  get outlying(): string[] {
    const paths = campaignFilesOf({ contents: this.contents });
    return [...paths].filter((path) => /\.yaml$/i.test(path) && !classify(path));
  }

  /** `id` is in lower case. */
  find(id: string): MissionEntry | null {
    const { named, paths } = this.contents.layout;
    const path = named.mission.get(id);
    if (path) return this.at(path);
    const other = paths.get(`${id}.yaml`);
    return other && this.outlying.includes(other) ? this.at(other) : null;
  }

  findCampaign(id: string): CampaignEntry | null {
    const { contents } = this;
    const path =
      contents.layout.named.mission.get(id) ?? contents.layout.named.mission.get(`campaigns/${id}`);
    if (!path) return null;
    const reading = this.read(path);
    if (reading.campaign === undefined) return null;
    const problems = [...reading.problems, ...this.problemsBetween(path, reading)];
    return {
      pack: contents.id,
      path,
      def: problems.some(isError) ? null : reading.campaign,
      problems,
      missionOf: (file) => this.at(pathIn(contents, file)!)!,
    };
  }

  /** What a campaign or a template gets wrong about the pack's other files. */
  problemsBetween(path: string, { campaign, template, problems }: MissionReading): Problem[] {
    if (campaign) return campaignProblems(this.contents, campaign);
    if (!template || problems.some(isError)) return [];
    const fillings = this.fillingsOf(path, template);
    if (fillings.frontCount === 0) return [this.contents.problemIn(path, 'warning', 'ignored', UNFILLED)];
    return Array.from({ length: fillings.frontCount }, (_, filling) =>
      fillings.read(filling).problems.filter(isError),
    ).flat();
  }

  private read(path: string): MissionReading {
    return this.contents.read('mission', path);
  }

  private fillingsOf(path: string, template: Template): Fillings {
    return new Fillings(this.contents, path, template, campaignsIn(this.contents));
  }

  private at(path: string): MissionEntry | null {
    const { def, problems, campaign, template } = this.read(path);
    const entry = { pack: this.contents.id, path, id: missionId(path), def, problems };
    if (campaign !== undefined) return null;
    if (problems.some(isError)) return entry;
    if (!template) return def && entry;
    if (!this.templates.has(path)) this.templates.set(path, this.filled(entry, template));
    return this.templates.get(path)!;
  }

  private filled(entry: MissionEntry, template: Template): MissionEntry {
    const fillings = this.fillingsOf(entry.path, template);
    if (fillings.frontCount === 0)
      return {
        ...entry,
        fillings,
        problems: [this.contents.problemIn(entry.path, 'error', 'invalid', UNFILLED)],
      };
    const { def, problems } = fillings.read(0);
    return { ...entry, fillings, def, problems: def ? entry.problems : problems };
  }
}

/** The files that a pack's campaigns name, wherever they lie: missions, templates and frontlines. */
export function campaignFilesOf({ contents }: Pick<Pack, 'contents'>): Set<string> {
  const files = campaignsIn(contents).flatMap(([, campaign]) => [
    ...missionFilesOf(campaign),
    ...campaign.theaters.flatMap((theater) => frontlinesOf(campaign, theater)),
  ]);
  return new Set(files.flatMap((file) => pathIn(contents, file) ?? []));
}
