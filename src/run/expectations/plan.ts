// From a mission's `expect:` list to what is flown and checked, with a file and line for every fault.
import * as z from 'zod';
import { TICKS_PER_SECOND } from '../../math';
import {
  didYouMean,
  type Document,
  format,
  formatProblem,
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
import { MAX_RUN_SECONDS, UnusableInput } from '../spec';
import { alive, dead, enters, kills } from './entity-kinds';
import { type Check, type Entry, type Kind, listed } from './expectation';
import { always, atEnd, sometime } from './gauge-kinds';
import { finding, noFinding, noScriptError, outcome, printed, winner } from './run-kinds';
import { carriedOut, type TimedCommand } from './timed-command';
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
/** In one list, where a case counts as one. */
const MAX_EXPECTATIONS = 200;
const MAX_COMMANDS = 200;

/** The way to a value in the mission's file. */
type Path = readonly (string | number)[];

export interface Expectation {
  readonly name: string;
  readonly source: Source;
  readonly passRate: number;
  readonly check: Check;
}

/** It is frozen, so a run's snapshots share it. */
export interface Plan {
  /** The name of its case. Null for the entries that are in no case. */
  readonly case: string | null;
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
  /** In tick order. Only a case has any. */
  readonly commands: readonly TimedCommand[];
  readonly expectations: readonly Expectation[];
  /** The mission's cases, each of which is a test of its own. A case has none. */
  readonly cases: readonly Plan[];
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

const caseSchema = z.strictObject({
  case: label,
  commands: z
    .array(z.strictObject({ at: z.number().min(0).max(MAX_RUN_SECONDS), do: z.string().trim().min(1) }))
    .max(MAX_COMMANDS)
    .default([]),
  expect: z.array(z.record(z.string(), z.unknown())),
});

const COMMON_SHAPE = { name: label.optional(), pass_rate: z.number().positive().max(1).optional() };
const SCHEMAS = new Map(KINDS.map((kind) => [kind, z.strictObject({ ...kind.shape, ...COMMON_SHAPE })]));

const NO_PLAN: Plan = Object.freeze({
  case: null,
  seconds: null,
  seed: 0,
  seeds: 1,
  starts: 1,
  strict: false,
  rules: null,
  ai: {},
  commands: [],
  expectations: [],
  cases: [],
  problems: [],
});

function entryAt(document: Document, at: Path, mission: MissionDef): Entry {
  const [objects, sides] = [mission.objects, mission.sides].map((defs) => new Set(defs.map(({ id }) => id)));
  return {
    mission,
    complain: (key, message) => document.error([...at, key], message),
    who(key) {
      const given = [document.valueAt([...at, key])].flat().map(String);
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

function expectationAt(document: Document, at: Path, mission: MissionDef): Expectation | null {
  const keys = Object.keys(document.valueAt(at) as object);
  const kinds = KINDS.filter(({ key }) => keys.includes(key));
  if (kinds.length !== 1) {
    const known = [...KINDS.map(({ key }) => key), 'runs', 'case'];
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
  const check = kinds[0].read(fields, entryAt(document, at, mission));
  return {
    name: fields.name ?? check.wording,
    source: document.place(at),
    passRate: fields.pass_rate ?? 1,
    check,
  };
}

function checkControllers(document: Document, at: Path, ai: Plan['ai'], { objects }: MissionDef): void {
  const ids = objects.map(({ id }) => id);
  for (const id of Object.keys(ai)) {
    if (ids.includes(id) || document.hopeless) continue;
    document.error([...at, 'runs', 'ai', id], `The mission has no object "${id}".${didYouMean(id, ids)}`);
  }
}

/** Reads the list at a path, but for its cases. Its `runs` entry changes what `base` has. */
function listAt(document: Document, list: Path, base: Plan, mission: MissionDef): Plan {
  const entries = document.valueAt(list) as object[];
  const expectations: Expectation[] = [];
  let plan = base;
  if (entries.length > MAX_EXPECTATIONS)
    document.error([...list, MAX_EXPECTATIONS], `A list has at most ${MAX_EXPECTATIONS} expectations.`);
  entries.slice(0, MAX_EXPECTATIONS).forEach((fields, index) => {
    const at = [...list, index];
    if ('case' in fields) {
      if (base.case !== null) document.error(at, 'A case cannot hold another.');
    } else if ('runs' in fields) {
      if (plan !== base) document.error(at, '"runs" is given twice.');
      const runs = document.read(runsSchema, at)?.runs;
      plan = { ...base, ...runs, ai: { ...base.ai, ...runs?.ai } };
      if (plan.seeds * plan.starts > MAX_SEEDS)
        document.error([...at, 'runs'], `A test has at most ${MAX_SEEDS} flights: seeds times starts.`);
      checkControllers(document, at, runs?.ai ?? {}, mission);
    } else {
      const expectation = expectationAt(document, at, mission);
      if (expectation) expectations.push(expectation);
    }
  });
  return { ...plan, expectations };
}

/** A case is flown as the mission's `runs` entry says, unless its own says otherwise. It shares no expectations. */
function caseAt(document: Document, at: Path, base: Plan, mission: MissionDef): Plan | null {
  const fields = document.read(caseSchema, at);
  if (!fields) return null;
  if (fields.expect.every((entry) => 'runs' in entry))
    document.error([...at, 'expect'], 'A case needs at least one expectation.');
  const plan = listAt(document, [...at, 'expect'], { ...base, case: fields.case }, mission);
  const commands = fields.commands
    .map(({ at: seconds, do: line }, index) => ({
      tick: Math.round(seconds * TICKS_PER_SECOND),
      line,
      source: document.place([...at, 'commands', index]),
    }))
    .sort((a, b) => a.tick - b.tick);
  const given = commands.map((command): Expectation => {
    const check = carriedOut(command);
    return { name: check.wording, source: command.source, passRate: 1, check };
  });
  return Object.freeze({ ...plan, commands, expectations: [...given, ...plan.expectations] });
}

function planIn(document: Document, mission: MissionDef): Plan {
  const plan = listAt(document, ['expect'], NO_PLAN, mission);
  const cases: Plan[] = [];
  mission.expect.slice(0, MAX_EXPECTATIONS).forEach(({ fields }, index) => {
    const next = 'case' in fields && !document.hopeless && caseAt(document, ['expect', index], plan, mission);
    if (!next) return;
    if (cases.some((other) => other.case === next.case))
      document.error(['expect', index, 'case'], `There is already a case "${next.case}".`);
    cases.push(next);
  });
  return { ...plan, cases };
}

const plans = new WeakMap<MissionDef, Plan>();

function wholePlanOf(library: Library, mission: MissionDef): Plan {
  if (mission.expect.length === 0) return NO_PLAN;
  if (!plans.has(mission)) {
    const { pack, file } = mission.source;
    const read = format(parseYaml, (document) => planIn(document, mission));
    const filled = library.findMission(`${pack}:${mission.id}`)?.fillings?.text(0);
    const { def, problems } = read(filled ?? readText(library.pack(pack)!.files, file), file, pack);
    plans.set(mission, def ?? Object.freeze({ ...NO_PLAN, problems }));
  }
  return plans.get(mission)!;
}

/** The plan of the entries that are in no case, or that of one case. Throws `UnusableInput` if there is no such case. */
export function planOf(library: Library, mission: MissionDef, name?: string): Plan {
  const plan = wholePlanOf(library, mission);
  const found = name === undefined ? plan : plan.cases.find((each) => each.case === name);
  if (found) return found;
  if (plan.problems.length > 0) throw new UnusableInput(plan.problems.map(formatProblem).join('\n'));
  const names = plan.cases.map((each) => each.case!);
  const known = names.length > 0 ? ` It has ${listed(names.map((each) => `"${each}"`))}.` : '';
  throw new UnusableInput(`The mission has no case "${name}".${didYouMean(name!, names) || known}`);
}

/** Each test of a mission: its cases, after the other entries unless those only say how the cases are flown. */
export function testPlansOf(library: Library, mission: MissionDef): Plan[] {
  const plan = wholePlanOf(library, mission);
  return plan.cases.length > 0 && plan.expectations.length === 0 ? [...plan.cases] : [plan, ...plan.cases];
}

/** The faults in the `expect:` lists of one pack's missions. */
export function expectationProblems(library: Library, packId: string): Problem[] {
  return library.missions.flatMap(({ pack, def }) =>
    pack === packId && def ? planOf(library, def).problems : [],
  );
}
