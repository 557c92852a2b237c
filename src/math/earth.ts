// The planet is a sphere whose north pole is the world origin. Scripts may ask about a planet of another
// radius, hence the optional last argument of several functions.
import {
  fromAxes,
  fromAxisAngle,
  multiply,
  noseOf,
  type Quaternion,
  rightWingOf,
  roofOf,
} from './quaternion';
import { asin, atan2, cos, limit, sin, wrapAngle } from './scalar';
import { degrees, radians } from './units';
import { addScaled, cross, dot, scale, unit, vector, type WorldVector } from './vector';

export const EARTH_RADIUS_M = 6_371_000;

/** North and east are positive. */
export interface LatLon {
  readonly latDeg: number;
  readonly lonDeg: number;
}

export interface Geodetic extends LatLon {
  /** Above sea level. */
  readonly altitudeM: number;
}

/** The unit axes of the level plane at a point. */
export interface Horizon {
  readonly east: WorldVector;
  readonly north: WorldVector;
  readonly up: WorldVector;
}

/** In radians. Heading is clockwise from north; pitch is positive nose up, bank right wing down. */
export interface Attitude {
  readonly heading: number;
  readonly pitch: number;
  readonly bank: number;
}

/** Metres east and north of an anchor, and above sea level: how missions write a position. */
export interface MapPoint {
  readonly eastM: number;
  readonly northM: number;
  readonly altitudeM: number;
}

export function altitudeOf(p: WorldVector, radiusM = EARTH_RADIUS_M): number {
  const y = p.y + radiusM;
  return Math.sqrt(p.x * p.x + y * y + p.z * p.z) - radiusM;
}

export function upAt(p: WorldVector, radiusM = EARTH_RADIUS_M): WorldVector {
  return unit({ x: p.x, y: p.y + radiusM, z: p.z });
}

/** At a pole, east is +X. */
export function horizonAt(p: WorldVector, radiusM = EARTH_RADIUS_M): Horizon {
  const up = upAt(p, radiusM);
  const square = up.z * up.z + up.x * up.x;
  const size = Math.sqrt(square);
  const east: WorldVector = {
    x: square < 1e-18 ? 1 : up.z / size,
    y: 0,
    z: square < 1e-18 ? 0 : -up.x / size,
  };
  return { east, north: cross(up, east), up };
}

export function toGeodetic(p: WorldVector, radiusM = EARTH_RADIUS_M): Geodetic {
  return {
    latDeg: degrees(asin(limit(upAt(p, radiusM).y, 1))),
    lonDeg: degrees(atan2(p.x, p.z)),
    altitudeM: altitudeOf(p, radiusM),
  };
}

export function fromGeodetic({ latDeg, lonDeg, altitudeM }: Geodetic): WorldVector {
  const [lat, lon] = [radians(latDeg), radians(lonDeg)];
  const r = EARTH_RADIUS_M + altitudeM;
  return { x: r * cos(lat) * sin(lon), y: r * sin(lat) - EARTH_RADIUS_M, z: r * cos(lat) * cos(lon) };
}

/** The point on the same radial at another altitude. */
export function atAltitude(p: WorldVector, altitudeM: number): WorldVector {
  return addScaled(p, upAt(p), altitudeM - altitudeOf(p));
}

/** Goes north first, then east along the new parallel, as the game does. */
export function fromMap(anchor: LatLon, { eastM, northM, altitudeM }: MapPoint): WorldVector {
  const latDeg = anchor.latDeg + degrees(northM / EARTH_RADIUS_M);
  const lonDeg = anchor.lonDeg + degrees(eastM / (EARTH_RADIUS_M * cos(radians(latDeg))));
  return fromGeodetic({ latDeg, lonDeg, altitudeM });
}

export function toMap(anchor: LatLon, p: WorldVector): MapPoint {
  const { latDeg, lonDeg, altitudeM } = toGeodetic(p);
  return {
    eastM: wrapAngle(radians(lonDeg - anchor.lonDeg)) * EARTH_RADIUS_M * cos(radians(latDeg)),
    northM: radians(latDeg - anchor.latDeg) * EARTH_RADIUS_M,
    altitudeM,
  };
}

/** Radians clockwise from north, in [-π, π]. */
export function bearingOf(direction: WorldVector, { east, north }: Horizon): number {
  return atan2(dot(direction, east), dot(direction, north));
}

/** The level unit vector with this bearing. */
export function alongBearing(bearing: number, { east, north }: Horizon): WorldVector {
  return addScaled(scale(east, sin(bearing)), north, cos(bearing));
}

export function pitchOf(q: Quaternion, up: WorldVector): number {
  return asin(limit(dot(unit(noseOf(q)), up), 1));
}

export function bankOf(q: Quaternion, up: WorldVector): number {
  return atan2(-dot(rightWingOf(q), up), dot(roofOf(q), up));
}

export function attitudeOf(q: Quaternion, p: WorldVector): Attitude {
  const horizon = horizonAt(p);
  return {
    heading: bearingOf(noseOf(q), horizon),
    pitch: pitchOf(q, horizon.up),
    bank: bankOf(q, horizon.up),
  };
}

/** Wings level at a point, with the nose on a heading. */
export function levelAt(p: WorldVector, heading: number): Quaternion {
  const horizon = horizonAt(p);
  const nose = alongBearing(heading, horizon);
  return fromAxes(nose, horizon.up, cross(nose, horizon.up));
}

export function fromAttitude({ heading, pitch, bank }: Attitude, p: WorldVector): Quaternion {
  const pitched = multiply(levelAt(p, heading), fromAxisAngle(vector(0, 0, 1), pitch));
  return multiply(pitched, fromAxisAngle(vector(1, 0, 0), bank));
}
