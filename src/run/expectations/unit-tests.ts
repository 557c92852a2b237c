// Plain Lua against a pack's modules, with no flight: a file for `sortie lua`, and the unit tests in a pack's `tests/`.
import type { LuaError } from '../../lua';
import {
  createLibrary,
  filesFrom,
  type Library,
  loosePack,
  type Pack,
  readText,
  type Script,
} from '../../pack';
import {
  chunkName,
  type FileCoverage,
  type Print,
  Scripts,
  StandaloneScript,
  unrunCoverage,
} from '../../script';
import type { World } from '../../sim';
import { mergeCoverage } from '../line-coverage';
import { type RunSpec, runSpec } from '../spec';
import { defaultRuleSet, startWorld } from '../starts/setup';

/** The game reads nothing in this folder. */
const TEST_FILE = /^tests\/.*_test\.lua$/i;
const TEST_FUNCTION = /^test_/;

/** Of what one test prints, only the end is kept. */
const MOST_OUTPUT_LINES = 20;

/** The API needs an entity to answer for. This one is level at 3,000 m over the north pole, in still air. */
const STILL_MISSION = `name: Still
map: world
layer: world_clear
time: { hour: 12, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue]
objects: [{ id: self, type: 'builtin:debug-entity', side: blue, pos: [0, 3000, 0], heading: 0, speed: 200 }]
triggers: []
`;

export type UnitTestOptions = Partial<Pick<RunSpec, 'strict' | 'rules' | 'coverage'>>;

/** Gives a function that makes a fresh world. */
function stillWorlds(library: Library, home: Pack, options: UnitTestOptions): () => World {
  const still = loosePack('(still)', filesFrom({ 'still.yaml': STILL_MISSION }));
  const withStill = createLibrary([...library.loaded, still]);
  const rules = options.rules ?? (options.strict ? 'game' : defaultRuleSet(library, home));
  return () => startWorld(withStill, runSpec(`${still.id}:still`, { ...options, rules }));
}

function scriptIn({ id }: Pack, path: string, text: string): Script {
  return { pack: id, path, name: path, text };
}

/** Runs a file's top level, as if it were a script of the pack `home`. Gives its error, if it has one. */
export function runLuaFile(
  library: Library,
  home: Pack,
  { path, text }: Pick<Script, 'path' | 'text'>,
  print: Print,
): LuaError | undefined {
  const world = stillWorlds(library, home, {})();
  return new StandaloneScript(scriptIn(home, path, text), path, world, print).load();
}

export function unitTestFilesOf({ files }: Pack): string[] {
  return files.paths.filter((path) => TEST_FILE.test(path)).sort();
}

export interface UnitTestResult {
  /** Its function's name. Null for the file's top level, which is the test if it fails or defines no other. */
  readonly name: string | null;
  readonly line: number;
  readonly error: LuaError | null;
  /** The last lines that it printed. */
  readonly output: readonly string[];
}

/** A function that is named as a test, but is not global and is named nowhere else, would pass by never running. */
function unreachableTests(file: Script, found: readonly { name: string }[]): UnitTestResult[] {
  const mentions = new Map<string, number>();
  for (const [name] of file.text.matchAll(/\btest_\w*/g)) mentions.set(name, (mentions.get(name) ?? 0) + 1);
  const chunk = chunkName(file);
  return unrunCoverage([file])
    .flatMap(({ functions }) => functions)
    .filter(({ name }) => mentions.get(name) === 1 && found.every((test) => test.name !== name))
    .map(({ name, line }) => {
      const message = `${chunk}:${line}: ${name} is not a global function, so it was not run.`;
      return { name, line, error: { kind: 'runtime', chunk, line, message, stack: [] }, output: [] };
    });
}

/** Each test has a Lua state and a world of its own, in which the top level has just run. */
export function runUnitTests(
  library: Library,
  home: Pack,
  path: string,
  options: UnitTestOptions = {},
): { tests: UnitTestResult[]; coverage: FileCoverage[] } {
  const file = scriptIn(home, path, readText(home.files, path));
  const newWorld = stillWorlds(library, home, options);
  let coverage: FileCoverage[] = [];

  function attempt(name: string | null, line: number): [UnitTestResult, StandaloneScript] {
    const [world, output] = [newWorld(), [] as string[]];
    const script = new StandaloneScript(file, chunkName(file), world, (text) => {
      if (output.push(text) > MOST_OUTPUT_LINES) output.shift();
    });
    const error = script.load() ?? (name === null ? undefined : script.call(name)) ?? null;
    coverage = mergeCoverage(coverage, Scripts.of(world).coverage?.files);
    return [{ name, line, error, output }, script];
  }

  const [topLevel, script] = attempt(null, 1);
  const functions = topLevel.error ? [] : script.functions.filter(({ name }) => TEST_FUNCTION.test(name));
  const tests = [
    ...functions.map(({ name, line }) => attempt(name, line)[0]),
    ...(topLevel.error ? [] : unreachableTests(file, functions)),
  ];
  return { tests: tests.length > 0 ? tests : [topLevel], coverage };
}
