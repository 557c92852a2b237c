import { basename, join, relative, resolve, sep } from 'node:path';
import { Option } from 'commander';
import * as z from 'zod';
import { formatProblem, type Library } from '../../pack';
import {
  DEFAULT_HUNT_FLIGHTS,
  findMission,
  hunt as search,
  type HuntedFailure,
  huntOf,
  type HuntResult,
  huntSummaryOf,
  MAX_FIGHTS,
  MAX_RUN_SECONDS,
  mergeHunts,
  missionFileOf,
  planOf,
  ruleSetOf,
  type RunSpec,
  type Shard,
  startText,
  type StartVariable,
  UnusableInput,
} from '../../run';
import { findScript } from '../../script';
import { scriptOfLine } from '../../sim';
import { enclosingPack } from '../io/disk';
import { prepareOutput, unusedPath, writeFile } from '../io/file';
import { missionNamed, PackList } from '../io/packs';
import { type ExitStatus, printJson, printLine, type Terminal } from '../io/terminal';
import { type CommonOptions, numberIn, type Subcommand } from './command';
import { aiOption, controllersOf, MAX_SEED, ruleOptions } from './run-options';
import { shardFormat, VALUES_SCHEMA, VARIABLES_SCHEMA, whole } from './shards';
import { jobsOption, loadOnce, shardOption, tryOut, withWorkers } from './workers';

interface Options extends CommonOptions, Partial<Pick<RunSpec, 'seconds' | 'strict' | 'rules'>> {
  readonly ai: string[];
  readonly runs: number;
  readonly seed: number;
  readonly out?: string;
  readonly jobs: number;
  readonly shard?: Shard;
}

/** All that decides the flights, and all that it takes to read them. */
interface Terms {
  readonly runs: number;
  readonly variables: readonly StartVariable[];
  /** The paths that `--pack` must give for a written mission to fly. */
  readonly packs: readonly string[];
}

/** `mission` is the path of its file, if one was written. */
type WrittenFailure = HuntedFailure & { readonly mission?: string | null };

/** As one word of a POSIX shell. */
function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

function printResult(
  terminal: Terminal,
  terms: Terms,
  result: HuntResult,
  json = false,
  shard?: Shard,
): ExitStatus {
  const failures: readonly WrittenFailure[] = result.failures;
  if (json) {
    printJson(terminal, {
      summary: huntSummaryOf(result),
      runs: result.flights,
      flights: failures.reduce((sum, { shrinkFlights }) => sum + shrinkFlights, result.flights),
      failures: failures.map(({ kind, text, mission = null, ...rest }) => ({ kind, text, mission, ...rest })),
      hunt: terms,
      shard: shard?.index ?? null,
    });
  } else {
    printLine(terminal, huntSummaryOf(result));
    failures.forEach(({ text, detail, source, values, count, seconds, mission }, place) => {
      printLine(terminal, `\n${place + 1}. ${text}.`);
      const lines = [
        source && !detail.includes(source) ? `${source}: ${detail}` : detail,
        Object.keys(values).length > 3 && `The start: ${startText(terms.variables, values)}.`,
        `Seen in ${count} of the flights${seconds === null ? '' : `. This one fails within ${seconds} s`}.`,
        mission &&
          ['sortie', 'test', mission, ...terms.packs.flatMap((path) => ['--pack', path])]
            .map(quoted)
            .join(' '),
      ];
      for (const line of lines) if (line) printLine(terminal, `   ${line}`);
    });
  }
  return failures.length > 0 ? 1 : 0;
}

/** The controllers that a mission in `folder` must name. A script that is in no pack goes by its path from there. */
function controllersFrom(folder: string, library: Library, spec: RunSpec): RunSpec['ai'] {
  const { pack, def } = findMission(library, spec.mission);
  const lines = def.objects.flatMap(({ id, ai, route }) => {
    const given = Object.hasOwn(spec.ai, id) ? spec.ai[id] : null;
    const script = given
      ? findScript(library, scriptOfLine(given) ?? given)
      : ai && !route && library.catalog(pack).script(scriptOfLine(ai.line) ?? '');
    if (!script || !library.pack(script.pack)!.loose) return given ? [[id, given]] : [];
    return [[id, relative(folder, join(script.pack, script.path)).replaceAll(sep, '/')]];
  });
  return Object.fromEntries(lines);
}

