import { describe, expect, test } from 'vitest';
import { basePack } from '../../../test/outside';
import { baseModel, matchesFigure } from '../../../test/world';
import { degrees, IDENTITY, radians, toBody, ZERO } from '../../math';
import { BUILTIN_TRAINER, type FixedWingDef } from '../../pack';
import { type Controls, NEUTRAL } from '../world/controller';
import { createAirframe, fly, type Impairment } from './airframe';

const SOUND: Impairment = {
  thrustFactor: 1,
  controlFactor: 1,
  leakKgps: 0,
  engineOut: false,
  leftEngineOut: false,
  rightEngineOut: false,
};

/** Holds the controls from level flight at 3,000 m over the pole, in still air, at full dry thrust. */
function hold(
  model: FixedWingDef,
  controls: Partial<Controls>,
  {
    ticks = 60,
    speedMps = 200,
    spin = 0,
    storesKg = 0,
    storesCd = 0,
    damage = {} as Partial<Impairment>,
  } = {},
) {
  const frame = createAirframe(model);
  frame.powerplant.spool = 1;
  const pose = {
    position: { x: 0, y: 3000, z: 0 },
    velocity: { x: speedMps, y: 0, z: 0 },
    orientation: IDENTITY,
  };
  const around = { wind: ZERO, shaking: ZERO, spin, storesKg, storesCd, impairment: { ...SOUND, ...damage } };
  const losses: number[] = [];
  let peakG = 0;
  for (let tick = 0; tick < ticks; tick++) {
    losses.push(fly(frame, pose, { ...NEUTRAL, throttle: 1, ...controls }, around));
    peakG = Math.max(peakG, frame.loadFactor);
  }
  return { ...frame, ...pose, losses, peakG };
}

describe.skipIf(!basePack.present)('the base pack', () => {
  test.each([
    ['f5e', '600.14 3025.23 45.11 201.536 -19.983 -6.137 0.7394 -0.1544 0.1044 1993.30'],
    ['f16a', '584.32 3036.64 88.18 195.498 -28.201 -1.473 1.0823 -0.1832 0.2293 3158.59'],
    ['b1b', '604.03 2987.51 9.07 202.413 -12.783 -2.995 0.3875 -0.0836 -0.0282 120311.27'],
  ])('%s ends three seconds of held controls where the game does', (name, figures) => {
    const end = hold(baseModel(name), { elevator: 0.3, aileron: 0.2, rudder: 0.1 }, { ticks: 180 });
    const vectors = [end.position, toBody(end.orientation, end.velocity), end.rates];
    const values = [...vectors.flatMap(({ x, y, z }) => [x, y, z]), end.fuelKg];
    for (const [place, figure] of figures.split(' ').entries())
      expect(matchesFigure(values[place], figure), `${values[place]} against ${figure}`).toBe(true);
  });

  test.each([
    ['b1b', 76],
    ['t38a', 101],
    ['f5e', 124],
    ['f16a', 356],
    ['mig29a', 471],
    ['mig21bis', 723],
  ])('%s rolls at %d°/s after a second of full aileron', (name, rateDegS) => {
    expect(Math.abs(degrees(hold(baseModel(name), { aileron: 1 }).rates.x) - rateDegS)).toBeLessThan(1);
  });

  test('the limiter lets a snatch overshoot to about 11 g, then holds it near the limit', () => {
    const model = baseModel('f16a');
    const { peakG, loadFactor } = hold(model, { elevator: 1 }, { speedMps: 250, ticks: 150 });
    expect(peakG).toBeCloseTo(11, 0);
    expect(loadFactor).toBeLessThan(model.limits.maxG);
  });

  test.each(['b1b', 't38a', 'f5e', 'mig21bis', 'mig29a'])('full aft stick overstresses %s', (name) => {
    const model = baseModel(name);
    expect(hold(model, { elevator: 1 }, { speedMps: 250, ticks: 300 }).peakG).toBeGreaterThan(
      model.limits.maxG,
    );
  });

  test('a centred stick seeks the angle of attack at which the pitching moment is zero', () => {
    expect(degrees(hold(baseModel('f5e'), {}, { ticks: 400 }).alpha)).toBeCloseTo(0, 0);
    const { cm0, cmAlpha } = baseModel('f16a').moments;
    expect(degrees(-cm0 / cmAlpha)).toBeCloseTo(-3.3, 1);
    expect(degrees(hold(baseModel('f16a'), {}, { ticks: 400 }).alpha)).toBeLessThan(-2);
  });
});

