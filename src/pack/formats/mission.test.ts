import { describe, expect, it } from 'vitest';
import { MISSION, problemsOf } from '../../../test/pack-text';
import { toGeodetic } from '../../math';
import { readMission } from './mission';

const read = (text) => readMission(text, 'missions/m.yaml');
const withKeys = (...keys) => MISSION.replace('heading: 90', ['heading: 90', ...keys].join('\n    '));
const messages = (text) =>
  read(text)
    .problems.map(({ severity, message }) => `${severity} ${message}`)
    .join('\n');

describe('positions', () => {
  it.each([
    ['[0, 569.6, 0]', [-4657094.44, -2603503.86, -2171253.87]],
    ['[10000, 3000, 20000]', [-4652343.28, -2585948.7, -2158000.15]],
  ])('%s at home', (pos, [x, y, z]) => {
    const { position } = read(`anchor: home\n${MISSION.replace('[0, 1000, 0]', pos)}`).def!.objects[0];
    expect(position).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y), z: expect.closeTo(z) });
  });

  it('are raw without an anchor, and yield to alt, lat and lon', () => {
    expect(read(withKeys('alt: 50')).def!.objects[0].position).toEqual({ x: 0, y: 50, z: 0 });
    expect(toGeodetic(read(withKeys('lat: 10', 'lon: 20')).def!.objects[0].position)).toEqual({
      latDeg: expect.closeTo(10),
      lonDeg: expect.closeTo(20),
      altitudeM: expect.closeTo(1000),
    });
  });
});

it('fills in defaults, and counts null as absent', () => {
  expect(read(`weather:\n${withKeys('speed: ~')}`).def).toMatchObject({
    id: 'm',
    weather: 'clear',
    timeScale: 10,
    objects: [{ speedMps: 120, start: 'air', player: false }],
    triggers: [{ condition: { kind: 'timer', seconds: 60 }, source: { line: 17 } }],
  });
  expect(read(withKeys('start: ground', 'speed: 90')).def!.objects[0].speedMps).toBe(0);
});

it('reads every way to empty a station, and a skill as a range', () => {
  const [object] = read(withKeys('loadout: [A:b, ~, "~", "-", ""]', 'crew: { skill: 0.3 }')).def!.objects;
  expect(object.loadout).toEqual(['a:b', null, null, null, null]);
  expect(object.crew?.skill).toEqual({ min: 0.3, max: 0.3 });
});

it('reports all its errors together', () => {
  const text = MISSION.replace('name: Test\n', '')
    .replace('side: blue', 'side: bleu')
    .replace('timer(60)', 'destroy(on)');
  expect(messages(text).split('\n')).toEqual([
    'error "name" is required.',
    'error The mission has no side "bleu". Did you mean "blue"?',
    'error The mission has no object "on". Did you mean "one"?',
  ]);
});

const zone = (keys) => `${MISSION}airspace_zones: [{ id: z, owner: red, ${keys} }]\n`;

it.each([
  [MISSION.replace('timer(60)', 'timer()'), /^error Write timer\(seconds\)/],
  [MISSION.replace('timer(60)', 'destroy((one))'), /^error Write destroy\(id\)/],
  [MISSION.replace('timer(60)', 'destroyed(one)'), /^warning .* never fires.* Did you mean "destroy"/],
  [MISSION.replace('[blue, red]', '[blue, blue]'), /^error The id "blue" is used twice/],
  [MISSION.replace('red]', '{ id: red, allies: [green] }]'), /^error The mission has no side "green"/],
  [`anchor: Home\n${MISSION}`, /^error "anchor" must be home, or/],
  [withKeys('lat: 1'), /^error Give both lat and lon/],
  [withKeys('player: true', 'ai: loiter'), /^warning "ai" is ignored on a player slot/],
  [withKeys('crew: { seats: [{ skill: 1 }] }'), /^error .* exactly one of seat and role/],
  [zone('type: circle'), /^error A circle needs/],
  [
    `anchor: home\n${zone('type: circle, center: [0, 0, 0], radius: 1')}`,
    /^error .* both an anchor and airspace_zones/,
  ],
  [zone('type: polygon, vertices: [[0, 0], [4, 0], [1, 1], [0, 4]]'), /^error .* convex/],
  [zone('type: polygon, vertices: [[0, 10], [6, -8], [-10, 3], [10, 3], [-6, -8]]'), /^error .* convex/],
  [zone('type: polygon, vertices: [[0, 0], [0, 4], [2, 4], [4, 4], [4, 0], [0, 0]]'), /^$/],
  ['story: []', /^note This is a campaign/],
])('rule %#', (text, problem) => expect(messages(text)).toMatch(problem));

it('warns of a store that its station does not take', () => {
  expect(problemsOf({ 'missions/m.yaml': withKeys('loadout: [~, builtin:bomb]') })).toEqual([
    expect.stringMatching(/:13:18 warning Station 1 .* takes builtin:ir-missile; not builtin:bomb/),
  ]);
});
