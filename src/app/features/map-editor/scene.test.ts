import { describe, expect, test } from 'vitest';
import { addScaled, altitudeOf, atAltitude, distance, horizonAt, radians } from '../../../math';
import { Chart, framingOf } from './chart';
import { changedTo, historyFrom, stepped } from './history';
import { parseMissionFile, positionOf, readMissionFile } from './mission-file';
import { addObject, moveToNewSide, removeObject, renameObject, setController, setPlayer } from './objects';
import { addWaypoint, move, removeWaypoint, setAltitude } from './placing';

const BUNDLED = import.meta.glob<string>('../../../packs/*/missions/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function sceneOf(objects: string[], rest = 'triggers: []') {
  return parseMissionFile(`# A test.
name: Test
map: world
layer: world_clear
time: { hour: 12, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
${objects.map((keys) => `  - { type: t, side: blue, heading: 0, ${keys} } # kept`).join('\n')}
${rest}
`);
}

const eastOf = (point, metres) => addScaled(point, horizonAt(point).east, metres);
const commentsIn = (text: string) => text.match(/#.*/g) ?? [];

describe.each([
  ['an anchor', 'pos: [10.5, 3000.25, -20]', 'anchor: home'],
  ['an anchor and alt', 'pos: [10, 0, -20], alt: 3000', 'anchor: { lat: -60, lon: 179.99 }'],
  ['world coordinates', 'pos: [2059871, -1747000, -3874173]', ''],
  ['world coordinates and alt, at the pole', 'pos: [0, 0, 0], alt: 3000', ''],
  ['latitude and longitude', 'pos: [0, 3000, 0], lat: 46.5, lon: 152', ''],
])('with %s', (_name, keys, anchor) => {
  const scene = sceneOf([`id: a, ai: lua ace, ${keys}`], `triggers: []\n${anchor}`);
  const start = positionOf(scene, { object: 0 });
  const there = atAltitude(eastOf(start, 40_000), altitudeOf(start));

  test('a move lands within two metres, at the same altitude', () => {
    const moved = parseMissionFile(move(scene, { object: 0 }, atAltitude(there, 0)));
    expect(distance(positionOf(moved, { object: 0 }), there)).toBeLessThan(2);
  });

  test('a change of altitude goes straight up', () => {
    const raised = parseMissionFile(setAltitude(scene, { object: 0 }, 9000));
    expect(distance(positionOf(raised, { object: 0 }), atAltitude(start, 9000))).toBeLessThan(1);
  });

  test('a waypoint takes the place of the controller, and leaves no trace when it goes', () => {
    const routed = parseMissionFile(addWaypoint(scene, { object: 0 }, there));
    expect(routed.mission.objects[0].ai).toBeNull();
    expect(distance(positionOf(routed, { object: 0, waypoint: 0 }), there)).toBeLessThan(1);
    expect(removeWaypoint(routed, 0, 0)).toBe(setController(scene, 0, ''));
  });

  test('the chart gives back the point and the heading that it drew', () => {
    const chart = new Chart(framingOf(scene.mission, 500), 600, 400);
    const point = atAltitude(eastOf(start, 3000), 500);
    const { x, y } = chart.pixelOf(point);
    expect(distance(chart.pointAt({ x, y })!, point)).toBeLessThan(0.1);
    const angle = chart.angleOf(point, radians(70));
    expect(chart.headingToward(point, { x: x + Math.sin(angle), y: y - Math.cos(angle) })).toBeCloseTo(
      radians(70),
    );
    const zoomed = new Chart(chart.zoomed(-1, { x, y }), 600, 400);
    expect(zoomed.pixelOf(point).x).toBeCloseTo(x, 0);
  });
});

describe('what names an object follows it', () => {
  const scene = sceneOf(
    ['id: a', 'id: b', 'id: c, ai: formation 1 2', 'id: d, ai: guns 0'].map(
      (keys) => `${keys}, pos: [0, 0, 0]`,
    ),
    `triggers:
  - { on: destroy(a), do: mission_failure }
  - { on: destroy(b), do: mission_success }
expect:
  - { alive: [a, b] }
  - { dead: d, by: a }`,
  );
  const linesOf = (text: string) => parseMissionFile(text).mission.objects.map(({ ai }) => ai?.line);

  test('through a removal', () => {
    const { text, mission, written } = parseMissionFile(removeObject(scene, 0));
    expect(linesOf(text)).toEqual([undefined, 'formation 0 2', undefined]);
    expect(mission.triggers.map(({ on }) => on)).toEqual(['destroy(b)']);
    expect(written.expect).toEqual([{ alive: ['b'] }]);
  });

  test('through a new id', () => {
    expect(renameObject(scene, 0, 'lead')).toBe(scene.text.replace(/\ba\b/g, 'lead'));
    expect(readMissionFile(renameObject(scene, 0, 'b'))).toMatchObject({
      message: expect.stringContaining('used twice'),
    });
  });

  test('when a player slot takes the last index', () => {
    expect(linesOf(setPlayer(scene, 0, true))).toEqual([undefined, undefined, 'formation 0 2', 'guns 3']);
  });
});

describe('wings, orders and variations follow an object', () => {
  const scene = sceneOf(
    ['a', 'b', 'c'].map((id) => `id: ${id}, pos: [0, 0, 0]`),
    `triggers:
  - { on: timer(5), do: order b attack a }
vary:
  - { between: [a, c], range: [2000, 3000] }
  - { of: c, speed: [100, 200] }
data:
  wings: { pair: [a, b], lone: [a] }
  skill: { a: ace, lone: rookie, b: ace }
  orders:
    a: { mode: still }
    b: [{ mode: guard, target: a }, { mode: depart }]
    c:
      - { mode: chase, target: lone }`,
  );

  test('through a new id', () => {
    expect(renameObject(scene, 0, 'lead')).toBe(scene.text.replace(/\ba\b/g, 'lead'));
  });

  test('through a removal, which takes its wing of one too', () => {
    const { triggers, vary, data } = parseMissionFile(removeObject(scene, 0)).written;
    expect([triggers, vary]).toEqual([[], [{ of: 'c', speed: [100, 200] }]]);
    expect(data).toEqual({
      wings: { pair: ['b'] },
      skill: { b: 'ace' },
      orders: { b: [{ mode: 'depart' }] },
    });
  });
});

test('Undo takes back what was typed, and then the change on the map before it', () => {
  const moved = changedTo(historyFrom('start'), 'moved', null);
  const once = stepped(changedTo(changedTo(moved, 'moved, t', 'typing'), 'moved, typed', 'typing'), 'past');
  expect([once, stepped(once, 'past'), stepped(once, 'future')].map(({ text }) => text)).toEqual([
    'moved',
    'start',
    'moved, typed',
  ]);
});

test('a new side is named for its colour, and the last object cannot be removed', () => {
  const scene = sceneOf(['id: a, pos: [0, 0, 0]']);
  expect(parseMissionFile(moveToNewSide(scene, 0)).mission.objects[0].side).toBe('green');
  expect(() => removeObject(scene, 0)).toThrow('at least one object');
});

test.each(Object.keys(BUNDLED))('%s keeps its comments and layout', (path) => {
  const scene = parseMissionFile(BUNDLED[path].replaceAll('\n', '\r\n'));
  const there = eastOf(positionOf(scene, { object: 0 }), 700);
  const lines = scene.text.split('\r\n');
  const moved = move(scene, { object: 0 }, there).split('\r\n');
  expect(moved).toHaveLength(lines.length);
  expect([1, 2]).toContain(moved.filter((line, index) => line !== lines[index]).length);

  const added = parseMissionFile(addObject(scene, 0, there));
  expect(commentsIn(added.text)).toEqual(commentsIn(scene.text));
  expect(removeObject(added, scene.mission.objects.length)).toBe(scene.text);
});
