// Whether an exported zip works in the game, as far as Sortie can tell: it is loaded with nothing but what the game
// would have, checked, and flown in strict mode.
import {
  builtinScripts,
  checkTerrain,
  createLibrary,
  filesFromZip,
  type Library,
  loadPack,
  loadProblems,
  type MissionEntry,
  type Pack,
  type Problem,
} from '../../pack';
import { lintPack, type LintProblem } from '../../script';
import { type Rule, RULE_KEYS, RULES } from '../../sim';
import { expectationProblems, type Plan, testPlansOf } from '../expectations/plan';
import { type Tally, tallyOf, type Trial } from '../expectations/tally';
import type { Job } from '../job';
import { Run } from '../live/run';
import { specToTest, testFlightsOf, trialOf } from '../live/trial';
import { type RunSpec, runSpec, UnusableInput } from '../spec';
import type { ExportProblem } from './mend';

/** Long enough for every script to load, see its first contacts and act on them. */
const START_SECONDS = 5;

const IN_GAME = { strict: true, rules: 'game' } as const;

/** The warnings that mean that something in a mission will be missing. */
const MISSING: readonly string[] = ['unknown-id', 'missing-script', 'missing-pack'];

/** What the proof did. */
export interface Proof {
  readonly problems: readonly ExportProblem[];
  /** How many missions had their start flown, and how many their tests. */
  readonly missions: number;
  readonly tests: number;
}

/** The zip, the users' packs that it depends on, and the scripts that the game has built in. */
export function installed(zip: Uint8Array, loaded: Library): { library: Library; pack: Pack } {
  const pack = loadPack(filesFromZip(zip));
  const others = loaded.loaded.filter(
    (other) => !other.bundled && !other.loose && !other.alias && other.id !== pack.id,
  );
  const needed = createLibrary([...others, pack]).order.withDependencies(pack);
  const packs = [builtinScripts(loaded), ...others.filter((other) => needed.has(other)), pack];
  return { library: createLibrary(packs), pack };
}

function problemsInFiles(library: Library, pack: Pack): ExportProblem[] {
  const found: (Problem | LintProblem)[] = [
    ...library.problems(pack.id),
    ...expectationProblems(library, pack.id),
    ...checkTerrain(pack),
    ...lintPack(library, pack.id),
  ];
  const grave = found.filter(
    (each) => each.severity === 'error' || ('code' in each && MISSING.includes(each.code)),
  );
  return [
    ...grave.map(({ file, line, message }) => ({ file, line, rule: null, message })),
    ...loadProblems(library, pack).map(({ file, line, code, message }) => ({
      file,
      line,
      rule: code,
      message,
    })),
  ];
}

function* problemsAtStart(library: Library, { pack, id, path }: MissionEntry): Job<ExportProblem[]> {
  const run = Run.start(library, runSpec(`${pack}:${id}`, { ...IN_GAME, seconds: START_SECONDS }));
  while (!run.done) {
    run.step();
    yield run.tick / run.limitTicks;
  }
  const faults = run.members.flatMap(({ name, faults }) =>
    faults.map(({ message, source }) => ({
      source,
      rule: null,
      text: `${name} raises an error: ${message}`,
    })),
  );
  // Those of this pack's own files, and missing scripts, have been listed already.
  const findings = run
    .status()
    .findings.filter(({ kind, source, text }) =>
      kind === 'script-loading'
        ? source?.pack !== pack
        : kind === 'dead-controller' && faults.length === 0 && !/"lua /.test(text),
    );
  return [...faults, ...findings].map(({ source, rule, text }) => ({
    ...(source?.pack === pack ? { file: source.path, line: source.line } : { file: path, line: 1 }),
    rule,
    message: `In the mission "${id}": ${source && source.pack !== pack ? `${source.pack}/${source.path}: ` : ''}${text}`,
  }));
}

/** One test of a mission, flown under whatever rules are asked for, and under each only once. */
class Tests {
  private readonly flown = new Map<string, Tally[]>();

  constructor(
    private readonly library: Library,
    private readonly mission: MissionEntry,
    private readonly plan: Plan,
  ) {}

