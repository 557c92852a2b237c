// The shape of a lobe: all that lies within an azimuth, an elevation and a reach of a pose.
import { add, type Quaternion, toWorld, vector, type WorldVector } from '../../../math';
import { sweep } from '../sketch/sketch';

export interface Lobe {
  readonly apex: WorldVector;
  readonly orientation: Quaternion;
  /** Least and greatest, in radians. Positive azimuth is to the right. */
  readonly azimuth: readonly [number, number];
  readonly elevation: readonly [number, number];
  readonly reachM: number;
}

const STEP = Math.PI / 36;

export function lobePoint(
  { apex, orientation }: Lobe,
  azimuth: number,
  elevation: number,
  rangeM: number,
): WorldVector {
  const levelM = rangeM * Math.cos(elevation);
  const offset = vector(levelM * Math.cos(azimuth), rangeM * Math.sin(elevation), levelM * Math.sin(azimuth));
  return add(apex, toWorld(orientation, offset));
}

function arc([from, to]: readonly [number, number], at: (angle: number) => WorldVector): WorldVector[] {
  return sweep(Math.max(2, Math.ceil(Math.abs(to - from) / STEP)), (fraction) =>
    at(from + (to - from) * fraction),
  );
}

/** The far edge of the lobe at one elevation, from left to right. */
export function lobeArc(lobe: Lobe, elevation: number): WorldVector[] {
  return arc(lobe.azimuth, (azimuth) => lobePoint(lobe, azimuth, elevation, lobe.reachM));
}

/** The edges of the lobe's far end. A full ring has no left and right. */
export function lobeRim(lobe: Lobe): WorldVector[][] {
  const ring = lobe.azimuth[1] - lobe.azimuth[0] > 2 * Math.PI - 1e-3;
  const side = (azimuth: number) =>
    arc(lobe.elevation, (elevation) => lobePoint(lobe, azimuth, elevation, lobe.reachM));
  return [
    ...lobe.elevation.map((elevation) => lobeArc(lobe, elevation)),
    ...(ring ? [] : lobe.azimuth.map(side)),
  ];
}

/** A recorded lobe, which is given by half-angles, as a pose carries it. */
export function lobeAt(
  { position, orientation }: { position: WorldVector; orientation: Quaternion },
  { azimuth, elevation }: { azimuth: number; elevation: number },
  reachM: number,
): Lobe {
  const high = Math.min(elevation, Math.PI / 2);
  return { apex: position, orientation, azimuth: [-azimuth, azimuth], elevation: [-high, high], reachM };
}
