import {
  addScaled,
  alongBearing,
  altitudeOf,
  atAltitude,
  cbrt,
  clamp,
  distance,
  dot,
  G0,
  horizonAt,
  length,
  limit,
  pitchOf,
  radians,
  upAt,
  type WorldVector,
} from '../../math';
import { type Controller, controllerOf, NEUTRAL } from '../world/controller';
import type { Entity } from '../world/entity';
import { addEntity } from '../world/spawn';
import type { World } from '../world/world';
import { DEFAULT_FIT, setController } from './assign';
import { type Bounds, type Builtin, NOT_NEGATIVE, WHOLE } from './builtin';
import { bankToTurnAileron } from './guidance';
import { errorTo } from './laws';

const MAX_COPIES = 64;
const COPIES: Bounds = {
  text: `a whole number from 0 to ${MAX_COPIES}`,
  allows: (value) => WHOLE.allows(value) && value <= MAX_COPIES,
};

/** How far ahead it would come down to the goal's altitude, with no air and no more thrust. */
function vacuumRangeM({ position, velocity }: Entity, goal: WorldVector): number {
  const up = upAt(position);
  const climbMps = dot(velocity, up);
  const dropM = altitudeOf(position) - altitudeOf(goal);
  const fallS = (climbMps + Math.sqrt(Math.max(0, climbMps * climbMps + 2 * G0 * dropM))) / G0;
  return length(addScaled(velocity, up, -climbMps)) * Math.max(0, fallS);
}

/** Steepens from 45° as the arc comes to reach the goal, so that further thrust adds height and not range. */
function wantedPitch(self: Entity, goal: WorldVector): number {
  const toGoM = distance(atAltitude(self.position, altitudeOf(goal)), goal);
  const reach = vacuumRangeM(self, goal) / Math.max(1, toGoM);
  return radians(45 + 43 * cbrt(Math.min(reach, 1)) + 30 * clamp(reach - 1, 0, 1));
}

/** Each copy goes for its own point on a ring about the goal, from the same point on a small ring, so no paths cross. */
function fanOut(world: World, self: Entity, goal: WorldVector, copies: number, spreadM: number): void {
  const { def, faction, orientation, velocity } = self;
  if (world.stage.rules.ballisticGuidance) {
    for (let number = 0; number < copies; number++) {
      const copy = addEntity(world, { def, faction: 0, position: self.position, orientation });
      if (copy) setController(world, copy, ballistic('ballistic', goal, 0, 0), DEFAULT_FIT);
    }
    return;
  }
  const clearM = def.collisionRadiusM * Math.max(8, copies);
  for (let number = 0; number < copies; number++) {
    const bearing = (2 * Math.PI * number) / copies;
    const ringPoint = (centre: WorldVector, radiusM: number): WorldVector =>
      addScaled(centre, alongBearing(bearing, horizonAt(centre)), radiusM);
    const copy = addEntity(world, { def, faction, position: ringPoint(self.position, clearM), orientation });
    if (!copy) return;
    setController(world, copy, ballistic('ballistic', ringPoint(goal, spreadM), 0, 0), DEFAULT_FIT);
    copy.velocity = velocity;
  }
}

function ballistic(label: string, goal: WorldVector, copies: number, spreadM: number): Controller {
  return controllerOf(label, { rising: false, copies }, (stage, self, world) => {
    const up = upAt(self.position);
    const climbMps = dot(self.velocity, up);
    if (stage.rising && climbMps <= 0) {
      fanOut(world, self, goal, stage.copies, spreadM);
      stage.copies = 0;
    }
    // A level start ripples about zero before it climbs, which is no apogee.
    stage.rising ||= climbMps > 1;
    // The rudder of a ballistic type works the other way.
    const { rules, isVersion1 } = world.stage;
    const reversed = self.def.flightModel?.kind === 'ballistic' && !rules.ballisticGuidance && !isVersion1;
    return {
      ...NEUTRAL,
      throttle: 1,
      rudder: (reversed ? -1 : 1) * bankToTurnAileron(errorTo(self, goal)),
      elevator: limit(2 * (wantedPitch(self, goal) - pitchOf(self.orientation, up)), 1),
    };
  });
}

export const BALLISTIC: Builtin = {
  name: 'ballistic',
  usage: 'x y z [mirv=0 spread=2000]',
  description: 'Lofts toward a point under full thrust, and may split into copies at the top.',
  create: (words) =>
    ballistic(
      words.line,
      words.point(),
      words.number('mirv', COPIES, 0),
      words.number('spread', NOT_NEGATIVE, 2000),
    ),
};
