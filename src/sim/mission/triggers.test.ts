import { expect, test } from 'vitest';
import { eventsOf, runFor, warningsOf, worldOf } from '../../../test/world';
import { despawn, endMission, setMusic, spawnByOrder } from '..';

function withTriggers(triggers: string[][], objects: object[] = [{}]) {
  return worldOf({ mission: { objects, triggers: triggers.map(([on, action]) => ({ on, do: action })) } });
}

test('triggers are checked at the end of tick 0 and each second after, and fire once', () => {
  const world = withTriggers([
    ['timer(2)', 'set_time 3'],
    ['mission_start', 'set_weather rain'],
    ['timer(2.1)', 'set_time 4'],
    ['dawn', 'set_time 5'],
  ]);
  runFor(world, 5);
  expect(eventsOf(world, 'trigger').map(({ tick, on }) => [tick, on])).toEqual([
    [0, 'mission_start'],
    [120, 'timer(2)'],
    [180, 'timer(2.1)'],
  ]);
  expect(world.weather.preset).toBe('rain');
});

test('the first outcome is final, and stops the checks', () => {
  const world = withTriggers([
    ['timer(1)', 'mission_failure'],
    ['timer(1)', 'mission_success'],
    ['timer(2)', 'kill 0'],
  ]);
  runFor(world, 3);
  endMission(world, 'success');
  expect(eventsOf(world, 'outcome')).toMatchObject([{ tick: 60, outcome: 'failure' }]);
  expect([world.progress.outcome, world.entities.length]).toEqual(['failure', 1]);
});

test('destroy() is not fooled by a newcomer at the same index', () => {
  const world = withTriggers([['destroy(a)', 'mission_success']]);
  runFor(world, 0.5);
  despawn(world, 0);
  runFor(world, 1 / 60);
  expect(
    spawnByOrder(world, { type: 'test:trainer', position: { x: 0, y: 900, z: 0 }, headingDeg: 0 })!.index,
  ).toBe(0);
  runFor(world, 1);
  expect(world.progress.outcome).toBe('success');
});

test('destroy() holds for an object that failed to spawn', () => {
  const world = withTriggers([['destroy(a)', 'mission_success']], [{ type: 'test:nothing' }]);
  runFor(world, 1 / 60);
  expect(world.progress.outcome).toBe('success');
});

test.each(['spawn(test:trainer,red,-10,900,30)', 'spawn(test:trainer, red, [-10, 900, 30])'])(
  '%s spawns',
  (action) => {
    const world = withTriggers([['mission_start', action]]);
    runFor(world, 1 / 60);
    expect(world.entities[1]).toMatchObject({
      faction: 2,
      position: { x: -10, y: 900, z: 30 },
      controller: { label: 'lua idle' },
    });
  },
);

test('an unknown action is logged with its place, and skipped', () => {
  const world = withTriggers([
    ['mission_start', 'mission_sucess'],
    ['mission_start', 'kill 0'],
  ]);
  runFor(world, 1 / 60);
  expect(warningsOf(world)).toEqual([expect.stringContaining('Did you mean "mission_success"?')]);
  expect(eventsOf(world, 'log')[0].source).toEqual({ pack: 'test', path: 'missions/test.yaml', line: 1 });
  expect(world.entities).toEqual([]);
});

test('the music ignores a state that it does not know', () => {
  const world = worldOf();
  for (const state of ['combat', 'polka']) setMusic(world, state);
  expect(world.progress.music).toBe('combat');
});
