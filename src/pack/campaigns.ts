// Campaigns and templates. `formats` reads each of their files on its own, and a `War` follows a
// campaign from sortie to sortie. This file joins them to the rest of their pack: it checks what a campaign names, and
// numbers the `Fillings` that its `frontline`s can give a template, so that the template flies as a mission.
import type { MissionDef, TheaterDef } from './defs';
import { normalisePath } from './files/paths';
import { PACK_LIMITS, type Problem, type Severity } from './files/problem';
import { type CampaignDef, type CampaignTheater, frontlinesOf, type NamedFile } from './formats/campaign';
import type { MissionReading } from './formats/mission-kinds';
import type { Situation, Template } from './formats/template';
import { placesOn, readFrontline } from './frontline';
import { attempt, type Contents } from './pack';
import type { Place, Reading } from './text/document';
import { didYouMean } from './text/near-name';
import { type DynamicSortie, War } from './war';

/** The pack's own spelling of a path that a campaign gives. */
export function pathIn({ layout }: Contents, { path }: Pick<NamedFile, 'path'>): string | undefined {
  return layout.paths.get(normalisePath(path)?.toLowerCase() ?? '');
}

function readYaml(contents: Contents, path: string): MissionReading {
  return contents.read('mission', path);
}

/** The sound campaigns of a pack, by path. */
export function campaignsIn(contents: Contents): [string, CampaignDef][] {
  return [...contents.layout.named.mission.values()].flatMap((path): [string, CampaignDef][] => {
    const { campaign } = readYaml(contents, path);
    return campaign ? [[path, campaign]] : [];
  });
}

/** The missions and templates that a campaign names. */
export function missionFilesOf({ story, theaters }: CampaignDef): NamedFile[] {
  return [...story, ...theaters.flatMap(({ templates }) => templates)].map(({ file }) => file);
}

function problemAt(place: Place, message: string, severity: Severity = 'error'): Problem {
  return { ...place, severity, code: 'invalid', message };
}

function noFile({ layout }: Contents, { path, place }: NamedFile): Problem {
  const extension = path.slice(path.lastIndexOf('.'));
  const alike = [...layout.paths.values()].filter(
    (each) => each.endsWith(extension) && !/^terrain\//i.test(each),
  );
  return problemAt(place, `There is no file ${path}.${didYouMean(path, alike)}`);
}

function boundsOf(contents: Contents, { id, place }: CampaignTheater): TheaterDef['bounds'] | Problem {
  const path = contents.layout.named.theater.get(id.toLowerCase());
  if (!path) return noFile(contents, { path: `theaters/${id}.toml`, place });
  return contents.read('theater', path).def?.def.bounds ?? problemAt(place, `${path} has errors.`);
}

function cellsOf(
  contents: Contents,
  file: NamedFile,
  { grid }: CampaignTheater,
): ArrayLike<number> | Problem {
  const path = pathIn(contents, file);
  if (!path) return noFile(contents, file);
  const cells = attempt(() => readFrontline(contents.files, path, grid));
  return 'value' in cells
    ? cells.value
    : { ...problemAt(file.place, `${path}: ${cells.fault}`), code: cells.code };
}

const isProblem = (value: object): value is Problem => 'severity' in value;

function missionProblem(contents: Contents, file: NamedFile, wanted: 'story' | 'template'): Problem | null {
  const path = pathIn(contents, file);
  if (!path) return noFile(contents, file);
  if (!/\.yaml$/i.test(path)) return problemAt(file.place, `${path} is not a .yaml file.`);
  const { campaign, template } = readYaml(contents, path);
  if (campaign !== undefined) return problemAt(file.place, `${path} is a campaign, not a mission.`);
  if (wanted === 'story' && template)
    return problemAt(file.place, `${path} is a template, and a story's blanks are never filled.`);
  if (wanted === 'template' && !template)
    return problemAt(file.place, `${path} has no "template:" header.`, 'warning');
  return null;
}

/** What is wrong with the files that a campaign names, at the lines that name them. */
export function campaignProblems(contents: Contents, campaign: CampaignDef): Problem[] {
  function* results(): Generator<object | null> {
    for (const theater of campaign.theaters) {
      yield boundsOf(contents, theater);
      const sound = new Set<string>();
      for (const file of frontlinesOf(campaign, theater)) {
        if (sound.has(file.path)) continue;
        const cells = cellsOf(contents, file, theater);
        if (isProblem(cells)) yield cells;
        else sound.add(file.path);
      }
      for (const { file } of theater.templates) yield missionProblem(contents, file, 'template');
    }
    for (const { file } of campaign.story) yield missionProblem(contents, file, 'story');
  }
  const problems: Problem[] = [];
  for (const result of results())
    if (result && isProblem(result) && problems.push(result) >= PACK_LIMITS.problemsPerFile) break;
  return problems;
}

/** One frontline of one theater of one campaign. */
interface Front {
  /** The campaign's. */
  readonly path: string;
  readonly campaign: CampaignDef;
  readonly theater: CampaignTheater;
  readonly frontline: NamedFile | null;
}

