import { describe, expect, it } from 'vitest';
import { idOf, momentAt, record, strokesOf } from '../../../test/viewing';
import { altitudeOf, angleBetween, distance, radians, subtract } from '../../math';
import { CAMERAS } from '../state/screen';
import { adjustmentOf } from './cameras/camera';
import { beatAt } from './cameras/director';
import { casualties, presenceOf, wreckPath } from './core/entities';
import { ghost } from './overlays/ghost';
import { names } from './overlays/names';
import { trails } from './overlays/trails';
import { entityAt, groundAt } from './picking';

const DURATION = 900;
const GUNNER = 'function compute_control() return { throttle = 1, trigger = true } end';
const CRUISER = 'function compute_control() return { throttle = 1 } end';
const LOOPER = 'function compute_control() return { throttle = 1, afterburner = true, elevator = 0.6 } end';

/** One aircraft guns another down from behind, while a third loops. */
const scene = {
  top: { anchor: { lat: 10, lon: 10 } },
  objects: [
    { id: 'gunner', lua: GUNNER, pos: [0, 3000, 0] },
    { id: 'victim', side: 'red', lua: CRUISER, pos: [90, 3000, 0] },
    { id: 'looper', lua: LOOPER, pos: [0, 3000, 4000], speed: 300 },
  ],
};
const { recording } = record(scene, DURATION);
const [gunner, victim, looper] = scene.objects.map(({ id }) => idOf(recording, id));
const [casualty] = casualties(recording, DURATION, Infinity);

describe('a picture', () => {
  it.each(CAMERAS)(
    'from the %s camera is the same however the playhead came to it, and all finite',
    (camera) => {
      const ticks = [0, 40.5, casualty.death.tick, casualty.death.tick + 20.25, 600, DURATION - 1];
      const picture = (tick) => {
        const moment = momentAt(recording, tick, { camera, selectedId: gunner });
        return JSON.stringify([moment.lens, strokesOf(moment)], (key, value) => {
          if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
          return value;
        });
      };
      const forward = ticks.map(picture);
      expect(new Set(forward).size).toBe(ticks.length);
      expect(ticks.toReversed().map(picture).reverse()).toEqual(forward);
    },
  );

  it('keeps an aircraft 30 km away large enough to read, and one close by at its true size', () => {
    const shown = (zoom) => {
      const moment = momentAt(recording, 0, { camera: 'orbit', selectedId: gunner, pose: { zoom } });
      return presenceOf(moment, moment.focus.info, moment.focus, 3000);
    };
    expect(shown(Math.log2(30_000 / 1600)).radiusPx).toBeGreaterThan(10);
    expect(shown(-5)).toMatchObject({ scale: 1, wash: 0 });
  });

  it('shows an earlier flight only where it differs', () => {
    const changed = { ...scene, objects: scene.objects.with(2, { ...scene.objects[2], lua: GUNNER }) };
    const moment = momentAt(recording, 200, { ghost: record(changed, 240).recording });
    expect(strokesOf(moment, ghost.draw).figure.map(([{ info }]) => info.name)).toEqual(['looper']);
  });

  it('captions every craft of a few, and only the nearest of a crowd', () => {
    const lua = `function compute_control() sortie.mode('cruise') return {} end`;
    const captioned = (count) => {
      const objects = Array.from({ length: count }, (_, place) => ({ lua, pos: [0, 3000, 200 * place] }));
      const moment = momentAt(record({ ...scene, objects }, 2).recording, 1, { camera: 'map' });
      const { label } = strokesOf(moment, names.draw);
      return [label.length, label.filter(([, { details }]) => details.length > 0).length];
    };
    expect([8, 14].map(captioned)).toEqual([
      [8, 8],
      [14, 12],
    ]);
  });

  it('lets a wreck fall from where it died to the ground', () => {
    const path = wreckPath(momentAt(recording, 0, { groundM: () => 700 }), casualty);
    expect(distance(path.at(0), recording.poseAt(victim, casualty.death.tick).position)).toBeLessThan(0.01);
    expect(altitudeOf(path.at(path.fallS - 0.05))).toBeCloseTo(700, -1.3);
    expect(altitudeOf(path.at(1000))).toBeCloseTo(700, 3);
  });
});

