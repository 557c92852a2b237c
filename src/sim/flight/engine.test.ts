import { expect, test } from 'vitest';
import { BUILTIN_TRAINER, type Engine } from '../../pack';
import { fuelFlowKgS, idlePowerplant, runEngines } from './engine';

const flat = (newtons: number) => ({ rows: [0, 1], columns: [0, 1], values: Array(4).fill(newtons) });

function rig(changes: Partial<Engine>) {
  const engine = { ...BUILTIN_TRAINER.engine, milThrust: flat(100), spoolTimeS: 0, ...changes };
  const plant = idlePowerplant();
  const run = (
    { throttle = 1, afterburner = false, fuelKg = 1, ...intake } = {} as Record<string, number | boolean>,
  ) =>
    runEngines({ ...BUILTIN_TRAINER, engine }, plant, +throttle, !!afterburner, +fuelKg, {
      airspeedMps: 200,
      mach: 0.6,
      altitudeM: 0,
      alphaDeg: 0,
      ...intake,
    });
  return { run, flow: () => fuelFlowKgS(engine, plant) };
}

test('thrust lags the throttle by the spool time', () => {
  const { run } = rig({ spoolTimeS: 4 });
  expect(Array.from({ length: 240 }, () => run()).at(-1)).toBeCloseTo(63.3, 1);
});

test('thrust and fuel flow run from idle to military', () => {
  const { run, flow } = rig({ idleThrust: flat(-20) });
  expect(run({ throttle: 0.25 })).toBe(10);
  expect(flow()).toBeCloseTo(0.035 + 0.25 * 0.205);
});

test('the afterburner ignores the throttle, and needs a table', () => {
  const { run, flow } = rig({ abThrust: flat(180), abFlowKgS: 3, spoolTimeS: 4 });
  expect(run({ throttle: 0, afterburner: true })).toBe(180);
  expect(flow()).toBe(3);
  expect(rig({}).run({ afterburner: true })).toBe(100);
});

test('the afterburner lights inside its gates and goes out outside them', () => {
  const { run } = rig({ abThrust: flat(180), abMinMach: 0.5, abMaxAltitudeM: 10_000 });
  expect([0.51, 0.53, 0.49, 0.47].map((mach) => run({ afterburner: true, mach }))).toEqual([
    100, 180, 180, 100,
  ]);
  expect([9800, 9600, 10_200, 10_400].map((altitudeM) => run({ afterburner: true, altitudeM }))).toEqual([
    100, 180, 180, 100,
  ]);
});

test('a flameout lasts until there is fuel, speed and air', () => {
  const { run } = rig({ flameoutAltitudeM: 10_000 });
  expect([10_001, 9600, 9500].map((altitudeM) => run({ altitudeM }))).toEqual([0, 0, 100]);
  expect([run({ fuelKg: 0 }), run({ airspeedMps: 59 }), run({ airspeedMps: 60 })]).toEqual([0, 0, 100]);
});

test('a surge clears two seconds after the air comes back', () => {
  const { run } = rig({ compressorStall: true });
  expect([run({ alphaDeg: 19 }), run({ alphaDeg: 21, throttle: 0.5 }), run({ alphaDeg: 21 })]).toEqual([
    100, 50, 0,
  ]);
  expect(Array.from({ length: 200 }, () => run()).indexOf(100) + 1).toBe(120);
});
