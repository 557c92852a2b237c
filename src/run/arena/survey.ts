// What must be asked of the packs before many flights are planned. The answers are plain data.
import type { Library } from '../../pack';
import { chunkName, type Param, scriptOf } from '../../script';
import { sideKey } from '../../sim';
import { Run } from '../live/run';
import { UnusableInput } from '../spec';
import { findMission, startsOf } from '../starts/setup';
import type { StartVariable } from '../starts/variables';
import type { Goal } from './goal';
import { isInTeam, type Teams } from './teams';

function aircraftBySide(library: Library, mission: string): string[][] {
  const { pack, def } = findMission(library, mission);
  const catalog = library.catalog(pack);
  const aircraft = def.objects.filter(({ type }) => catalog.entity(type)?.flightModel);
  const refereed = def.objects.some(({ type }) => catalog.entity(type)?.referee);
  if (refereed && aircraft.length === 0) return def.sides.map(({ id }) => [sideKey(id)]);
  return def.sides
    .map((side) => aircraft.filter((object) => object.side === side.id).map(({ id }) => id))
    .filter((ids) => ids.length > 0);
}

export function canFightIn(library: Library, mission: string): boolean {
  return aircraftBySide(library, mission).length >= 2;
}

/** The aircraft of the first two sides that have any. In a game whose referee spawns them all, the first two sides. */
export function teamsOf(library: Library, mission: string): Teams {
  const [first, second] = aircraftBySide(library, mission);
  if (!second)
    throw new UnusableInput(
      `The mission "${mission}" has no two sides with aircraft, so nobody can fight in it.`,
    );
  return [first, second];
}

/** The referee's `ai:` line, in a game whose referee spawns all who fight. It is what its bots run too. */
export function gameLineOf(library: Library, mission: string): string | null {
  const { pack, def } = findMission(library, mission);
  if (!aircraftBySide(library, mission)[0]?.[0].startsWith(sideKey(''))) return null;
  return def.objects.find(({ type }) => library.catalog(pack).entity(type)?.referee)?.ai?.line ?? null;
}

export function variablesOf(library: Library, mission: string): readonly StartVariable[] {
  return startsOf(library, mission).variables;
}

/** The parameters that the tuned script and its modules ask for. It flies the goal's sample to find them. */
export function paramsOf(library: Library, { sample }: Pick<Goal, 'sample'>): Param[] {
  if (sample.spec.strict)
    throw new UnusableInput(
      'Strict mode has no sortie.param, so nothing can be tuned in it. Tune with --rules game, and then test the result with --strict.',
    );
  const run = Run.start(library, sample.spec);
  const ownCraft = () => run.world.entities.filter((each) => isInTeam(run.world, sample.objects, each));
  while (ownCraft().length === 0 && !run.done) run.step();
  const pilots = ownCraft();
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
    throw new UnusableInput(
      'The mission has no "expect:" list to measure a pilot by. Name an opponent instead.',
    );
  return (objects.find(({ player }) => player) ?? objects[0]).id;
}
