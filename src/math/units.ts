export const TICKS_PER_SECOND = 60;
export const TICK_S = 1 / TICKS_PER_SECOND;

/** Standard gravity, m/s². */
export const G0 = 9.80665;

export const METRES_PER_NM = 1852;
export const METRES_PER_FOOT = 0.3048;
export const MPS_PER_KNOT = 0.514444;
export const KG_PER_POUND = 0.45359237;

export function radians(angleDeg: number): number {
  return (angleDeg * Math.PI) / 180;
}

export function degrees(angleRad: number): number {
  return (angleRad * 180) / Math.PI;
}
