import {
  addScaled,
  alongBearing,
  altitudeOf,
  bearingOf,
  clamp,
  G0,
  type Horizon,
  horizonAt,
  length,
  subtract,
  vector,
  type WorldVector,
} from '../../math';
import type { Controller } from '../world/controller';
import type { Entity } from '../world/entity';
import { living, type World } from '../world/world';
import { ANY, type Builtin, type LineArguments, POSITIVE, upTo } from './builtin';
import { BANK } from './guidance';
import { type Command, createDamper, type Damper, errorTo, FLOOR_M, hold, pilotOf, turn } from './laws';

export interface Orbit {
  readonly centre: WorldVector;
  /** Above sea level, whatever the centre's own. */
  readonly altitudeM: number;
  readonly radiusM: number;
  readonly throttle: number;
  /** As seen from above. */
  readonly clockwise: boolean;
}

export const USUAL_ORBIT = { altitudeM: 600, radiusM: 3000, throttle: 0.65, clockwise: true } as const;

/** World XZ as a horizon: seen from +Y, a rising bearing goes clockwise. */
const WORLD_PLANE: Horizon = { east: vector(1, 0, 0), north: vector(0, 0, -1), up: vector(0, 1, 0) };

/** How far round the circle it aims. */
const LOOK_AHEAD = 0.6;
/** It flies at this share of the speed that 45° of bank allows on the circle. */
const SPEED_MARGIN = 0.85;

export function flyOrbit(self: Entity, { stage, tick }: World, damper: Damper, orbit: Orbit): Command {
  const { centre, altitudeM, radiusM, throttle, clockwise } = orbit;
  const speedMps = length(self.velocity);
  const tightestM = (speedMps * speedMps) / (SPEED_MARGIN * SPEED_MARGIN * G0);
  const horizon = stage.rules.worldPlaneLoiter ? WORLD_PLANE : horizonAt(centre);
  const bearing =
    bearingOf(subtract(self.position, centre), horizon) + (clockwise ? LOOK_AHEAD : -LOOK_AHEAD);
  const aim = addScaled(centre, alongBearing(bearing, horizon), Math.max(radiusM, tightestM));

  const wantedMps = clamp(SPEED_MARGIN * Math.sqrt(radiusM * G0), 60, 300);
  const forSpeed = clamp(throttle + 0.01 * (wantedMps - speedMps), 0.05, 1);
  const forClimb = throttle * clamp((altitudeM - altitudeOf(self.position)) / 100, 0, 1);
  return {
    ...turn(self, errorTo(self, aim), BANK.navigation),
    elevator: hold(self, tick, damper, altitudeM),
    throttle: Math.max(forSpeed, forClimb),
  };
}

export function loiter(given: Pick<Orbit, 'centre'> & Partial<Orbit>, label = 'loiter'): Controller {
  const orbit = { ...USUAL_ORBIT, ...given };
  return pilotOf(label, FLOOR_M.navigation, createDamper(), (damper, self, world) =>
    flyOrbit(self, world, damper, orbit),
  );
}

/** The last two arguments of both loiters. */
function readManner(words: LineArguments): Pick<Orbit, 'throttle' | 'clockwise'> {
  return {
    throttle: words.number('throttle', upTo(1), USUAL_ORBIT.throttle),
    clockwise: words.choice('the direction', ['cw', 'ccw'], 'cw') === 'cw',
  };
}

export const LOITER: Builtin = {
  name: 'loiter',
  usage: '[x=0 y=600 z=0 radius=3000 altitude=600 throttle=0.65 cw|ccw]',
  description: 'Orbits a point at a set altitude.',
  create(words) {
    const centre = words.remain ? words.point() : vector(0, 600, 0);
    const radiusM = words.number('radius', POSITIVE, USUAL_ORBIT.radiusM);
    const altitudeM = words.number('altitude', ANY, USUAL_ORBIT.altitudeM);
    return loiter({ centre, radiusM, altitudeM, ...readManner(words) }, words.line);
  },
};

export function dynamicLoiter(label: string, targetId: number, given: Partial<Orbit>): Controller {
  return pilotOf(label, FLOOR_M.navigation, createDamper(), (damper, self, world) => {
    const centre = living(world, targetId)?.position;
    if (!centre) return null;
    return flyOrbit(self, world, damper, {
      ...USUAL_ORBIT,
      ...given,
      centre,
      altitudeM: altitudeOf(centre),
    });
  });
}

export const DYNAMIC_LOITER: Builtin = {
  name: 'dynamic_loiter',
  usage: 'target [radius=3000 throttle=0.65 cw|ccw]',
  description: 'Orbits another entity, at its altitude, wherever it goes.',
  create(words) {
    const { id } = words.target();
    const radiusM = words.number('radius', POSITIVE, USUAL_ORBIT.radiusM);
    return dynamicLoiter(words.line, id, { radiusM, ...readManner(words) });
  },
};