/** The frontlines on which a theater's sorties can be flown. That of a war whose opening is won comes first. */
function frontlinesInPlay(campaign: CampaignDef, theater: CampaignTheater): (NamedFile | null)[] {
  const war = new War(campaign);
  let sortie = war.nextSortie();
  for (; sortie?.kind === 'story'; sortie = war.nextSortie()) war.record(sortie, 'success');
  const openers = campaign.story.filter(({ onSuccess }) => onSuccess.unlock === theater.id);
  const startsMoved =
    openers.length > 0 && openers.every((story) => story.theater === theater.id && story.onSuccess.frontline);
  const all = [
    ...(sortie?.theater === theater ? [sortie.frontline] : []),
    ...(startsMoved ? [] : [theater.frontline]),
    ...frontlinesOf(campaign, theater).filter((file) => file !== theater.frontline),
  ];
  return [...new Map(all.map((file) => [file?.path, file])).values()];
}

/** A flight has 2, 3 or 4 aircraft, by the number of its sortie. */
const FLIGHT_SIZES = 3;

/**
 * The ways in which a pack's campaigns can fill one template, by number. Filling 0 is that of the first dynamic sortie.
 * From there the frontline changes fastest, then the size of the flight, and then the enemy's losses. Links and
 * replays store only a start's number, so this order is as fixed as a stored format.
 */
export class Fillings {
  private readonly fronts: readonly Front[];
  private readonly places = new Map<Front, Pick<Situation, 'target' | 'ingress'> | Problem>();

  constructor(
    private readonly contents: Contents,
    path: string,
    private readonly template: Template,
    campaigns: readonly (readonly [string, CampaignDef])[],
  ) {
    this.fronts = campaigns.flatMap(([campaignPath, campaign]) =>
      campaign.theaters
        .filter(({ templates }) => templates.some(({ file }) => pathIn(contents, file) === path))
        .flatMap((theater) =>
          frontlinesInPlay(campaign, theater).map((frontline) => ({
            path: campaignPath,
            campaign,
            theater,
            frontline,
          })),
        ),
    );
  }

  /** Fillings 0 up to this have a frontline each. It is 0 if no campaign lists the template. */
  get frontCount(): number {
    return this.fronts.length;
  }

  /** The other files of the pack that decide its fillings. */
  get files(): string[] {
    const { contents } = this;
    const paths = this.fronts.flatMap(({ path, theater, frontline }) => [
      path,
      contents.layout.named.theater.get(theater.id.toLowerCase()),
      frontline && pathIn(contents, frontline),
    ]);
    return [...new Set(paths.flatMap((path) => path ?? []))];
  }

  /** The filling that the game gives this sortie. */
  numberOf({ theater, frontline, number, losses }: DynamicSortie): number {
    const front = this.fronts.findIndex(
      (each) => each.theater === theater && each.frontline?.path === frontline?.path,
    );
    return front + this.fronts.length * (((number - 1) % FLIGHT_SIZES) + FLIGHT_SIZES * losses);
  }

  read(filling: number): Reading<MissionDef> {
    const situation = this.situationOf(filling);
    if (isProblem(situation)) return { def: null, problems: [situation], references: [] };
    const reading = this.template.read(situation);
    if (reading.def || (situation.target && situation.ingress)) return reading;
    const { theater, frontline } = this.fronts[filling % this.fronts.length];
    const cause = frontline
      ? `${frontline.path} has no ${situation.target ? 'friendly' : 'enemy or contested'} cell`
      : `The theater "${theater.id}" has no "initial_frontline"`;
    const problem = problemAt(
      (frontline ?? theater).place,
      `${cause}, so a template's places cannot be filled.`,
    );
    return { ...reading, problems: [problem] };
  }

  /** The text of a filling that can be read. */
  text(filling: number): string {
    return this.template.text(this.situationOf(filling) as Situation);
  }

  private situationOf(filling: number): Situation | Problem {
    const front = this.fronts[filling % this.fronts.length];
    if (!this.places.has(front)) this.places.set(front, this.placesOf(front));
    const places = this.places.get(front)!;
    if (isProblem(places)) return places;
    const step = Math.floor(filling / this.fronts.length);
    const units = Object.values(front.theater.enemyUnits).reduce((sum, count) => sum + count, 0);
    const losses = Math.floor(step / FLIGHT_SIZES) % (units + 1);
    return {
      ...places,
      theater: front.theater.id,
      enemies: units - losses,
      number: 1 + (step % FLIGHT_SIZES),
    };
  }

  private placesOf({ campaign, theater, frontline }: Front): Pick<Situation, 'target' | 'ingress'> | Problem {
    if (!frontline) return { target: null, ingress: null };
    const [bounds, cells] = [boundsOf(this.contents, theater), cellsOf(this.contents, frontline, theater)];
    if (isProblem(bounds)) return bounds;
    return isProblem(cells) ? cells : placesOn(cells, theater.grid, bounds, campaign.pilotSide);
  }
}
