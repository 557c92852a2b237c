import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { basePack } from '../../../test/outside';
import { baseModel, matchesFigure } from '../../../test/world';
import { BUILTIN_TRAINER, type FixedWingDef, readFigures } from '../../pack';
import { checkFigures } from './figures';

function check(model: FixedWingDef, text: string) {
  return checkFigures(model, readFigures(text, 'test.expect.toml').def!);
}

function measure(metric: string, keys = '', model = BUILTIN_TRAINER) {
  return check(model, `[[expect]]\nmetric = "${metric}"\n${keys}`)[0];
}

describe.skipIf(!basePack.present)('the base pack', () => {
  test.each([
    ['f5e', '72 64 1.667 1.640 72.83 55.46 -6.93 -72.76 5.186 8.88 4.16 16.82'],
    ['f16a', '2.061'],
    ['mig21bis', '2.040 1.040 236.5 1.35'],
  ])("%s has the game's figures, and passes", (name, figures) => {
    const path = join(basePack.path, `aircraft/${name}/${name}.expect.toml`);
    const verdicts = check(baseModel(name), readFileSync(path, 'utf8'));
    expect(verdicts).toHaveLength(figures.split(' ').length + 1);
    for (const [row, figure] of figures.split(' ').entries())
      expect(
        matchesFigure(verdicts[row].computed!, figure),
        `${verdicts[row].computed} against ${figure}`,
      ).toBe(true);
    expect(verdicts.filter(({ passed }) => !passed)).toEqual([]);
  });

  test('rates of climb at sea level', () => {
    expect(measure('roc_mps', 'mass_kg = 10329', baseModel('f16a')).computed).toBeCloseTo(238, 0);
    expect(measure('roc_mps', 'mass_kg = 8725', baseModel('mig21bis')).computed).toBeCloseTo(193, 0);
  });
});

test('the stall speed is the first even speed that carries the weight', () => {
  // √(2 · 4450 · 9.80665 / (1.225 · 18.8 · 1.356)) = 52.9
  expect(measure('stall_speed_1g_mps').computed).toBe(54);
  expect(measure('min_level_speed_mps').computed).toBe(54);
  expect(measure('stall_speed_1g_mps', 'payload_kg = 4450').computed).toBe(76);
});

test('the best sustained turn is one turn, seen three ways', () => {
  const [rateDegS, g, speedMps] = ['sustained_turn_deg_s', 'sustained_g', 'corner_speed_mps'].map(
    (metric) => measure(metric).computed!,
  );
  expect(((9.80665 * Math.sqrt(g * g - 1)) / speedMps) * (180 / Math.PI)).toBeCloseTo(rateDegS);
  expect(measure('ps_mps', `mach = ${speedMps / 340.292}\nload_factor = ${g}`).computed).toBeCloseTo(0, 3);
  expect(measure('instant_turn_deg_s').computed).toBeGreaterThan(rateDegS);
});

test('drag shortens the range', () => {
  const clean = measure('specific_range_m_per_kg').computed!;
  expect(clean).toBeGreaterThan(1000);
  expect(measure('specific_range_m_per_kg', 'payload_cd0 = 0.01').computed).toBeLessThan(clean);
});

test('a tolerance is a share of the figure, but for excess power', () => {
  expect(measure('stall_speed_1g_mps', 'expected = 50\ntolerance = 0.1')).toMatchObject({
    passed: true,
    most: 55,
  });
  expect(measure('stall_speed_1g_mps', 'expected = 50').passed).toBe(false);
  expect(measure('ps_mps', 'mach = 0.5\nload_factor = 1\nexpected = 50\ntolerance = 2').most).toBe(52);
});

test.each([
  ['sustained_gee', '', /Did you mean "sustained_g"/],
  ['max_lift_g', '', /needs `mach`/],
  ['ps_mps', 'mach = 0.5', /needs `load_factor`/],
  ['roc_mps', 'altitude_m = 80000', /No speed gives enough lift/],
  ['roc_mps', 'altitude_m = 25000', /cannot hold level flight/],
])('%s with %j fails, and says why', (metric, keys, reason) => {
  expect(measure(metric, keys)).toMatchObject({
    passed: false,
    computed: null,
    reason: expect.stringMatching(reason),
  });
});

test('an aircraft that outruns its max_mach fails, unless a placard holds it back', () => {
  const withLimits = (limits: object) => ({
    ...BUILTIN_TRAINER,
    limits: { ...BUILTIN_TRAINER.limits, ...limits },
  });
  expect(checkFigures(withLimits({ maxMach: 0.5 }), [])).toMatchObject([
    { metric: 'max_mach', passed: false },
  ]);
  expect(checkFigures(withLimits({ maxMach: 0.5, maxKeas: 150 }), [])).toMatchObject([{ passed: true }]);
});
