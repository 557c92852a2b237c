import { expect, test } from 'vitest';
import { eventsOf, runFor, worldOf } from '../../../test/world';
import { despawn, isInZone, setAlertLevel, setRelationship, teleport, zoneStage } from '..';

const INSIDE = { x: 0, y: 1000, z: 0 };
const OUTSIDE = { x: 9000, y: 1000, z: 0 };

/** A fixed red object inside a zone of blue's, with the two sides at peace. */
function intrusion(zone: object = {}, files = {}) {
  const world = worldOf({
    files,
    mission: {
      objects: [
        { type: 'builtin:static-target', side: 'red', pos: [0, 1000, 0] },
        { type: 'builtin:static-target' },
      ],
      airspace_zones: [{ id: 'z', type: 'circle', owner: 'blue', center: [0, 0, 0], radius: 5000, ...zone }],
    },
  });
  setRelationship(world.sides, 'blue', 'red', 'neutral');
  return {
    world,
    moveTo: (position: typeof INSIDE) => teleport(world, world.entities[0], position),
    story: () => eventsOf(world, 'zone').map(({ stage, tick }) => `${stage} ${Math.round((tick + 1) / 60)}`),
  };
}

test.each([
  ['peacetime', 45, 90, 180],
  ['elevated', 20, 45, 90],
  ['conflict', 5, 15, 60],
  ['war_state', 0, 0, 0],
])('at %s the stages come after %d, %d and %d s inside', (level, warned, intercept, hostile) => {
  const { world, story } = intrusion();
  setAlertLevel(world.sides, 'blue', level);
  runFor(world, hostile + 1);
  expect(story()).toEqual(['in_zone 0', `warned ${warned}`, `intercept ${intercept}`, `hostile ${hostile}`]);
});

test('an enemy is hostile on entry, and stays so when peace comes', () => {
  const { world } = intrusion();
  setRelationship(world.sides, 'blue', 'red', 'hostile');
  runFor(world, 1 / 60);
  setRelationship(world.sides, 'blue', 'red', 'friendly');
  runFor(world, 1);
  expect(zoneStage(world, 0, 'z')).toBe('hostile');
});

test('the dwell waits outside and resumes, and a long absence wipes the record', () => {
  const { world, moveTo, story } = intrusion();
  for (const [place, seconds] of [
    [INSIDE, 30],
    [OUTSIDE, 200],
    [INSIDE, 20],
    [OUTSIDE, 301],
  ] as const) {
    moveTo(place);
    runFor(world, seconds);
  }
  expect(story()).toEqual(['in_zone 0', 'exit 30', 'warned 245', 'exit 250', 'clean 550']);
});

test('in a conflict nothing is forgotten, until the intruder dies', () => {
  const { world, moveTo } = intrusion();
  setAlertLevel(world.sides, 'blue', 'conflict');
  runFor(world, 6);
  moveTo(OUTSIDE);
  runFor(world, 5);
  expect([zoneStage(world, 0, 'z'), isInZone(world, 0, 'z')]).toEqual(['warned', false]);
  despawn(world, 0);
  runFor(world, 1 / 60);
  expect(world.airspace.zones[0].intrusions.size).toBe(0);
});

test("a level that a pack's policy leaves out is hostile on entry and forgotten on exit", () => {
  const { world, moveTo, story } = intrusion(
    { policy: 'curt' },
    { 'zones/curt.toml': '[policy]\nid = "curt"\nname = "Curt"' },
  );
  runFor(world, 1);
  moveTo(OUTSIDE);
  runFor(world, 1);
  expect(story().slice(-3)).toEqual(['hostile 0', 'exit 1', 'clean 1']);
});

test("the owner's own, and unknown names, are never in a zone", () => {
  const { world } = intrusion();
  runFor(world, 1);
  const asked = [
    [0, 'z'],
    [1, 'z'],
    [9, 'z'],
    [0, 'y'],
  ] as const;
  expect(asked.map(([index, id]) => isInZone(world, index, id))).toEqual([true, false, false, false]);
  expect(asked.map(([index, id]) => zoneStage(world, index, id))).toEqual([
    'in_zone',
    'clean',
    'clean',
    'clean',
  ]);
});

const TRIANGLE = {
  type: 'polygon',
  vertices: [
    [0, 0],
    [4000, 0],
    [0, 4000],
  ],
};

test.each([
  ['the rim of a circle', {}, [5000, 1000, 0], false],
  ['just within it', {}, [4999, 1000, 0], true],
  ['the ceiling', { alt_ceiling: 1000 }, [0, 1000, 0], true],
  ['above it, by the curve of the planet', { alt_ceiling: 1000 }, [4000, 1000, 0], false],
  ['below the floor', { alt_floor: 1001 }, [0, 1000, 0], false],
  ['a polygon', TRIANGLE, [1900, 1000, 1900], true],
  ['beyond its long side', TRIANGLE, [2100, 1000, 2100], false],
])('%s', (_, zone, [x, y, z], inside) => {
  const { world, moveTo } = intrusion(zone);
  moveTo({ x, y, z });
  expect(isInZone(world, 0, 'z')).toBe(inside);
});
