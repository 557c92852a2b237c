import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { Option } from 'commander';
import * as z from 'zod';
import { type Library, loadPack, loosePack, type Pack } from '../../pack';
import {
  canFightIn,
  compare as judge,
  type Comparison,
  type ComparisonResult,
  comparisonSummaryOf,
  type ComparisonTerms,
  DEFAULT_MAX_FIGHTS,
  earlierVersionOf,
  expectationComparison,
  fightComparison,
  findMission,
  flipsOf,
  flyComparisonShard,
  judgeRounds,
  MAX_FIGHTS,
  maxRoundsOf,
  type Round,
  ruleSetOf,
  type RunSpec,
  withContestant,
  teamsOf,
  type Shard,
  specsOf,
  specToTest,
  type StartMode,
  testPilotOf,
  UnusableInput,
  withParams,
} from '../../run';
import { qualifiedName } from '../../script';
import { defaultLine, scriptOfLine } from '../../sim';
import { packFilesAt, scriptFolderAt } from '../io/git';
import { loadPackAt, missionNamed, PackList } from '../io/packs';
import { type ExitStatus, printJson, printLine, printTable, type Terminal } from '../io/terminal';
import { type CommonOptions, numberIn, repeatable, type Subcommand } from './command';
import { paramOf, type RunOptions, runOptions, specFrom } from './run-options';
import { byNumber, shardFormat, VALUES_SCHEMA, whole } from './shards';
import { jobsOption, loadOnce, shardOption, startModeOf, startsOption, tryOut, withWorkers } from './workers';

interface Options extends CommonOptions, RunOptions {
  readonly mission?: string;
  readonly against: string[];
  readonly expect?: boolean;
  readonly object?: string;
  readonly script?: string;
  readonly oldParam: string[];
  readonly newParam: string[];
  readonly runs: number;
  readonly margin?: number;
  readonly starts?: StartMode;
  readonly jobs: number;
  readonly shard?: Shard;
}

// From the two operands to two versions in one library.

/** The old and the new: two `ai:` lines, or the ids of two packs, of which `home` holds the missions. */
type Versions =
  { readonly lines: readonly string[] } | { readonly packs: readonly string[]; readonly home: string };

const revisionOf = (operand: string): string | undefined => /^git:(.+)$/s.exec(operand)?.[1];
const isScriptFile = (operand: string): boolean => /\.lua$/i.test(operand);

/** A bare word is a script's name, even if a folder has that name too, unless the folder is a pack. */
function isPack(operand: string): boolean {
  if (isScriptFile(operand)) return false;
  if (/[/\\]|^\.|\.zip$/i.test(operand) && !/\s|:/.test(operand)) return true;
  return existsSync(operand) && (/[/\\]|\.zip$/i.test(operand) || existsSync(`${operand}/manifest.toml`));
}

function versionsOf(operands: readonly string[], list: PackList): Versions {
  const current = operands.findLastIndex((operand) => revisionOf(operand) === undefined);
  const path = operands[current] ?? '';
  const [other, revision] = [operands[1 - current], revisionOf(operands[1 - current] ?? operands[0])];
  const inOrder = (own: string, earlier: string): string[] =>
    current === 1 ? [earlier, own] : [own, earlier];
  if (revision !== undefined && !isScriptFile(path) && !isPack(path))
    throw new UnusableInput(
      `git:${revision} stands for the other version's file, so that must be a .lua file or a pack.`,
    );
  if (revision === undefined && isPack(path) !== isPack(other))
    throw new UnusableInput(
      `Compare a script with a script, or a pack with a pack: only one of ${operands.join(' and ')} is a pack.`,
    );

  if (isPack(path)) {
    const home = list.add(path);
    const earlier = revision === undefined ? loadPackAt(other) : loadPack(packFilesAt(revision, path));
    return { packs: inOrder(home.id, list.addVersion(earlierVersionOf(home, earlier)).id), home: home.id };
  }
  if (revision === undefined) return { lines: operands.map((operand) => list.controller(operand)) };
  const line = list.controller(path);
  const folder: Pack = loosePack(revision, scriptFolderAt(revision, path));
  const { id } = list.addVersion(earlierVersionOf(folder, folder));
  return { lines: inOrder(line, `lua ${qualifiedName({ pack: id, name: basename(path, extname(path)) })}`) };
}

/** Of two packs, the script that fights: the one that is named, or else the one that flies the mission's first aircraft. */
function pilotsIn(library: Library, packs: readonly string[], mission: string, named?: string): string[] {
  const { pack, def } = findMission(library, mission);
  const { ai, type } = def.objects.find(({ id }) => id === teamsOf(library, mission)[0][0])!;
  const name =
    named ?? scriptOfLine(ai?.line ?? defaultLine(library.catalog(pack).entity(type)!) ?? '') ?? '';
  return packs.map((id) => {
    const script = library.findScript(`${id}:${name}`);
    if (script?.pack === id) return `lua ${qualifiedName(script)}`;
    throw new UnusableInput(
      `Both packs must have the script that fights, and "${id}" has no "${name}". Name it with --script.`,
    );
  });
}

