import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { altitudeOf, atAltitude, cos, distance, fromGeodetic, length, radians, sin } from '../src/math';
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

/** The carrier's place, course and speed, which a `vary` list cannot change without leaving the jet behind. */
function deckFrom(start) {
  const mission = parse(readFileSync('packs/starter/missions/deck.yaml', 'utf8'));
  const [carrier, jet] = mission.objects;
  const [heading, speed] = [36 * start, 4 + ((7 * start) % 10) / 2];
  // Open sea: the pilot knows nothing of islands.
  const [east, north] = [-15_000 + 1000 * start, -120_000];
  const ahead = [40 * sin(radians(heading)), 40 * cos(radians(heading))];
  Object.assign(carrier, { heading, speed, pos: [east, 0, north] });
  Object.assign(jet, { heading, pos: [east + ahead[0], 20, north + ahead[1]] });
  const captain = readFileSync('packs/starter/ai/deck_captain.lua', 'utf8');
  return {
    'missions/deck.yaml': stringify(mission),
    'ai/deck_captain.lua': captain.replace('THROTTLE = 0.25', `THROTTLE = ${(speed / 16) ** 2}`),
  };
}

it.each(STARTS)('a jet launches from the moving carrier and catches the wire, from start %i', (start) => {
  const flight = scenario({ mission: 'test:deck', files: deckFrom(start), start, seed: start, strict: true });
  const { outcome, events } = flight.fly().report;
  expect([outcome, events.filter(({ kind }) => kind === 'hit')]).toEqual(['success', []]);
});

describe.each(['game', 'published'])('under the rules %s', (rules) => {
  it.each(['pop_up', 'swarm', 'deck'])('%s meets its expectations', (name) => {
    expectMet(scenario({ mission: `starter:${name}`, rules }));
  });
});
