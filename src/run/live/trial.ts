import type { Library } from '../../pack';
import { qualifiedName } from '../../script';
import { scriptOfLine } from '../../sim';
import { planOf } from '../expectations/plan';
import type { Trial } from '../expectations/tally';
import { type Job, toEnd } from '../job';
import { findMission } from '../setup';
import { type RunSpec, runSpec } from '../spec';
import { Run } from './run';

/** The spec that a mission's `runs` entry asks for. */
export function specToTest(library: Library, mission: string, overrides: Partial<RunSpec> = {}): RunSpec {
  const { pack, def } = findMission(library, mission);
  const { seconds, strict, rules, ai } = planOf(library, def);
  // A script is looked for as the mission's own lines look for theirs, whatever else is loaded.
  const lines = Object.entries(ai).map(([id, line]) => {
    const script = library.catalog(pack).script(scriptOfLine(line) ?? '');
    return [id, script ? `lua ${qualifiedName(script)}` : line];
  });
  return runSpec(mission, {
    strict,
    rules,
    ...(seconds !== null && { seconds }),
    ...overrides,
    ai: { ...Object.fromEntries(lines), ...overrides.ai },
  });
}

/** Flies a spec for as long as it is judged. */
export function* trialOf(library: Library, spec: RunSpec): Job<Trial> {
  const run = Run.start(library, spec);
  while (!run.done && !run.judged) {
    run.step();
    yield run.tick / run.limitTicks;
  }
  return { seed: spec.seed, verdicts: run.verdicts };
}

/** The same, all at once. */
export function flyTrial(library: Library, spec: RunSpec): Trial {
  return toEnd(trialOf(library, spec));
}