// From the flags to what is flown.

function testedMissions(library: Library, pack: string): string[] {
  return library.missions.flatMap((entry) =>
    entry.pack === pack && entry.def?.expect.length ? `${pack}:${entry.id}` : [],
  );
}

/** As `sortie test` flies it, but for what the flags say. */
function testSpec(library: Library, mission: string, options: Options): RunSpec {
  const [asked, given] = [specToTest(library, mission), specFrom(mission, options)];
  const strict = asked.strict || given.strict;
  const rules = ruleSetOf(library, {
    mission,
    strict,
    rules: given.rules ?? (given.strict ? 'game' : asked.rules),
  });
  return { ...given, ai: asked.ai, seconds: Math.min(asked.seconds, given.seconds), strict, rules };
}

function comparisonOf(
  library: Library,
  versions: Versions,
  chosen: string | undefined,
  opponents: readonly string[],
  options: Options,
): Comparison {
  const mission = chosen ?? 'duel';
  const ownParams = [options.oldParam, options.newParam].map((texts) =>
    Object.fromEntries(texts.map(paramOf)),
  );
  const wholePack = 'packs' in versions && chosen === undefined && options.script === undefined;
  const tested = wholePack ? testedMissions(library, versions.home) : [];
  const expects =
    options.expect || options.object !== undefined || tested.length > 0 || !canFightIn(library, mission);
  if (opponents.length > 0 || !expects) {
    const lines =
      'lines' in versions ? versions.lines : pilotsIn(library, versions.packs, mission, options.script);
    const [old, changed] = lines.map((line, version) => ({ name: line, line, params: ownParams[version] }));
    const enemies = opponents.map((line, place) => ({ name: options.against[place], line }));
    return fightComparison(
      specFrom(mission, options),
      teamsOf(library, mission),
      { old, new: changed },
      enemies,
    );
  }

  const matchups = (tested.length > 0 ? tested : [mission]).map((name) => {
    const pilot = testPilotOf(library, name);
    const { pack, id } = findMission(library, name);
    const spec = testSpec(library, name, options);
    const flownBy = (line: string): RunSpec =>
      withContestant(spec, [options.object ?? pilot], { name: line, line });
    const inPack = (version: string): RunSpec => ({
      ...spec,
      mission: `${version}:${id}`,
      ai: specToTest(library, `${version}:${id}`).ai,
    });
    if ('packs' in versions && pack !== versions.home && options.script === undefined)
      throw new UnusableInput(
        `"${id}" is not a mission of the pack. Name the script to fly in it with --script.`,
      );
    const [old, changed] =
      'lines' in versions
        ? versions.lines.map(flownBy)
        : options.script === undefined
          ? versions.packs.map(inPack)
          : versions.packs.map((version) =>
              flownBy(`lua ${qualifiedName({ pack: version, name: options.script! })}`),
            );
    const tuned = (own: RunSpec, version: number): RunSpec =>
      withParams(own, [options.object ?? pilot], ownParams[version]);
    return { label: tested.length > 1 ? id : '', old: tuned(old, 0), new: tuned(changed, 1) };
  });
  return expectationComparison(matchups);
}

// The result.

const MOST_FLIPS_SHOWN = 8;

function printFlips(terminal: Terminal, terms: ComparisonTerms, result: ComparisonResult): void {
  const flips = flipsOf(terms, result);
  if (flips.length === 0) return;
  const [worse, better] = [
    flips.filter(({ change }) => change < 0),
    flips.filter(({ change }) => change > 0),
  ];
  const worseShown = worse.slice(0, Math.max(MOST_FLIPS_SHOWN / 2, MOST_FLIPS_SHOWN - better.length));
  const shown = [...worseShown, ...better].slice(0, MOST_FLIPS_SHOWN);
  const rest = shown.length < flips.length ? ' Here are some; --json has them all.' : '';
  printLine(
    terminal,
    `\nThe result flipped on ${flips.length} of ${result.rounds.length} starts, ${worse.length} of them for the worse.${rest}`,
  );
  const labelled = (label: string): string[] => (terms.labels[0] ? [label] : []);
  printTable(terminal, [
    ['start', 'seed', ...labelled(''), 'old', 'new'],
    ...shown.map((flip) => [
      `${flip.start}`,
      `${flip.seed}`,
      ...labelled(flip.label),
      flip.old.text,
      flip.new.text,
    ]),
  ]);
}

