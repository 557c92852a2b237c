import {
  addScaled,
  alongBearing,
  bearingOf,
  cos,
  dot,
  horizonAt,
  noseOf,
  radians,
  scale,
  sin,
  subtract,
  TICKS_PER_SECOND,
  unit,
  type WorldVector,
} from '../../math';
import { solveGun } from '../weapons/aiming';
import { candidates, designate } from '../weapons/designation';
import { controllerOf, type Controls, NEUTRAL } from '../world/controller';
import { type Builtin, POSITIVE, upTo } from './builtin';

/** The direction to a point, raised if need be to an elevation over the horizon. */
function launchDirection(from: WorldVector, to: WorldVector, minElevation: number): WorldVector {
  const horizon = horizonAt(from);
  const direct = unit(subtract(to, from));
  if (dot(direct, horizon.up) >= sin(minElevation)) return direct;
  const level = alongBearing(bearingOf(direct, horizon), horizon);
  return addScaled(scale(level, cos(minElevation)), horizon.up, sin(minElevation));
}

export const SAM: Builtin = {
  name: 'sam',
  usage: '[range=30000 cone=90 interval=4 elevation=35]',
  description: 'Launches at hostile contacts in front of it, locked or not.',
  create(words) {
    const cone = {
      rangeM: words.number('range', POSITIVE, 30_000),
      halfAngle: radians(words.number('cone', POSITIVE, 90)),
    };
    const intervalTicks = Math.round(words.number('interval', POSITIVE, 4) * TICKS_PER_SECOND);
    const minElevation = radians(words.number('elevation', upTo(89), 35));

    return controllerOf(words.line, { readyTick: 0 }, (launcher, self, world) => {
      const target = designate(candidates(world, self, noseOf(self.orientation)), cone)?.contact;
      if (!target) return NEUTRAL;
      const release = world.tick >= launcher.readyTick;
      // A pulse needs a tick of rest after it, or the next has no edge.
      if (release) launcher.readyTick = world.tick + Math.max(2, intervalTicks);
      const direction = launchDirection(self.position, target.position, minElevation);
      return { ...NEUTRAL, release, launcher: { targetId: target.id, direction } };
    });
  },
};

const FIRING: Controls = { ...NEUTRAL, trigger: true };

export const AAA: Builtin = {
  name: 'aaa',
  usage: '[range=1200 cone=25 muzzle=1000 miss=15]',
  description: 'Fires when a hostile crosses its fixed, level gun.',
  create(words) {
    const cone = {
      rangeM: words.number('range', POSITIVE, 1200),
      halfAngle: radians(words.number('cone', POSITIVE, 25)),
    };
    const muzzleMps = words.number('muzzle', POSITIVE, 1000);
    const allowedMissM = words.number('miss', POSITIVE, 15);

    return controllerOf(words.line, null, (_, self, world) => {
      const target = designate(candidates(world, self, noseOf(self.orientation)), cone);
      const solution = target && solveGun(world, self, target.contact, muzzleMps);
      return solution && solution.rangeM > 1 && solution.missM <= allowedMissM ? FIRING : NEUTRAL;
    });
  },
};
