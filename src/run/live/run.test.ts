import { describe, expect, it } from 'vitest';
import { scenario } from '../../../test/scenario';
import { UnusableInput } from '..';

const IDLE = 'function compute_control() return {} end';

describe('a run', () => {
  it.each([
    [{ mission: 'duell' }, /no mission "duell".*duel/],
    [{ mission: 'duel', ai: { bleu: 'loiter' } }, /no object "bleu".*blue/],
    [{ mission: 'duel', ai: { blue: 'lua acee' } }, /"acee".*ace/],
    [{ mission: 'duel', ai: { blue: 'pursuit far' } }, /Usage: pursuit/],
    [{ mission: 'duel', seconds: 7201 }, /2 hours/],
    [{ objects: [{ side: 'green' }] }, /scene.yaml:\d+:\d+: error: .*green/],
  ])('refuses %j', (scene, message) => {
    expect(() => scenario(scene)).toThrow(UnusableInput);
    expect(() => scenario(scene)).toThrow(message);
  });

  it("does not let what a script shows or prints change the run's hash", () => {
    const showing =
      'function compute_control(s) print(1) sortie.point(s.pos) sortie.plot("a", 1) sortie.mode("m") return {} end';
    const [plain, shown] = [IDLE, showing].map((lua) => scenario({ objects: [{ lua }] }).ticks(60).run.hash);
    expect(shown).toBe(plain);
  });

  it('keeps 100,000 log lines and counts the rest', () => {
    const { report } = scenario({
      objects: [{ lua: 'function compute_control() for i = 1, 5000 do print(i) end return {} end' }],
    }).ticks(24);
    expect([report.log.length, report.log_dropped]).toEqual([100_000, 20_000]);
  });

  it('tells a script that spawns without end that the world is full, once, and goes on', () => {
    const lua = `local n = 0 function compute_control() for _ = 1, 100 do n = n + 1
      last = world.spawn("builtin:ground-vehicle", { x = n * 40, y = 0, z = 9000 }, 0) end return { throttle = last < 0 and 1 or 0 } end`;
    const flight = scenario({ objects: [{ id: 'me', lua }] }).ticks(30);
    expect(flight.report.log.map(({ text }) => text)).toEqual([
      expect.stringContaining('limit of 2,000 entities'),
    ]);
    expect([flight.world.entities.length, flight.entity('me').controls.throttle]).toEqual([2000, 1]);
  });
});
