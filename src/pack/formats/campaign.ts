// A campaign's file: its theaters, in which sorties are drawn from templates, and its story of written missions.
import * as z from 'zod';
import { forEachRepeat, label } from './ids';
import { type Document, format, type Place } from '../text/document';
import { didYouMean } from '../text/near-name';
import { filledText, type Path } from '../text/schema';
import { parseYaml } from '../text/syntax';

/** A path from the pack's root, and where the campaign writes it. */
export interface NamedFile {
  readonly path: string;
  readonly place: Place;
}

export interface TemplateChoice {
  readonly file: NamedFile;
  readonly role: string;
  readonly weight: number;
  /** Part of the name of a unit that the enemy must still have. Empty if it needs none. */
  readonly requires: string;
}

export interface CampaignTheater {
  readonly id: string;
  readonly place: Place;
  readonly grid: { readonly cols: number; readonly rows: number };
  readonly frontline: NamedFile | null;
  /** The counts of the side that the pilot is not on. */
  readonly enemyUnits: Readonly<Record<string, number>>;
  readonly templates: readonly TemplateChoice[];
}

/** Dynamic sorties to wait for. It is infinite for `frontline_reaches`, since the game never reaches a tag. */
type Wait = number;

/** What the end of a story mission changes. */
export interface Consequence {
  readonly frontline: NamedFile | null;
  readonly unlock: string | null;
  readonly next: { readonly id: string; readonly wait: Wait } | null;
}

export interface StoryDef {
  readonly id: string;
  readonly place: Place;
  readonly file: NamedFile;
  readonly theater: string | null;
  /** Null if it waits for another story to arm it. */
  readonly trigger: Wait | null;
  readonly onSuccess: Consequence;
  /** Null if a failure has it flown again. */
  readonly onFailure: Consequence | null;
}

export interface CampaignDef {
  readonly name: string;
  /** Which side of a frontline the pilot is on. */
  readonly pilotSide: 'A' | 'B';
  readonly dynamic: boolean;
  readonly theaters: readonly CampaignTheater[];
  readonly story: readonly StoryDef[];
}

const list = z.array(z.unknown()).default([]);
const unused = z.unknown().optional();
const count = z.int().min(0);
const condition = { after_sorties: count.optional(), frontline_reaches: label.optional() };

const schema = z.object({
  name: label,
  version: unused,
  sides: z.array(label).length(2).optional(),
  pilot: z.object({ side: label.optional(), rank_table: unused, persistent_stats: unused }).prefault({}),
  dynamic: z.object({ enabled: z.boolean().default(true), theaters: list }).prefault({}),
  story: list,
});

const theaterSchema = z.object({
  id: label,
  frontline_grid: z.object({ cols: z.int().positive(), rows: z.int().positive() }),
  initial_frontline: filledText.optional(),
  ground_units: z.record(z.string(), z.record(z.string(), count)).default({}),
  templates: z
    .array(
      z.object({
        file: filledText,
        role: z.string().default(''),
        weight: z.int().min(1).default(1),
        requires: z.string().default(''),
      }),
    )
    .default([]),
});

const triggerSchema = z.preprocess(
  (value) => (value === 'campaign_start' ? {} : value),
  z
    .unknown()
    .refine(
      (value) => typeof value === 'object',
      'must be campaign_start, { after_sorties: ... } or { frontline_reaches: ... }',
    )
    .pipe(z.object(condition)),
);

const storySchema = z.object({
  id: label,
  file: filledText,
  label: unused,
  theater: label.optional(),
  trigger: triggerSchema.optional(),
  locks_dynamic: unused,
  on_complete: z
    .object({
      set_frontline: filledText.optional(),
      unlock: label.optional(),
      next: z.object({ id: label, ...condition }).optional(),
    })
    .prefault({}),
  on_fail: z
    .object({
      set_frontline: filledText.optional(),
      next: z.object({ id: label }).optional(),
      unlock_dynamic: z.boolean().default(false),
      retry: unused,
    })
    .prefault({}),
});

const THEATERS: Path = ['dynamic', 'theaters'];
const NOTHING: Consequence = { frontline: null, unlock: null, next: null };

type Known = Readonly<Record<'side' | 'theater' | 'story', readonly string[]>>;

function checkName(document: Document, at: Path, known: Known, kind: keyof Known, id?: string): void {
  if (id === undefined || document.hopeless || known[kind].includes(id)) return;
  document.error(at, `The campaign has no ${kind} "${id}".${didYouMean(id, known[kind])}`);
}

/** The ids of a list's entries, whether or not the rest of each entry is sound. */
function uniqueIds(document: Document, at: Path): string[] {
  const entries = document.valueAt(at);
  if (!Array.isArray(entries)) return [];
  const ids = entries.map((_, index) => String(document.valueAt([...at, index, 'id']) ?? ''));
  forEachRepeat(ids, (id, index) => {
    if (id) document.error([...at, index, 'id'], `The id "${id}" is used twice in "${String(at.at(-1))}".`);
  });
  return ids;
}

function fileAt(document: Document, at: Path): NamedFile | null {
  const path = document.valueAt(at);
  return typeof path === 'string' ? { path, place: document.place(at) } : null;
}