/** No file is replaced by one that says something else, since it may have become a test. */
function write(folder: string, library: Library, spec: RunSpec, failure: HuntedFailure): WrittenFailure {
  const text = missionFileOf(library, { ...spec, ai: controllersFrom(folder, library, spec) }, failure);
  const stem = `${basename(findMission(library, spec.mission).id)}-${failure.kind}`;
  const mission = unusedPath(join(folder, stem), '.yaml', text);
  writeFile(mission, text);
  return { ...failure, mission };
}

export const HUNT_SHARDS = shardFormat({
  command: 'hunt',
  key: 'hunt',
  schema: z.object({
    hunt: z.looseObject({ runs: whole, variables: VARIABLES_SCHEMA, packs: z.array(z.string()) }),
    shard: whole.nullable(),
    runs: whole,
    failures: z.array(
      z.object({
        cause: z.string(),
        kind: z.string(),
        headline: z.string(),
        detail: z.string(),
        source: z.string().nullable(),
        seconds: z.number().nullable(),
        expectation: z.union([
          z.object({ fields: z.record(z.string(), z.unknown()) }),
          z.object({ line: whole, column: whole }),
        ]),
        text: z.string(),
        seed: whole,
        values: VALUES_SCHEMA,
        count: whole,
        search: whole,
        shrinkFlights: whole,
        mission: z.string().nullable(),
      }),
    ),
  }),
  merge(shards, json, terminal) {
    const [{ hunt: terms }] = shards;
    const distinct = [...new Map(shards.map((each) => [each.shard, each])).values()];
    const result = mergeHunts(distinct.map(({ runs, failures }) => ({ flights: runs, failures })));
    const missing = result.flights < terms.runs ? `${result.flights} of the ${terms.runs} flights` : null;
    return { status: printResult(terminal, terms, result, json), missing };
  },
});

export const hunt: Subcommand<Options> = {
  usage: 'hunt <mission>',
  summary:
    'search starts and seeds for errors, crashes and failed expectations, and shrink each that turns up',
  options: () => [
    aiOption(),
    new Option('--runs <n>', 'flights to search with')
      .argParser(numberIn(1, MAX_FIGHTS, { whole: true }))
      .default(DEFAULT_HUNT_FLIGHTS),
    new Option('--out <folder>', 'write each failure there, as a mission that fails until it is mended'),
    new Option(
      '--seconds <n>',
      "stop each flight after this long, if that is sooner than the mission's tests do",
    ).argParser(numberIn(0.01, MAX_RUN_SECONDS)),
    new Option('--seed <n>', 'the first seed; another gives other starts too')
      .argParser(numberIn(0, MAX_SEED, { whole: true }))
      .default(0),
    ...ruleOptions(),
    jobsOption(),
    shardOption(),
  ],
  async act([name], options, terminal) {
    const { runs, seed, seconds, strict, rules, out, jobs, shard, json } = options;
    const list = new PackList(options.pack);
    const ai = controllersOf(options.ai, list);
    const mission = list.mission(name);
    const loaded = loadOnce(list);
    const { library } = loaded;
    missionNamed(library, mission);
    const { problems } = planOf(library, findMission(library, mission).def);
    if (problems.length > 0) throw new UnusableInput(problems.map(formatProblem).join('\n'));
    const plan = huntOf(library, mission, runs, { seed, ai, seconds, strict, rules });
    tryOut(library, [plan.spec], terminal);
    if (out !== undefined) prepareOutput(join(out, 'mission.yaml'));

    const flights = Math.ceil(runs / (shard?.count ?? 1));
    const result = await withWorkers(loaded, { jobs, flights }, terminal, (pool) =>
      search(pool, plan, { shard }),
    );
    const failures = result.failures.map((failure) =>
      out === undefined ? failure : write(out, library, plan.spec, failure),
    );
    const home = /\.ya?ml$/i.test(name) && enclosingPack(name);
    const packs = [
      ...options.pack,
      ...(home && !options.pack.some((path) => resolve(path) === home) ? [relative('', home) || '.'] : []),
    ];
    const terms = {
      runs,
      variables: plan.variables,
      packs,
      spec: { ...plan.spec, rules: ruleSetOf(library, plan.spec) },
    };
    return printResult(terminal, terms, { ...result, failures }, json, shard);
  },
};