function printResult(
  terminal: Terminal,
  terms: ComparisonTerms,
  result: ComparisonResult,
  json = false,
): ExitStatus {
  const { verdict, effect, identical, rounds } = result;
  const summary = comparisonSummaryOf(terms, result);
  if (json) {
    const [fights, flips] = [2 * rounds.length, flipsOf(terms, result)];
    printJson(terminal, {
      verdict,
      summary: summary.join(' '),
      fights,
      effect,
      identical,
      flips,
      comparison: terms,
      rounds,
    });
  } else {
    for (const line of summary) printLine(terminal, line);
    printFlips(terminal, terms, result);
  }
  return verdict === 'worse' ? 1 : 0;
}

const versionSchema = z.object({ points: z.number(), text: z.string(), error: z.string().nullable() });

export const COMPARE_SHARDS = shardFormat({
  command: 'compare',
  key: 'comparison',
  schema: z.object({
    comparison: z.looseObject({
      goal: z.enum(['each-other', 'opponents', 'expectations']),
      labels: z.array(z.string()).min(1),
      maxFights: whole,
      margin: z.number(),
    }),
    rounds: z.array(
      z.object({
        number: whole,
        seed: whole,
        start: whole,
        values: VALUES_SCHEMA,
        old: versionSchema,
        new: versionSchema,
        change: z.literal([-1, -0.5, 0, 0.5, 1]),
        identical: z.boolean(),
      }),
    ),
  }),
  merge(shards, json, terminal) {
    const [{ comparison }] = shards;
    const rounds: Round[] = byNumber(shards.flatMap((shard) => shard.rounds));
    const status = printResult(terminal, comparison, judgeRounds(comparison, rounds), json);
    const all = maxRoundsOf(comparison);
    return { status, missing: rounds.length < all ? `${2 * rounds.length} of the ${2 * all} fights` : null };
  },
});

export const compare: Subcommand<Options> = {
  usage: 'compare <old> <new>',
  summary:
    'say whether a change is better: each version is a script, a pack, or git:REV for the other at that revision',
  options: () => [
    new Option(
      '--mission <mission>',
      "by name or as a .yaml file; if absent, duel, or all of a pack's tests",
    ),
    repeatable(
      '--against <controller>',
      'an opponent for both; repeatable; without one they fight each other',
    ),
    new Option(
      '--expect',
      "go by the mission's expect: list, though it has two sides that could fight",
    ).conflicts('against'),
    new Option(
      '--object <id>',
      'with --expect, the object that they fly; the player or the first if absent',
    ).conflicts('against'),
    new Option('--script <name>', 'of two packs, the script to compare'),
    repeatable('--old-param <name=value>', 'set a sortie.param for the old version alone; repeatable'),
    repeatable('--new-param <name=value>', 'the same for the new version'),
    new Option('--runs <n>', 'give up after this many fights')
      .argParser(numberIn(2, MAX_FIGHTS, { whole: true }))
      .default(DEFAULT_MAX_FIGHTS),
    new Option(
      '--margin <points>',
      'a smaller effect counts as the same; 10 in fights, and 5 against expectations',
    ).argParser(numberIn(0, 50)),
    startsOption(),
    jobsOption(),
    shardOption(),
    ...runOptions(),
  ],
  async act(operands, options, terminal) {
    const { jobs, shard, json } = options;
    const starts = startModeOf(options);
    const list = new PackList(options.pack);
    const opponents = options.against.map((controller) => list.controller(controller));
    const versions = versionsOf(operands, list);
    const mission = options.mission === undefined ? undefined : list.mission(options.mission);
    const loaded = loadOnce(list);
    const { library } = loaded;
    if (mission !== undefined) missionNamed(library, mission);
    const planned = comparisonOf(library, versions, mission, opponents, options);
    const margin = options.margin === undefined ? planned.margin : options.margin / 100;
    const comparison = { ...planned, starts, margin, maxFights: options.runs };
    const samples = planned.matchups.flatMap((_, number) => Object.values(specsOf(comparison, number)));
    tryOut(library, samples, terminal);

    const { goal, labels, maxFights } = comparison;
    const terms = {
      goal,
      labels,
      maxFights,
      margin,
      versions: operands,
      params: [options.oldParam, options.newParam],
      against: options.against,
      starts,
      spec: specFrom(options.mission ?? '', options),
    };
    const work = {
      jobs,
      flights: Math.ceil(maxFights / (shard?.count ?? 1)),
      unit: shard ? 'fights' : 'fights at most',
    };
    if (!shard)
      return printResult(
        terminal,
        terms,
        await withWorkers(loaded, work, terminal, (pool) => judge(pool, comparison)),
        json,
      );

    const rounds = await withWorkers(loaded, work, terminal, (pool) =>
      flyComparisonShard(pool, comparison, shard),
    );
    if (json)
      printJson(terminal, { verdict: 'undecided', fights: 2 * rounds.length, comparison: terms, rounds });
    else
      printLine(
        terminal,
        `Flew ${2 * rounds.length} of ${maxFights} fights. For a verdict, give every shard's --json to "sortie merge".`,
      );
    return 0;
  },
};
