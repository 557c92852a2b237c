// From a mission's `expect:` list to what is flown and checked, with a file and line for every fault.
import * as z from 'zod';
import {
  didYouMean,
  type Document,
  format,
  label,
  type Library,
  type MissionDef,
  parseYaml,
  type Problem,
  readText,
  RULE_SET_NAMES,
  type RuleSetName,
  type Source,
} from '../../pack';
import { MAX_RUN_SECONDS } from '../spec';
import { alive, dead, enters, kills } from './entity-kinds';
import type { Check, Entry, Kind } from './expectation';
import { always, atEnd, sometime } from './gauge-kinds';
import { finding, noFinding, noScriptError, outcome, printed, winner } from './run-kinds';
import { Who } from './who';

const KINDS: readonly Kind[] = [
  outcome,
  winner,
  alive,
  dead,
  kills,
  always,
  sometime,
  atEnd,
  enters,
  printed,
  finding,
  noFinding,
  noScriptError,
];

export const MAX_SEEDS = 1000;
const MAX_EXPECTATIONS = 200;

export interface Expectation {
  readonly name: string;
  readonly source: Source;
  readonly passRate: number;
  readonly check: Check;
}

/** It is frozen, so a run's snapshots share it. */
export interface Plan {
  /** Judging stops here, unless an outcome comes first. Null leaves it to the length of the run. */
  readonly seconds: number | null;
  /** A test flies so many seeds, counting on from `seed`, on each of so many starts, counting from 0. */
  readonly seed: number;
  readonly seeds: number;
  readonly starts: number;
  readonly strict: boolean;
  /** Null leaves it to `strict`, and then to the pack. */
  readonly rules: RuleSetName | null;
  /** `ai:` lines that a test puts in, by object id. */
  readonly ai: Readonly<Record<string, string>>;
  readonly expectations: readonly Expectation[];
  /** A faulty list has no expectations. The mission flies all the same, as it does in the game. */
  readonly problems: readonly Problem[];
}

const runsSchema = z.strictObject({
  runs: z.strictObject({
    seconds: z.number().positive().max(MAX_RUN_SECONDS).optional(),
    seeds: z.int().min(1).max(MAX_SEEDS).optional(),
    seed: z.int().min(0).max(0xffffffff).optional(),
    starts: z.int().min(1).max(MAX_SEEDS).optional(),
    strict: z.boolean().optional(),
    rules: z.enum(RULE_SET_NAMES).optional(),
    ai: z.record(z.string(), z.string().min(1)).optional(),
  }),
});

const COMMON_SHAPE = { name: label.optional(), pass_rate: z.number().positive().max(1).optional() };
const SCHEMAS = new Map(KINDS.map((kind) => [kind, z.strictObject({ ...kind.shape, ...COMMON_SHAPE })]));

const NO_PLAN: Plan = Object.freeze({
  seconds: null,
  seed: 0,
  seeds: 1,
  starts: 1,
  strict: false,
  rules: null,
  ai: {},
  expectations: [],
  problems: [],
});

function entryAt(document: Document, index: number, mission: MissionDef): Entry {
  const [objects, sides] = [mission.objects, mission.sides].map((defs) => new Set(defs.map(({ id }) => id)));
  return {
    mission,
    complain: (key, message) => document.error(['expect', index, key], message),
    who(key) {
      const given = [document.valueAt(['expect', index, key])].flat().map(String);
      for (const name of given) {
        if (objects.has(name) || sides.has(name) || document.hopeless) continue;
        this.complain(
          key,
          `The mission has no object or side "${name}".${didYouMean(name, [...objects, ...sides])}`,
        );
      }
      return new Who(
        new Set(given.filter((name) => objects.has(name))),
        new Set(given.filter((name) => sides.has(name) && !objects.has(name))),
      );
    },
  };
}

function expectationAt(document: Document, index: number, mission: MissionDef): Expectation | null {
  const at = ['expect', index];
  const keys = Object.keys(mission.expect[index].fields);
  const kinds = KINDS.filter(({ key }) => keys.includes(key));
  if (kinds.length !== 1) {
    const known = [...KINDS.map(({ key }) => key), 'runs'];
    document.error(
      at,
      kinds.length > 1
        ? `"${kinds[0].key}" and "${kinds[1].key}" are two expectations. Start each with its own "-".`
        : `An expectation needs one of the keys ${known.join(', ')}, with a value.${didYouMean(keys[0] ?? '', known)}`,
    );
    return null;
  }
  const fields = document.read(SCHEMAS.get(kinds[0])!, at) as z.output<
    z.ZodObject<typeof COMMON_SHAPE>
  > | null;
  if (!fields) return null;
  const check = kinds[0].read(fields, entryAt(document, index, mission));
  return {
    name: fields.name ?? check.wording,
    source: mission.expect[index].source,
    passRate: fields.pass_rate ?? 1,
    check,
  };
}

function checkControllers(document: Document, index: number, ai: Plan['ai'], { objects }: MissionDef): void {
  const ids = objects.map(({ id }) => id);
  for (const id of Object.keys(ai)) {
    if (ids.includes(id) || document.hopeless) continue;
    document.error(
      ['expect', index, 'runs', 'ai', id],
      `The mission has no object "${id}".${didYouMean(id, ids)}`,
    );
  }
}

function planIn(document: Document, mission: MissionDef): Plan {
  let runs: z.output<typeof runsSchema>['runs'] | undefined;
  const expectations: Expectation[] = [];
  if (mission.expect.length > MAX_EXPECTATIONS)
    document.error(['expect', MAX_EXPECTATIONS], `A mission has at most ${MAX_EXPECTATIONS} expectations.`);
  mission.expect.slice(0, MAX_EXPECTATIONS).forEach(({ fields }, index) => {
    if ('runs' in fields) {
      if (runs) document.error(['expect', index], '"runs" is given twice.');
      runs = document.read(runsSchema, ['expect', index])?.runs;
      if ((runs?.seeds ?? 1) * (runs?.starts ?? 1) > MAX_SEEDS)
        document.error(
          ['expect', index, 'runs'],
          `A test has at most ${MAX_SEEDS} flights: seeds times starts.`,
        );
      checkControllers(document, index, runs?.ai ?? {}, mission);
      return;
    }
    const expectation = expectationAt(document, index, mission);
    if (expectation) expectations.push(expectation);
  });
  return { ...NO_PLAN, ...runs, expectations };
}

const plans = new WeakMap<MissionDef, Plan>();

export function planOf(library: Library, mission: MissionDef): Plan {
  if (mission.expect.length === 0) return NO_PLAN;
  if (!plans.has(mission)) {
    const { pack, file } = mission.source;
    const read = format(parseYaml, (document) => planIn(document, mission));
    const { def, problems } = read(readText(library.pack(pack)!.files, file), file, pack);
    plans.set(mission, def ?? Object.freeze({ ...NO_PLAN, problems }));
  }
  return plans.get(mission)!;
}

/** The faults in the `expect:` lists of one pack's missions. */
export function expectationProblems(library: Library, packId: string): Problem[] {
  return library.missions.flatMap(({ pack, def }) =>
    pack === packId && def ? planOf(library, def).problems : [],
  );
}