function theaterOf(
  document: Document,
  at: Path,
  keys: z.output<typeof theaterSchema>,
  known: Known,
  enemy: string,
): CampaignTheater {
  for (const side of Object.keys(keys.ground_units))
    checkName(document, [...at, 'ground_units', side], known, 'side', side);
  return {
    id: keys.id,
    place: document.place([...at, 'id']),
    grid: keys.frontline_grid,
    frontline: fileAt(document, [...at, 'initial_frontline']),
    enemyUnits: Object.hasOwn(keys.ground_units, enemy) ? keys.ground_units[enemy] : {},
    templates: keys.templates.map(({ role, weight, requires }, index) => ({
      file: fileAt(document, [...at, 'templates', index, 'file'])!,
      role,
      weight,
      requires: requires.replace(/^enemy_/, ''),
    })),
  };
}

function waitOf(keys: { after_sorties?: number; frontline_reaches?: string }): Wait {
  return keys.after_sorties ?? (keys.frontline_reaches === undefined ? 0 : Infinity);
}

function storyOf(document: Document, at: Path, keys: z.output<typeof storySchema>, known: Known): StoryDef {
  const { theater, trigger, on_complete: won, on_fail: lost } = keys;
  checkName(document, [...at, 'theater'], known, 'theater', theater);
  checkName(document, [...at, 'on_complete', 'unlock'], known, 'theater', won.unlock);
  const [wonFrontline, lostFrontline] = (['on_complete', 'on_fail'] as const).map((key) => {
    checkName(document, [...at, key, 'next', 'id'], known, 'story', keys[key].next?.id);
    const frontline = fileAt(document, [...at, key, 'set_frontline']);
    if (frontline && theater === undefined)
      document.error([...at, key, 'set_frontline'], 'A story that sets a frontline must name its "theater".');
    return frontline;
  });
  const onFailure = (): Consequence | null => {
    if (lostFrontline) return { ...NOTHING, frontline: lostFrontline };
    if (lost.next) return { ...NOTHING, next: { id: lost.next.id, wait: 0 } };
    return lost.unlock_dynamic ? NOTHING : null;
  };
  return {
    id: keys.id,
    place: document.place([...at, 'id']),
    file: fileAt(document, [...at, 'file'])!,
    theater: theater ?? null,
    trigger: trigger ? waitOf(trigger) : null,
    onSuccess: {
      frontline: wonFrontline,
      unlock: won.unlock ?? null,
      next: won.next ? { id: won.next.id, wait: waitOf(won.next) } : null,
    },
    onFailure: onFailure(),
  };
}

/** Warns of each story that no run of successes and failures leads to. */
function checkReach(document: Document, { dynamic, theaters, story }: CampaignDef): void {
  const hasSorties = dynamic && theaters.some(({ templates }) => templates.length > 0);
  const ends = (wait: Wait | null): boolean => wait === 0 || (hasSorties && Number.isFinite(wait));
  const nextOf = ({ onSuccess, onFailure }: StoryDef) =>
    [onSuccess.next, onFailure?.next].flatMap((next) => next ?? []);
  const byId = new Map(story.map((each) => [each.id, each]));
  const reached = new Set(story.filter(({ trigger }) => ends(trigger)));
  const waits = new Map(story.map(({ id, trigger }) => [id, trigger]));
  for (const each of reached) {
    for (const { id, wait } of nextOf(each)) {
      if (ends(wait)) reached.add(byId.get(id)!);
      else waits.set(id, wait);
    }
  }
  story.forEach((each, index) => {
    if (reached.has(each)) return;
    const wait = waits.get(each.id);
    const cause =
      wait === null
        ? 'It has no "trigger", and is the "next" of no story that can be reached.'
        : wait === Infinity
          ? 'It waits for "frontline_reaches", which never holds in the game.'
          : 'It waits for dynamic sorties, and the campaign has none.';
    document.warn(['story', index, 'id'], `The story "${each.id}" can never be reached. ${cause}`);
  });
}

export const readCampaign = format<CampaignDef>(parseYaml, (document) => {
  const keys = document.read(schema);
  if (!keys) return null;
  const known: Known = {
    side: keys.sides ?? [],
    theater: uniqueIds(document, THEATERS),
    story: uniqueIds(document, ['story']),
  };
  checkName(document, ['pilot', 'side'], known, 'side', keys.pilot.side);
  const pilotSide = keys.pilot.side !== undefined && keys.pilot.side === known.side[1] ? 'B' : 'A';
  const enemy = known.side[pilotSide === 'A' ? 1 : 0];
  if (known.theater.length + known.story.length === 0)
    document.error(['name'], 'A campaign needs at least one theater or one story.');
  else if (known.theater.length === 0 && document.valueAt(['dynamic']) !== undefined)
    document.warn(['dynamic'], '"dynamic" has no theaters, so no sortie is ever drawn.');

  const campaign: CampaignDef = {
    name: keys.name,
    pilotSide,
    dynamic: keys.dynamic.enabled,
    theaters: document.readEach(theaterSchema, THEATERS, (each, at) =>
      theaterOf(document, at, each, known, enemy),
    ),
    story: document.readEach(storySchema, ['story'], (each, at) => storyOf(document, at, each, known)),
  };
  if (!document.failed) checkReach(document, campaign);
  return campaign;
});

/** Every frontline that a theater can be given, in the order of the file. */
export function frontlinesOf({ story }: CampaignDef, { id, frontline }: CampaignTheater): NamedFile[] {
  const own = story.filter(({ theater }) => theater === id);
  const set = own.flatMap(({ onSuccess, onFailure }) => [onSuccess.frontline, onFailure?.frontline]);
  return [frontline, ...set].flatMap((file) => file ?? []);
}
