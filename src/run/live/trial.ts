import type { Library } from '../../pack';
import { qualifiedName } from '../../script';
import { scriptOfLine } from '../../sim';
import { pass } from '../expectations/expectation';
import { type Plan, planOf } from '../expectations/plan';
import { scriptErrorAmong } from '../expectations/run-kinds';
import type { Trial } from '../expectations/tally';
import { type Job, toEnd } from '../job';
import { type RunSpec, runSpec } from '../spec';
import { findMission } from '../starts/setup';
import { Run } from './run';

/** The spec that a mission's `runs` entry asks for or, with a `case` among the overrides, that the case does. */
export function specToTest(library: Library, mission: string, overrides: Partial<RunSpec> = {}): RunSpec {
  const { pack, def } = findMission(library, mission);
  const { seconds, seed, strict, rules, ai } = planOf(library, def, overrides.case);
  // A script is looked for as the mission's own lines look for theirs, whatever else is loaded.
  const lines = Object.entries(ai).map(([id, line]) => {
    const script = library.catalog(pack).script(scriptOfLine(line) ?? '');
    return [id, script ? `lua ${qualifiedName(script)}` : line];
  });
  return runSpec(mission, {
    seed,
    strict,
    rules,
    ...(seconds !== null && { seconds }),
    ...overrides,
    ai: { ...Object.fromEntries(lines), ...overrides.ai },
  });
}

/** The flights of a test: so many seeds on each of so many starts, both counting on from the spec's. */
export function testFlightsOf(spec: RunSpec, { seeds, starts }: Pick<Plan, 'seeds' | 'starts'>): RunSpec[] {
  return Array.from({ length: seeds * starts }, (_, flight) => ({
    ...spec,
    seed: (spec.seed + (flight % seeds)) >>> 0,
    start: (spec.start + Math.floor(flight / seeds)) >>> 0,
    // Recorded input belongs to the flight that it was given in.
    inputs: flight === 0 ? spec.inputs : [],
  }));
}

/** Flies a spec for as long as it is judged. */
export function* trialOf(library: Library, spec: RunSpec): Job<Trial> {
  const run = Run.start(library, spec, { debrief: false });
  while (!run.done && !run.judged) {
    run.step();
    yield run.tick / run.limitTicks;
  }
  return { seed: spec.seed, start: spec.start, verdicts: run.verdicts, coverage: run.coverage };
}

/** Flies a mission that has no `expect:` list to its end, as if its list held only `no_script_error: any`. */
export function flyForErrors(library: Library, spec: RunSpec): Trial {
  const run = Run.start(library, spec, { debrief: false });
  while (!run.done) run.step();
  const ruling = scriptErrorAmong(run.members, run.status().findings) ?? pass('There was none.');
  const { source } = findMission(library, spec.mission).def;
  const verdicts = [{ name: 'No script error', source, passRate: 1, ...ruling }];
  return { seed: spec.seed, start: spec.start, verdicts, coverage: run.coverage };
}

/** The same, all at once. */
export function flyTrial(library: Library, spec: RunSpec): Trial {
  return toEnd(trialOf(library, spec));
}
