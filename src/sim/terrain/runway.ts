import {
  addScaled,
  alongBearing,
  clamp,
  cross,
  dot,
  EARTH_RADIUS_M,
  fromGeodetic,
  horizonAt,
  hypot,
  type WorldVector,
} from '../../math';
import type { AirportDef, RunwayDef } from '../../pack';

/** A runway in its place. `along`, `right` and `up` are its unit axes. */
export interface Runway extends RunwayDef {
  readonly elevationM: number;
  readonly centre: WorldVector;
  /** The end at which landings and takeoffs begin. */
  readonly threshold: WorldVector;
  readonly along: WorldVector;
  readonly right: WorldVector;
  readonly up: WorldVector;
  /** It leaves alone all ground whose direction has a smaller dot product with `up`. */
  readonly reachCosine: number;
}

/** An airport with its elevation settled. It is frozen, as are its runways. */
export interface Airport extends AirportDef {
  readonly elevationM: number;
  readonly position: WorldVector;
  readonly runways: readonly Runway[];
}

/** The level ground runs this far past each end and each side. It blends out over as much again as it spans. */
const OVERRUN_M = 100;
export const SHOULDER_M = 30;

export function placeAirport(def: AirportDef, elevationM: number): Airport {
  const centre = fromGeodetic({ latDeg: def.latDeg, lonDeg: def.lonDeg, altitudeM: elevationM });
  const horizon = horizonAt(centre);
  const runways = def.runways.map((runway) => {
    const along = alongBearing(runway.headingRad, horizon);
    const reach = hypot(runway.lengthM + 2 * OVERRUN_M, runway.widthM + 2 * SHOULDER_M) / EARTH_RADIUS_M;
    return Object.freeze({
      ...runway,
      elevationM,
      centre,
      threshold: addScaled(centre, along, -runway.lengthM / 2),
      along,
      right: cross(along, horizon.up),
      up: horizon.up,
      reachCosine: 1 - reach * reach,
    });
  });
  return Object.freeze({ ...def, elevationM, position: centre, runways });
}

/** How far a runway pulls the ground in this unit direction to its own elevation: 1 on it, 0 well away. */
export function flatteningOf(runway: Runway, direction: WorldVector): number {
  if (dot(direction, runway.up) < runway.reachCosine) return 0;
  const radiusM = EARTH_RADIUS_M + runway.elevationM;
  const along = Math.abs(radiusM * dot(direction, runway.along)) / (runway.lengthM / 2 + OVERRUN_M);
  const across = Math.abs(radiusM * dot(direction, runway.right)) / (runway.widthM / 2 + SHOULDER_M);
  const t = clamp(Math.max(along, across) - 1, 0, 1);
  return 1 - t * t * (3 - 2 * t);
}
