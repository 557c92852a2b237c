import { expect, test } from 'vitest';
import { scenario } from '../../../test/scenario';
import { runFor, worldOf } from '../../../test/world';
import { attitudeOf, length } from '../../math';
import { describeCommands, runCommand } from './commands';

test('spawn makes a neutral, level aircraft at 120 m/s, flown by its own script', () => {
  const world = worldOf();
  expect(runCommand(world, '  SPAWN test:trainer 5000 900 -1e3 ')).toEqual({
    ok: true,
    text: 'Spawned trainer#1 at index 1.',
  });
  const [, entity] = world.entities;
  expect(entity).toMatchObject({
    faction: 0,
    position: { x: 5000, y: 900, z: -1000 },
    controller: { label: 'lua idle' },
  });
  expect(attitudeOf(entity.orientation, entity.position).pitch).toBeCloseTo(0);
  expect(length(entity.velocity)).toBeCloseTo(120);
});

test.each([
  'spawn test:trainer 0 900 0 --faction 2 --ai waypoint 0 900 9000 --loop',
  'spawn test:trainer 0 900 0 --ai waypoint 0 900 9000 --faction 2 --loop',
])('--ai takes every remaining word but --faction: %s', (line) => {
  const world = worldOf();
  runCommand(world, line);
  expect(world.entities[1]).toMatchObject({
    faction: 2,
    controller: { label: 'waypoint 0 900 9000 --loop' },
  });
});

test('an unknown script cancels a spawn, and a bad built-in line spawns with no controller', () => {
  const world = worldOf();
  expect(runCommand(world, 'spawn test:trainer 0 900 0 --ai lua idel').ok).toBe(false);
  expect(runCommand(world, 'spawn test:trainer 0 900 0 --ai builtin:nobody').ok).toBe(false);
  expect(runCommand(world, 'spawn test:trainer 0 900 0 --ai pursuit').text).toContain('with no controller');
  expect(world.entities).toMatchObject([{}, { controller: null }]);
});

test('tp, detonate, kill, set_weather and set_time do what they say', () => {
  const world = worldOf({ mission: { objects: [{}, {}] } });
  const [a, b] = world.entities;
  for (const line of ['tp 0 0 5000 0', 'detonate 0 5000 25 100 40', 'kill 1', 'set_weather Storm'])
    expect(runCommand(world, line).ok).toBe(true);
  expect(runCommand(world, 'set_time 21.5').text).toBe('The time is now 21:30.');
  expect([a.hp, b.death?.cause, world.weather.preset, world.weather.hour]).toEqual([
    70,
    'removed',
    'storm',
    21.5,
  ]);
});

test('the tower takes orders and reports', () => {
  const world = worldOf({ mission: { anchor: 'home' } });
  expect(runCommand(world, 'atc_status').text).toBe('There is no traffic.');
  runCommand(world, 'atc_hold builtin:airfield on');
  runCommand(world, 'atc_scramble builtin:airfield test:trainer 2');
  runFor(world, 2);
  expect(runCommand(world, 'atc_status builtin:airfield').text).toBe(
    'builtin:airfield: runway free; departures (held): trainer#1, trainer#2; arrivals: none.',
  );
  expect(runCommand(worldOf({ settings: { atc: false } }), 'atc_status')).toEqual({
    ok: false,
    text: 'Air-traffic control is switched off.',
  });
});

test.each([
  ['', 'There is no command "".'],
  ['spwan', 'Did you mean "spawn"?'],
  [
    'spawn test:trainer 0 900',
    '<z> is missing. Usage: spawn <type> <x> <y> <z> [--faction <number>] [--ai <line>]',
  ],
  ['spawn test:trainer 0 900 0 --faction', '--faction needs a value.'],
  ['spawn test:trainer 0 900 0 --faction 1.5', '"1.5" is not a whole number from 0 to 65535.'],
  ['spawn test:trainer 0 900 0 --side red', '"--side" is not expected here.'],
  ['tp 0 NaN 0 0', '"NaN" is not a number'],
  ['tp 0 0 -6371000 0', 'centre of the planet'],
  ['kill 4', 'No living entity has the index 4.'],
  ['kill nobody', 'No living entity has the id "nobody".'],
  ['kill 0 0', '"0" is not expected here.'],
  ['set_time 25', 'from 0 to 24'],
  ['set_weather hail', 'not one of clear, partly_cloudy'],
  ['atc_hold builtin:airfeld on', 'Did you mean "builtin:airfield"?'],
  ['atc_scramble builtin:airfield builtin:aaa', 'is not an aircraft'],
  ['atc_scramble builtin:airfield test:trainer 65', 'from 1 to 64'],
])('%j is refused, and changes nothing', (line, text) => {
  const world = worldOf();
  const before = world.events.length;
  expect(runCommand(world, line)).toEqual({ ok: false, text: expect.stringContaining(text) });
  expect(world.events).toHaveLength(before);
});

test('every command is described as plain data, with its choices, and listed by help', () => {
  const world = worldOf();
  const help = structuredClone(describeCommands(world.stage));
  const [airport, type] = help.find(({ name }) => name === 'atc_scramble')!.parameters;
  expect(airport.choices).toContain('builtin:airfield');
  expect(type.choices).toContain('test:trainer');
  for (const { usage } of help) expect(runCommand(world, 'help').text).toContain(usage);
});

test('spawn --ai takes a script of any pack, as pack:name', () => {
  const { world } = scenario({ mission: 'starter:sandbox' });
  expect(runCommand(world, 'spawn starter:tern 0 900 0 --ai lua tasks:bot_alone').ok).toBe(true);
  expect(world.entities.at(-1).controller.label).toBe('lua tasks:bot_alone');
  expect(runCommand(world, 'spawn starter:tern 0 900 0 --ai lua tasks:nobody').ok).toBe(false);
});

test("takes an object's id from a person, but not from a trigger or in a replay of the first release", () => {
  const objects = [{ id: 'student' }];
  const inputs = [{ tick: 0, kind: 'command', line: 'kill student' }] as const;
  const scenes = [
    { objects, inputs },
    { objects, inputs, version1: true },
    { objects, top: { triggers: [{ on: 'mission_start', do: 'kill student' }] } },
  ];
  const deaths = scenes.map((scene) => scenario(scene).fly(0.1).entity('student').death?.cause);
  expect(deaths).toEqual(['removed', undefined, undefined]);
});