describe('the trainer', () => {
  const trainer = BUILTIN_TRAINER;

  test('pays for overstress once every half second', () => {
    const { losses } = hold(trainer, { elevator: 0.35 }, { speedMps: 280, ticks: 90 });
    const ticks = losses.flatMap((points, tick) => (points > 0 ? [tick] : []));
    expect(ticks).toHaveLength(2);
    expect(ticks[1] - ticks[0]).toBe(30);
    const { loadFactor } = hold(trainer, { elevator: 0.35 }, { speedMps: 280, ticks: ticks[0] + 1 });
    expect(losses[ticks[0]]).toBeCloseTo(6 * (loadFactor - 7));
  });

  test('a limiter keeps the angle of attack under its cap, both ways', () => {
    const limited = { ...trainer, hasFbw: true, limits: { ...trainer.limits, alphaLimitDeg: 8 } };
    for (const elevator of [1, -1]) {
      const alphaDeg = degrees(hold(limited, { elevator }, { speedMps: 120, ticks: 180 }).alpha) * elevator;
      expect(alphaDeg).toBeGreaterThan(6);
      expect(alphaDeg).toBeLessThan(8);
    }
    expect(hold(trainer, { elevator: 1 }, { speedMps: 120 }).stalled).toBe(true);
  });

  test('parts move at their own rates', () => {
    const { gear, flaps, speedbrake } = hold(trainer, { gearDown: true, flaps: 1, speedbrake: 0.5 });
    expect([gear, flaps, speedbrake].map((part) => part.toFixed(3))).toEqual(['0.167', '0.250', '0.500']);
  });

  test('flaps add lift, and stores slow it', () => {
    const flapped = { ...trainer, flaps: { dcl: 0.5, dcd: 0.02, alphaShiftDeg: 1 } };
    expect(hold(flapped, { flaps: 1 }).position.y).toBeGreaterThan(hold(flapped, {}).position.y + 0.5);
    const gain = (stores: object) => hold(trainer, {}, { speedMps: 100, ...stores }).velocity.x - 100;
    expect(gain({ storesKg: 4450 }) / gain({})).toBeCloseTo(0.5, 0);
    expect(gain({ storesCd: 0.02 })).toBeLessThan(gain({}) - 0.3);
  });

  test('the nose swings toward a dead engine', () => {
    expect(hold(trainer, {}, { damage: { rightEngineOut: true } }).sideslip).toBeLessThan(-0.001);
    expect(hold(trainer, {}, { damage: { leftEngineOut: true } }).sideslip).toBeGreaterThan(0.001);
    const both = hold(trainer, {}, { damage: { leftEngineOut: true, rightEngineOut: true } });
    expect(both.velocity).toEqual(hold(trainer, {}, { damage: { engineOut: true } }).velocity);
    expect(both.velocity.x).toBeLessThan(200);
  });

  test('damage scales the inputs and leaks fuel', () => {
    const damaged = hold(trainer, { elevator: 0.2 }, { damage: { controlFactor: 0.5, thrustFactor: 0.4 } });
    expect(damaged.position).toEqual(hold(trainer, { elevator: 0.1, throttle: 0.4 }).position);
    expect(hold(trainer, {}, { damage: { leakKgps: 2 } }).fuelKg).toBeCloseTo(950 - 2.24);
  });

  test('a propeller rolls it against its own turning, and a nozzle helps the elevator', () => {
    const rollOf = (rotation: 'cw' | 'ccw' | 'contra') =>
      hold({ ...trainer, propeller: { rotation, torqueFactor: 0.1, gyroFactor: 0 } }, {}).rates.x;
    expect(rollOf('cw')).toBeLessThan(0);
    expect(rollOf('ccw')).toBeCloseTo(-rollOf('cw'));
    expect(rollOf('contra')).toBeCloseTo(0);
    const vectored = { ...trainer, nozzle: { minRad: -0.3, maxRad: 0.3, slewRadS: radians(60) } };
    const pull = (model: FixedWingDef) => hold(model, { elevator: 0.3 }, { speedMps: 50 }).alpha;
    expect(pull(vectored)).toBeGreaterThan(pull(trainer));
  });

  test("the planet's spin bends a flight over the north pole to the right", () => {
    expect(hold(trainer, {}, { spin: 7.292115e-5, ticks: 1 }).velocity.z * 60).toBeCloseTo(
      2 * 7.292115e-5 * 200,
      6,
    );
  });
});