  *under(rules: Pick<RunSpec, 'strict' | 'rules' | 'ruleChanges'>): Job<Tally[]> {
    const { library, mission, plan } = this;
    const key = JSON.stringify(rules);
    const spec = specToTest(library, `${mission.pack}:${mission.id}`, {
      ...rules,
      case: plan.case ?? undefined,
    });
    const flights = this.flown.has(key) ? [] : testFlightsOf(spec, plan);
    const trials: Trial[] = [];
    for (const [place, flight] of flights.entries())
      trials.push(yield* within(place, flights.length, trialOf(library, flight)));
    if (!this.flown.has(key)) this.flown.set(key, tallyOf(trials));
    return this.flown.get(key)!;
  }

  /**
   * Why an expectation that fails in the game does so. The rules are brought in one after another, and a bisection
   * finds one at which it stops passing, in a few flights where trying each rule would take dozens.
   */
  *blame(place: number): Job<{ rule: Rule | null; text: string }> {
    const withRules = (count: number) => ({
      strict: false,
      rules: 'published' as const,
      ruleChanges: Object.fromEntries(RULE_KEYS.slice(0, count).map((rule) => [rule, true])),
    });
    let [passing, failing] = [0, RULE_KEYS.length];
    if (!(yield* this.under(withRules(passing)))[place].passed)
      return { rule: null, text: 'It fails under the published rules too.' };
    if ((yield* this.under(withRules(failing)))[place].passed)
      return {
        rule: null,
        text: "It passes only with Sortie's additions to the Lua API, which the game lacks.",
      };
    while (failing - passing > 1) {
      const middle = (passing + failing) >> 1;
      if ((yield* this.under(withRules(middle)))[place].passed) passing = middle;
      else failing = middle;
    }
    const rule = RULE_KEYS[passing];
    const { name, game } = RULES[rule];
    return {
      rule,
      text: `It passes under the published rules. The rule \`${name}\` makes the difference: ${game}.`,
    };
  }
}

function* problemsInTests(library: Library, mission: MissionEntry, plan: Plan): Job<ExportProblem[]> {
  const tests = new Tests(library, mission, plan);
  const problems: ExportProblem[] = [];
  for (const [place, { passed, name, source, failures }] of (yield* tests.under(IN_GAME)).entries()) {
    if (passed) continue;
    const { rule, text } = yield* tests.blame(place);
    const [{ seed, start, detail }] = failures;
    const message = `"${name}"${plan.case === null ? '' : `, of the case "${plan.case}",`} fails in the game (${start ? `start ${start}, ` : ''}seed ${seed}: ${detail.replace(/\.$/, '')}). ${text}`;
    problems.push({ file: mission.path, line: source.line, rule: rule && RULES[rule].name, message });
  }
  return problems;
}

/** A job as the one of `count` equal parts of another. */
function* within<Result>(part: number, count: number, job: Job<Result>): Job<Result> {
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value;
    yield (part + step.value) / count;
  }
}

/** `loaded` supplies the packs that the zip depends on. */
export function* proveExport(zip: Uint8Array, loaded: Library): Job<Proof> {
  const { library, pack } = installed(zip, loaded);
  const problems = problemsInFiles(library, pack);
  const missions = library.missions.filter((mission) => mission.pack === pack.id && mission.def);
  let tests = 0;
  for (const [place, mission] of missions.entries()) {
    try {
      const atStart = yield* within(2 * place, 2 * missions.length, problemsAtStart(library, mission));
      problems.push(...atStart);
      // A script that errs at once would fail the tests too, for the same reason.
      const plans = testPlansOf(library, mission.def!).filter(({ expectations }) => expectations.length > 0);
      if (atStart.length > 0 || plans.length === 0) continue;
      for (const [nth, plan] of plans.entries()) {
        const test = within(nth, plans.length, problemsInTests(library, mission, plan));
        problems.push(...(yield* within(2 * place + 1, 2 * missions.length, test)));
      }
      tests++;
    } catch (error) {
      if (!(error instanceof UnusableInput)) throw error;
      problems.push({ file: mission.path, line: 1, rule: null, message: error.message });
    }
  }
  // An error that lint has found, or that several aircraft raise, is listed once.
  const lines = new Set<string>();
  const distinct = problems.filter(({ file, line, message }) => {
    const key = file.endsWith('.lua') && line > 1 ? `${file}:${line}` : `${file}:${line}:${message}`;
    return !lines.has(key) && lines.add(key);
  });
  return { problems: distinct, missions: missions.length, tests };
}
