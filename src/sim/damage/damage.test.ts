import { describe, expect, test } from 'vitest';
import { entityFile, pointAt, range } from '../../../test/range';
import { eventsOf, runFor } from '../../../test/world';
import { METRES_PER_FOOT, noseOf, scale, vector } from '../../math';
import { blastDamage, detonate } from './blast';
import { exposure, heal, hurt } from './damage';

const LEVELS = {
  light: { hp_fraction: 0.7, thrust_factor: 0.9 },
  heavy: { hp_fraction: 0.4, control_factor: 0.6 },
  critical: { hp_fraction: 0.15, thrust_factor: 0.3, control_factor: 0.4 },
};

function victim(subsystems = {}, rest = {}) {
  const files = entityFile('victim', [], { damage: { ...LEVELS, subsystems } });
  const { world, craft } = range([{ type: 'test:victim', pos: [0, 3000, 0], ...rest }], { files });
  const [self] = craft;
  return {
    world,
    self,
    take: (points, hit) => hurt(world, self, { points, cause: 'gun', by: null, ...hit }),
  };
}

test("each level begins at its fraction, and only the current level's factors apply", () => {
  const { self, take } = victim();
  const after = (points) => (
    take(points),
    [self.damage.level, self.damage.thrustFactor, self.damage.controlFactor]
  );
  expect([29, 1, 30, 25].map(after)).toEqual([
    [0, 1, 1],
    [1, 0.9, 1],
    [2, 1, 0.6],
    [3, 0.3, 0.4],
  ]);
  take(500, { by: 7 });
  take(500, { by: 8 });
  expect(self).toMatchObject({ hp: 0, damage: { level: 4 }, death: { cause: 'gun', by: 7 } });
});

describe('subsystems', () => {
  test.each([
    ['engine', { engineOut: true }],
    ['engine_left', { leftEngineOut: true, rightEngineOut: false }],
    ['engine_right', { rightEngineOut: true, leftEngineOut: false }],
    ['controls', { controlFactor: 0.4 }],
    ['hydraulics', { controlFactor: 0.5 }],
    ['fuel', { leakKgps: 2 }],
  ])('losing %s has its effect until a repair', (name, effect) => {
    const { world, self, take } = victim({ [name]: { hp: 10 } });
    take(6);
    expect(self.damage).not.toMatchObject(effect);
    take(6);
    expect(self).toMatchObject({ hp: 88, damage: effect });
    heal(world, self);
    expect(self.damage).not.toMatchObject(effect);
  });

  test('crashes and over-g reach none', () => {
    const { self, take } = victim({ engine: { hp: 1 } });
    for (const cause of ['terrain', 'over-g']) take(5, { cause });
    expect(self.damage.engineOut).toBe(false);
  });

  test('the direction of the harm biases the draw', () => {
    const forwardAndLeft = vector(0.8, 0, -0.6);
    const names = ['engine_left', 'engine_right', 'engine', 'controls', 'avionics', 'fuel'];
    expect(names.map((name) => exposure(name, forwardAndLeft))).toEqual([3, 1.2, 2, 1, 0.5, 1.3]);

    const engineShare = (sense) => {
      const { world, self, take } = victim({ engine: { hp: 10 }, avionics: { hp: 10 } });
      for (; world.tick < 1000; world.tick++)
        take(0.001, { direction: scale(noseOf(self.orientation), sense) });
      return 10 - self.damage.parts.find(({ name }) => name === 'engine').hp;
    };
    expect(engineShare(1)).toBeCloseTo(2 / 2.5, 1);
    expect(engineShare(-1)).toBeCloseTo(0.6 / 3.1, 1);
  });
});

describe('blast', () => {
  test('an AIM-9P does 33.8 at 4 m and 7.5 at the limit of its fuze', () => {
    const warhead = { damage: 60, radiusM: 30 * METRES_PER_FOOT };
    expect([4, 8, 10].map((metres) => blastDamage(warhead, metres).toFixed(1))).toEqual([
      '33.8',
      '7.5',
      '0.0',
    ]);
  });

  test('a nuclear one fails avionics out to four radii', () => {
    const { world, craft } = range([500, 3900, 4100].map((eastM) => ({ pos: [eastM, 3000, 0] })));
    detonate(world, { position: pointAt(0, 3000, 0), radiusM: 1000, damage: 400, nuclear: true });
    expect(craft[0].death).toMatchObject({ cause: 'blast', by: null });
    expect(craft.slice(1).map(({ hp, sensing }) => [hp, sensing.emitting])).toEqual([
      [100, false],
      [100, true],
    ]);
  });

  test('with friendly fire off, only harm to oneself gets through', () => {
    const { self, take } = victim();
    take(10, { by: 99, faction: self.faction });
    take(3, { by: self.id, faction: self.faction });
    expect(self.hp).toBe(97);
  });
});

describe('collisions', () => {
  function meet(speedMps, { northM = 0, settings = {}, type = 'test:trainer' } = {}) {
    const { world, craft } = range(
      [
        { pos: [0, 3000, 0], rail: speedMps },
        { type, pos: [50, 3000, northM], side: 'blue', rail: 0 },
      ],
      { settings },
    );
    runFor(world, 6, () => eventsOf(world, 'hit').length > 0);
    return craft;
  }

  test('both take 5 points for each m/s above 6, friends or not, and nobody is credited', () => {
    expect(meet(10).map(({ hp }) => Math.round(hp))).toEqual([80, 80]);
    expect(meet(200).map(({ death }) => death)).toMatchObject(
      Array(2).fill({ cause: 'collision', by: null }),
    );
  });

  test('the sum of the radii decides, and crash damage can be switched off', () => {
    expect(meet(200, { northM: 17 })[0].hp).toBe(100);
    expect(meet(200, { northM: 50, type: 'builtin:naval-vessel' })[0].hp).toBe(0);
    expect(meet(200, { settings: { crashDamage: false } })[0].hp).toBe(100);
  });
});
