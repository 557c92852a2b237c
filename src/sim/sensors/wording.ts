// How figures read in the sentences that explain a contact or a shot.
import { degrees } from '../../math';

/** Such as "850 m" or "14.8 km". */
export function distanceText(metres: number): string {
  if (metres < 10) return `${metres.toFixed(1)} m`;
  return metres < 999.5 ? `${metres.toFixed(0)} m` : `${(metres / 1000).toFixed(1)} km`;
}

/** Such as "3.2°" or "60°". A sliver keeps a second decimal, so that a near miss does not read as 0°. */
export function angleText(angle: number): string {
  const size = degrees(angle);
  return `${Number(size.toFixed(size < 0.1 ? 2 : 1))}°`;
}

/** Such as "16.5%". */
export function chanceText(chance: number): string {
  return `${Number((100 * chance).toFixed(1))}%`;
}

/** Such as "0.8 s". */
export function durationText(seconds: number): string {
  return `${Number(seconds.toFixed(2))} s`;
}

/** Makes a sentence of a clause. */
export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}
