// A lumpy rock, about 36 m long.
import { type Paint, type Point, type Shape, skin } from '../kit/shape';

const ROCK: Paint = { name: 'rock', colour: '#7d7469', roughness: 1 };
const [RINGS, SIDES] = [9, 12];

export function asteroid(): Shape[] {
  const rings = Array.from({ length: RINGS }, (_, ring) => {
    const along = (Math.PI * (ring + 0.5)) / RINGS;
    return Array.from({ length: SIDES }, (_, side): Point => {
      const round = (2 * Math.PI * side) / SIDES;
      const bulge =
        0.12 * Math.sin(2 * round + 3 * along) + 0.09 * Math.sin(7.3 * side + 11.9 * ring * side + ring);
      const radius = 14.5 * (1 + bulge) * Math.sin(along);
      return [
        radius * Math.cos(round),
        0.85 * radius * Math.sin(round),
        17 * (1 + bulge / 2) * Math.cos(along),
      ];
    });
  });
  return [skin(rings, ROCK)];
}
