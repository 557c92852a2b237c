import { describe, expect, it } from 'vitest';
import { loadBundledPacks } from '../../cli/io/disk';
import { altitudeOf, degrees, toMap } from '../../math';
import { createLibrary, filesFrom, loosePack, readMission } from '../../pack';
import { makeLink, encodeLink, openLink, openReplay, Run, runSpec, startFileRecorder, startsOf } from '..';
import { measure } from './layout';
import { evenShare } from './starts';
import { conditionText, signedAngle } from './variables';

const bundled = loadBundledPacks();
const library = createLibrary(bundled);

const text = (vary) => `name: Pair
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152 }
time: { hour: 12, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - { id: one, type: "starter:shrike", side: blue, pos: [0, 4000, 9000], heading: 0, speed: 200 }
  - { id: two, type: "starter:shrike", side: blue, pos: [300, 4100, 9000], heading: 0, speed: 200 }
  - { id: foe, type: "starter:shrike", side: red, pos: [0, 4000, 15000], heading: 180, speed: 200 }
triggers: []
vary: ${vary}
`;
const libraryWith = (vary) =>
  createLibrary([...bundled, loosePack('t', filesFrom({ 'pair.yaml': text(vary) }))]);
const startsWith = (vary) => startsOf(libraryWith(vary), 'pair');
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

describe('drawing starts', () => {
  it.each([2, 8, 32])('puts one of the first %i in each part of every range', (count) => {
    for (const stream of upTo(6)) {
      const parts = upTo(count).map((index) => Math.floor(count * evenShare(index, stream)));
      expect(parts.sort((a, b) => a - b)).toEqual(upTo(count));
    }
  });

  it('does not move two variables together', () => {
    const cells = upTo(128).map((index) =>
      [0, 1].map((stream) => Math.floor(4 * evenShare(index, stream))).join(),
    );
    expect(new Set(cells).size).toBe(16);
  });

  // Links and replays store only the number, so this must never change.
  it('gives a numbered start the same values and places in every release', () => {
    const starts = startsWith('null');
    expect(JSON.stringify([starts.valuesOf(7), starts.changesOf(starts.valuesOf(7))])).toMatchInlineSnapshot(
      `"[{"east":-2412,"north":-664,"altitude":2796,"heading":174,"blue.speed":204,"red.speed":224,"fuel":0.89,"range":10509,"bearing":-18,"aspect":-11,"height":1214,"wind":0.3,"wind_from":12},{"wind":{"speed":0.3,"heading":12},"time":{},"objects":[{"pos":[-2411,2796,8336],"heading":174,"speed":204,"fuel":0.89},{"pos":[-2709,2896,8305],"heading":174,"speed":204,"fuel":0.89},{"pos":[1858,1582,-1262],"heading":347,"speed":224,"fuel":0.89}]}]"`,
    );
  });

  it('starts the mission at the values that it drew', () => {
    const starts = startsWith(`
  - { of: blue, altitude: [4000, 6000], heading: [300, 60], speed: [180, 260], fuel: [0.2, 1] }
  - { between: [blue, red], range: [2000, 9000], bearing: [-90, 90], aspect: [90, 270], height: [-900, 900] }
  - { wind: [0, 20], wind_from: [0, 360], hour: [22, 4] }`);
    for (const start of upTo(9).slice(1)) {
      const values = starts.valuesOf(start);
      for (const variable of starts.variables) {
        const { id, kind, min, max } = variable;
        const off = measure(starts.missionAt(values), variable) - values[id];
        const wrapped = kind === 'hour' ? signedAngle(15 * off) : signedAngle(off);
        expect(Math.abs(wrapped), id).toBeLessThan(kind === 'fuel' ? 0.001 : kind === 'range' ? 5 : 1.1);
        expect(values[id] >= min && values[id] <= max, id).toBe(true);
      }
    }
  });

  it('moves and turns a side as one body', () => {
    const starts = startsWith('[{ of: blue, east: [1000, 1000], heading: [90, 90] }]');
    const { anchor, objects } = starts.missionAt(starts.valuesOf(1));
    const places = objects.map(({ position, headingRad }) => {
      const { eastM, northM } = toMap(anchor, position);
      return [eastM / 10, northM / 10, altitudeOf(position), degrees(headingRad)].map(
        (value) => Math.round(value) + 0,
      );
    });
    expect(places).toEqual([
      [100, 900, 4000, 90],
      [100, 870, 4100, 90],
      [0, 1500, 4000, 180],
    ]);
  });

  it('draws none that is underground or stalled, and refuses ranges that hold no other', () => {
    const low = libraryWith('[{ altitude: [0, 2500], speed: [0, 250] }]');
    for (const start of upTo(12)) {
      const { entities, events } = Run.start(low, runSpec('pair', { start })).world;
      expect(events.filter(({ level }) => level === 'warn')).toEqual([]);
      expect(Math.min(...entities.map(({ motion }) => motion.heightM))).toBeGreaterThan(99);
    }
    expect(() => startsWith('[{ of: foe, speed: [0, 20] }]').valuesOf(1)).toThrow(
      /foe would be too slow to fly/,
    );
  });

  it('has a spread for every bundled mission that says nothing', () => {
    for (const { pack, id } of library.missions)
      expect(Object.keys(startsOf(library, `${pack}:${id}`).valuesOf(1)), id).not.toEqual([]);
  });

  it('starts with the fuel that it drew', () => {
    const [{ motion }] = Run.start(libraryWith('[{ fuel: [0.25, 0.25] }]'), runSpec('pair', { start: 1 }))
      .world.entities;
    expect(motion.fuelKg).toBe(motion.fuelCapacityKg / 4);
  });

  it('keeps the start in a link and in a replay', () => {
    const spec = runSpec('starter:duel', { start: 5, seconds: 0.1 });
    const recorder = startFileRecorder(library, spec, 'sortie');
    while (!recorder.run.done) recorder.step();
    expect(openReplay(recorder.finish(), library).spec.start).toBe(5);
    expect(openLink(encodeLink(makeLink(library, spec)), library).spec.start).toBe(5);
  });
});

describe('a faulty vary list', () => {
  it.each([
    ['[{ of: blew, speed: [1, 2] }]', /no object or side "blew". Did you mean "blue"/],
    ['[{ speed: [2, 1] }]', /minimum first/],
    ['[{ range: [1, 2] }]', /needs "between"/],
    ['[{ of: blue, wind: [1, 2] }]', /does not go with "of"/],
    ['[{ wind: [1, 2] }, { wind: [1, 2] }]', /given twice/],
    ['[{ altitud: [1, 2] }]', /altitude/],
    ['[{ fuel: [0, 100] }]', /at most 1/],
  ])('%s is refused at its line', (vary, message) => {
    expect(readMission(text(vary), 'pair.yaml').problems).toMatchObject([
      { line: 13, severity: 'error', message: expect.stringMatching(message) },
    ]);
  });
});

it.each([
  ['height', 'below', -1000, 'it starts more than 1,000 m below its enemy'],
  ['height', 'above', -1000, 'it starts no more than 1,000 m below its enemy'],
  ['height', 'above', 0, 'it starts above its enemy'],
  ['heading', 'at', 360, 'it starts heading north'],
  ['bearing', 'above', 120, 'its enemy starts more than 120° off its nose'],
  ['aspect', 'at', 330, "it starts 30° left of its enemy's nose"],
  ['hour', 'below', 6.5, 'the time is before 06:30'],
])('words %s %s %d', (kind, relation, value, words) => {
  expect(conditionText({ kind, relation, value, who: 'it', whom: 'its enemy', min: 0, max: 1 })).toBe(words);
});
