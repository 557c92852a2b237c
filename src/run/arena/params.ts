// What the tuner must ask of the packs before it starts.
import type { Library } from '../../pack';
import { chunkName, type Param, scriptOf } from '../../script';
import { Run } from '../live/run';
import { findMission } from '../setup';
import { UnusableInput } from '../spec';
import type { Goal } from './goal';

/** The parameters that the tuned script and its modules ask for. It flies the goal's sample to find them. */
export function paramsOf(library: Library, { sample }: Pick<Goal, 'sample'>): Param[] {
  if (sample.spec.strict)
    throw new UnusableInput(
      'Strict mode has no sortie.param, so nothing can be tuned in it. Tune with --rules game, and then test the result with --strict.',
    );
  const run = Run.start(library, sample.spec);
  const pilots = run.world.entities.filter(({ name }) => sample.objects.includes(name));
  const fault = pilots.flatMap(({ annotations }) => annotations.faults).find(({ fatal }) => fatal);
  if (fault) throw new UnusableInput(`The script does not load, so it cannot be tuned. ${fault.message}`);
  const scripts = pilots.flatMap(({ controller }) => scriptOf(controller) ?? []);
  while (!run.done) run.step();
  return run
    .status()
    .params.filter(
      ({ source }) => source && scripts.some(({ status }) => status.chunks.has(chunkName(source))),
    );
}

/** The object whose script is tuned for a mission's expectations: the player, or else the first. */
export function testPilotOf(library: Library, mission: string): string {
  const { expect, objects } = findMission(library, mission).def;
  if (expect.length === 0)
    throw new UnusableInput('The mission has no "expect:" list to tune for. Name an opponent instead.');
  return (objects.find(({ player }) => player) ?? objects[0]).id;
}
