// The flags that say how a mission is flown, shared by the commands that fly one.
import { Option } from 'commander';
import { TICKS_PER_SECOND } from '../../math';
import { didYouMean, RULE_SET_NAMES, type RuleSetName } from '../../pack';
import { MAX_RUN_SECONDS, MAX_START, type Run, type RunSpec, runSpec, UnusableInput } from '../../run';
import { DEFAULT_SETTINGS, type Settings, sideKey } from '../../sim';
import type { PackList } from '../io/packs';
import { printNotice, type Terminal } from '../io/terminal';
import { numberIn, repeatable } from './command';

export interface RunOptions extends Omit<Settings, 'sensorHz'> {
  readonly seconds: number;
  readonly seed: number;
  readonly start?: number;
  readonly strict?: boolean;
  readonly rules?: RuleSetName;
  readonly param: string[];
  readonly sensorRate: number;
}

export const MAX_SEED = 0xffffffff;

export function aiOption(): Option {
  return repeatable(
    '--ai <id=line>',
    'have an object flown by this ai: line or .lua file instead; repeatable',
  );
}

export function ruleOptions(): Option[] {
  return [
    new Option('--strict', "fly as the game does: by its rules, and without Sortie's additions"),
    new Option(
      '--rules <set>',
      "the game's engine as it is, or its documentation; by default the pack decides",
    ).choices(RULE_SET_NAMES),
  ];
}

export function startOption(): Option {
  return new Option(
    '--start <n>',
    "fly this one of the mission's starts; 0 is the mission as written",
  ).argParser(numberIn(0, MAX_START, { whole: true }));
}

export function playersOption(): Option {
  return new Option('--no-players', "leave the player slots empty, as the game's headless server does");
}

export function runOptions(): Option[] {
  return [
    new Option('--seconds <n>', 'stop after this much flight')
      .argParser(numberIn(0.01, MAX_RUN_SECONDS))
      .default(600),
    new Option('--seed <n>', "change every random choice; 0 makes the game's own")
      .argParser(numberIn(0, MAX_SEED, { whole: true }))
      .default(0),
    startOption(),
    ...ruleOptions(),
    repeatable(
      '--param <name=value>',
      'set a sortie.param, or with object/name=value that of one object; repeatable',
    ),
    new Option('--difficulty <level>', 'reaction time, radar range and aim')
      .choices(['cadet', 'pilot', 'ace', 'none'])
      .default(DEFAULT_SETTINGS.difficulty),
    new Option('--sensor-rate <hz>', 'sensor checks a second')
      .argParser(numberIn(1, 60))
      .default(DEFAULT_SETTINGS.sensorHz),
    new Option('--no-terrain-masking', 'under the published rules, let sensors see through the ground'),
    new Option('--friendly-fire', 'let a side hurt its own').default(DEFAULT_SETTINGS.friendlyFire),
    new Option('--no-crash-damage', 'make the ground and collisions harmless'),
    new Option('--no-atc', 'switch air-traffic control off'),
    playersOption(),
    new Option('--parked-player <how>', 'what to do with a parked player slot left to its default script')
      .choices(['take-off', 'airborne', 'as-written'])
      .default(DEFAULT_SETTINGS.parkedPlayer),
  ];
}

/** Splits the value of a flag such as `--ai ID=LINE`. */
function splitAssignment(flag: string, text: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name === undefined) throw new UnusableInput(`${flag} takes a name, "=" and a value, not "${text}".`);
  return [name.trim(), value.trim()];
}

/** Refuses two values for one name, since one of them would be dropped. */
function recordOf<Value>(flag: string, pairs: readonly (readonly [string, Value])[]): Record<string, Value> {
  const record = Object.fromEntries(pairs);
  const dropped = pairs.find(([name, value]) => record[name] !== value);
  if (dropped) throw new UnusableInput(`${flag} gives "${dropped[0]}" twice, with different values.`);
  return record;
}

/** The `ai:` line for each object that `--ai` names. The scripts that it gives as files join `packs`. */
export function controllersOf(assignments: readonly string[], packs: PackList): RunSpec['ai'] {
  const pairs = assignments.map((text) => splitAssignment('--ai', text));
  return recordOf(
    '--ai',
    pairs.map(([id, line]) => [id, packs.controller(line)]),
  );
}

export function paramOf(text: string): [string, number] {
  const [name, value] = splitAssignment('--param', text);
  if (value === '' || !Number.isFinite(Number(value)))
    throw new UnusableInput(`--param ${name} takes a number, not "${value}".`);
  return [name, Number(value)];
}

export function specFrom(mission: string, options: RunOptions, ai: RunSpec['ai'] = {}): RunSpec {
  const { difficulty, sensorRate, terrainMasking, friendlyFire, crashDamage, atc, players, parkedPlayer } =
    options;
  return runSpec(mission, {
    seed: options.seed,
    start: options.start ?? 0,
    seconds: options.seconds,
    strict: options.strict ?? false,
    rules: options.rules ?? null,
    settings: {
      difficulty,
      sensorHz: sensorRate,
      terrainMasking,
      friendlyFire,
      crashDamage,
      atc,
      players,
      parkedPlayer,
    },
    params: recordOf('--param', options.param.map(paramOf)),
    ai,
  });
}

// A `--param` that no script asks for changes nothing, and is most likely misspelt.

/** The keys that would have set something in these runs of one mission so far, and the given keys that have not. */
function keysOf(runs: readonly Run[]): { read: string[]; unread: string[] } {
  const names = runs.flatMap((run) => run.status().params.map(({ name }) => name));
  const { objects, sides } = runs[0].world.stage.mission;
  const owners = [...objects.map(({ id }) => id), ...sides.map(({ id }) => sideKey(id))];
  const read = [...names, ...owners.flatMap((id) => names.map((name) => `${id}/${name}`))];
  return { read, unread: Object.keys(runs[0].spec.params).filter((key) => !read.includes(key)) };
}

/** Flies on any of the runs that have not ended, for as long as a parameter is unread. */
export function warnOfUnreadParams(terminal: Terminal, runs: readonly Run[]): void {
  while (keysOf(runs).unread.length > 0 && runs.some(({ done }) => !done))
    for (const run of runs) for (let tick = 0; tick < TICKS_PER_SECOND && !run.done; tick++) run.step();

  const { read, unread } = keysOf(runs);
  for (const key of unread) {
    const hint = runs[0].spec.strict ? ' Strict mode has no sortie.param.' : didYouMean(key, read);
    printNotice(terminal, `warning: No script read the parameter "${key}".${hint}`);
  }
}
