import { describe, expect, it } from 'vitest';
import { distance } from '../../src/math';
import { scenario } from '../scenario';

const top = { anchor: { lat: -20, lon: 70 } };

/** Prints an expression on the first tick, with `vector`, `dev` and `pos` to hand. */
function valueOf(expression, more = {}) {
  const lua = `
    local vector, dev = require("vector"), require("dev")
    function compute_control(state) local pos = state.pos print(${expression}) return {} end`;
  return scenario({ objects: [{ lua }], top, ...more }).ticks(1).printed[0];
}

describe('vector', () => {
  it.each([
    ['vector.distance(pos, vector.offset(pos, 300, 400))', 500],
    ['guidance.altitude(vector.offset(pos, 40000, 0, 100))', 3100],
    ['guidance.altitude(vector.at_altitude(pos, 12))', 12],
    ['math.deg(vector.bearing(guidance.body_forward(state.quat), pos))', 90],
    ['vector.bearing(vector.from_bearing(-2, pos), pos)', -2],
    ['vector.distance(pos, vector.from_geodetic(-20, 70, 3000))', 0],
    ['vector.length(vector.level(vector.up(pos), pos))', 0],
    ['math.deg(vector.angle(vector.up(pos), (vector.compass(pos))))', 90],
    ['vector.length(vector.unit(vector.sub(pos, pos)))', 0],
    ['vector.compass({ x = 0, y = 500, z = 0 }).x', 1],
  ])('%s is %d', (expression, expected) => {
    expect(Number(valueOf(expression))).toBeCloseTo(expected, 2);
  });
});

describe('dev', () => {
  const params = { size: 7 };

  it('follows the slider in Sortie', () => {
    expect(valueOf('dev.enabled, dev.param("size", 2, 0, 9)', { params })).toMatch(/^true\t7/);
  });

  it('does nothing in strict mode', () => {
    const calls = 'dev.enabled, dev.param("size", 2, 0, 9), dev.plot("a", 1), dev.mode("m")';
    expect(valueOf(calls, { params, strict: true })).toBe('false\t2\tnil');
  });
});

describe('tracks', () => {
  const lua = `
    local tracks = require("tracks")
    function compute_control(state)
      tracks.update(state)
      local enemy = tracks.nearest(tracks.is_enemy_aircraft)
      if enemy then sortie.point((tracks.predict(enemy))) end
      return {}
    end`;
  const watching = (settings = {}) =>
    scenario({
      top,
      settings,
      objects: [
        { id: 'watcher', type: 'starter:flak', start: 'ground', lua },
        { id: 'target', type: 'starter:tern', side: 'red', ai: 'lua orbit', pos: [-1500, 1500, 1500] },
      ],
    });

  it.each([10, 5, 20])('places a target within a metre between checks, at %d checks a second', (sensorHz) => {
    const flight = watching({ sensorHz }).fly(5);
    let worstM = 0;
    flight.fly(3, () => {
      const [{ at }] = flight.entity('watcher').annotations.shapes;
      worstM = Math.max(worstM, distance(at, flight.entity('target').startPosition));
    });
    expect(worstM).toBeLessThan(1);
  });

  it('does not take the rare news of parked targets for a slow beat', () => {
    const counting = `local tracks, thoughts = require("tracks"), 0
      function compute_control(state, tick)
        for place, due in ipairs({ 30, 150, 186, 240, 330 }) do
          local at = tick == due and require("vector").offset(state.pos, 100 * place, 300, 200)
          if at then world.spawn("builtin:static-target", at, 0, "red") end
        end
        if tracks.update(state) and tick >= 600 then thoughts = thoughts + 1 end
        if tick == 719 then print(#tracks.all, thoughts) end
        return {}
      end`;
    const flight = scenario({ top, objects: [{ type: 'starter:flak', start: 'ground', lua: counting }] }).fly(
      12,
    );
    expect(flight.printed).toEqual(['5\t20']);
  });

  it('holds nothing until the pilot has reacted', () => {
    const flight = watching();
    const watcher = flight.entity('watcher');
    flight.fly(5, () => watcher.sensing.contacts.length > 0).ticks(20);
    expect(watcher.sensing.contacts.map(({ reacted }) => reacted)).toEqual([false]);
    expect(watcher.annotations.shapes).toEqual([]);
  });
});
