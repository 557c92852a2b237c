import type { Library } from '../../pack';
import { planOf } from '../expectations/plan';
import { Run } from '../live/run';
import { specToTest } from '../live/trial';
import type { RunSpec } from '../spec';
import { findMission, startsOf } from '../starts/setup';
import type { Hunt } from './search';

/**
 * A hunt of a mission as its tests fly it. If a person puts controllers of their own in it, only those are blamed for
 * errors and crashes. Throws `UnusableInput` if it cannot be flown.
 */
export function huntOf(
  library: Library,
  mission: string,
  runs: number,
  {
    seed = 0,
    ai = {},
    seconds,
    strict,
    rules,
  }: Partial<Pick<RunSpec, 'seed' | 'ai' | 'seconds' | 'strict' | 'rules'>>,
): Hunt {
  const asked = specToTest(library, mission, { seed, ai });
  const watch = Object.keys(ai);
  const spec = {
    ...asked,
    seconds: Math.min(
      seconds ?? asked.seconds,
      planOf(library, findMission(library, mission).def).seconds ?? Infinity,
    ),
    strict: strict || asked.strict,
    rules: rules ?? (strict ? 'game' : asked.rules),
    ...(watch.length > 0 && { watch }),
  };
  // What cannot be flown is refused now, not in the middle of the hunt.
  Run.start(library, { ...spec, start: 1 });
  return { spec, variables: startsOf(library, mission).variables, runs };
}