describe('cameras', () => {
  it('chase through the vertical without a jump', () => {
    const lenses = Array.from(
      { length: DURATION / 3 },
      (_, step) => momentAt(recording, 3 * step, { selectedId: looper }).lens,
    );
    const pitches = lenses.map((_, step) => recording.valueAt(looper, 'pitch', 3 * step));
    expect(Math.max(...pitches)).toBeGreaterThan(85);
    for (let step = 1; step < lenses.length; step++)
      expect(angleBetween(lenses[step - 1].right, lenses[step].right)).toBeLessThan(0.12);
  });

  it('stay above the ground', () => {
    const { lens } = momentAt(recording, 0, {
      selectedId: gunner,
      pose: { pitch: 1.2, zoom: 4 },
      groundM: () => 2950,
    });
    expect(altitudeOf(lens.eye)).toBeGreaterThan(2950);
  });

  it('do not adopt a newcomer that takes the index of the craft they followed', () => {
    const command = (tick, line) => ({ tick, kind: 'command', line });
    const inputs = [command(300, 'kill 0'), command(301, 'spawn builtin:debug-entity 9000 3000 9000')];
    const { recording } = record({ objects: [{ id: 'first', ai: 'lua straight' }], inputs }, 420);
    const [first, newcomer] = recording.entities.values();
    expect(newcomer.index).toBe(first.index);
    const lastSeen = recording.poseAt(first.id, 299).position;
    for (const camera of ['chase', 'cockpit', 'orbit', 'map']) {
      const [before, after, rewound] = [299, 400, 0].map((tick) =>
        momentAt(recording, tick, { camera, selectedId: first.id }),
      );
      expect([before, after, rewound].map(({ focus }) => focus?.info.name)).toEqual([
        'first',
        undefined,
        'first',
      ]);
      const { x, y } = after.lens.project(lastSeen);
      expect(Math.hypot(x - 500, y - 300)).toBeLessThan(100);
    }
  });

  it('take no harm from a pose that a link has mangled', () => {
    expect(adjustmentOf({ yaw: NaN, pitch: 1e99, zoom: '<b>', eastM: -Infinity })).toEqual({
      yaw: 0,
      pitch: 1.9,
      zoom: 0,
      eastM: -2e6,
      northM: 0,
    });
  });

  it('as director, are on the victim before it dies, then go to its killer', () => {
    const beat = (tick) => beatAt(momentAt(recording, tick, { selectedId: victim }));
    expect(casualty.death).toMatchObject({ cause: 'gun', by: gunner });
    expect(beat(casualty.death.tick - 5)).toMatchObject({ kind: 'kill', hero: { id: victim } });
    expect(beat(casualty.death.tick + 400).hero.id).toBe(gunner);
  });

  it('as director, always have their subject on the screen', () => {
    for (let tick = 0; tick < DURATION; tick += 7) {
      const moment = momentAt(recording, tick, { camera: 'director', selectedId: looper });
      const subject = moment.frame.entity(beatAt(moment).hero.id);
      if (subject) expect(moment.lens.spot(subject.position)).not.toBeNull();
    }
  });
});

describe('pointing', () => {
  const hills = (point) => 600 + 400 * Math.sin(point.x / 900);

  it.each(['orbit', 'map'])(
    'finds the ground under a pixel of the %s camera, and the pixel again',
    (camera) => {
      const moment = momentAt(recording, 0, { camera, selectedId: gunner, groundM: hills });
      for (const pixel of [
        { x: 500, y: 300 },
        { x: 20, y: 580 },
        { x: 930, y: 220 },
      ]) {
        for (const altitudeM of [undefined, 2000]) {
          const point = groundAt(moment, pixel, altitudeM);
          expect(altitudeOf(point)).toBeCloseTo(altitudeM ?? hills(point), 1);
          expect(moment.lens.project(point)).toEqual({
            x: expect.closeTo(pixel.x, 1),
            y: expect.closeTo(pixel.y, 1),
          });
        }
      }
    },
  );

  it('finds no ground in the sky', () => {
    expect(
      groundAt(momentAt(recording, 0, { camera: 'cockpit', selectedId: gunner }), { x: 500, y: 50 }),
    ).toBeNull();
  });

  it('picks the entity under a pixel', () => {
    const moment = momentAt(recording, 0, { camera: 'map', selectedId: gunner });
    const { x, y } = moment.lens.project(moment.frame.entity(looper).position);
    expect(entityAt(moment, { x: x + 8, y }).info.id).toBe(looper);
    expect(entityAt(moment, { x: x + 60, y })).toBeNull();
  });
});

it('draws a ship afloat, and a jet with its belly above the deck', () => {
  const flight = record({ mission: 'starter:deck' }, 30).recording;
  const moment = momentAt(flight, 20);
  const [ship, jet] = ['carrier', 'jet'].map((name) => {
    const entity = moment.frame.entity(idOf(flight, name));
    return presenceOf(moment, entity.info, entity, entity.value('height'));
  });
  expect(jet.bellyM).toBeGreaterThan(0);
  expect(altitudeOf(ship.position)).toBeCloseTo(0);
  expect(altitudeOf(jet.position) - jet.bellyM).toBeCloseTo(20);
});

it('draws a trail with no kink near the camera', () => {
  const moment = momentAt(recording, 300, { selectedId: looper });
  const pieces = strokesOf(moment, trails.draw)
    .line.filter((ends) => ends.slice(0, 2).every((end) => distance(end, moment.lens.eye) < 300))
    .map(([from, to]) => subtract(to, from));
  expect(pieces.length).toBeGreaterThan(10);
  const bends = pieces.slice(1).map((piece, place) => angleBetween(piece, pieces[place]));
  expect(Math.max(...bends)).toBeLessThan(radians(1));
});
