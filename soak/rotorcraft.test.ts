import { describe, expect, it } from 'vitest';
import { altitudeOf, atAltitude, distance, fromGeodetic, length } from '../src/math';
import { expectMet } from '../test/expectations';
import { scenario } from '../test/scenario';

const STARTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** It hovers at a point 100 m up, and from 110 s on it lands below that. */
const HOVER_AND_LAND = `local hover, vector = require("hover"), require("vector")
local point = vector.from_geodetic(46.5, 152, 120)
function compute_control(state, tick)
  hover.update(state)
  if tick < 110 * 60 then hover.fly_to(point) else hover.land(point) end
  return hover.controls()
end`;

describe.each(['starter:kestrel', 'starter:gnat', 'builtin:helicopter', 'builtin:multirotor'])(
  '%s',
  (type) => {
    it.each(STARTS)('hovers within 2 m of a point and lands there, from start %i', (start) => {
      const flight = scenario({
        start,
        seed: start,
        strict: true,
        objects: [{ id: 'me', type, pos: [0, 300, -200], speed: 20, lua: HOVER_AND_LAND }],
        top: {
          anchor: { lat: 46.5, lon: 152 },
          vary: [
            {
              of: 'me',
              east: [-800, 800],
              north: [-600, 600],
              altitude: [150, 500],
              speed: [0, 50],
              heading: [-180, 180],
              fuel: [0.3, 1],
            },
          ],
        },
      });
      const me = flight.entity('me');
      const point = fromGeodetic({ latDeg: 46.5, lonDeg: 152, altitudeM: 120 });
      let worstM = 0;
      flight.fly(100).fly(9, () => void (worstM = Math.max(worstM, distance(me.position, point))));
      expect(worstM).toBeLessThan(2);
      flight.fly(60);
      expect({ hp: me.hp, onGround: me.motion.onGround }).toEqual({ hp: me.def.maxHp, onGround: true });
      expect(length(me.velocity)).toBeLessThan(0.1);
      expect(distance(me.position, atAltitude(point, altitudeOf(me.position)))).toBeLessThan(3);
    });
  },
);

it.each(STARTS)('a jet launches from the moving carrier and catches the wire, from start %i', (start) => {
  expectMet(scenario({ mission: 'starter:deck', start, seed: start, strict: true }));
});

describe.each(['game', 'published'])('under the rules %s', (rules) => {
  it.each(['pop_up', 'swarm', 'deck'])('%s meets its expectations', (name) => {
    expectMet(scenario({ mission: `starter:${name}`, rules }));
  });
});
