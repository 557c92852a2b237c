import { addScaled, pointing, rightWingOf, roofOf, type WorldVector } from '../../../math';
import { sweep } from '../sketch/sketch';

/** A closed circle of points round a unit axis. */
export function ringAbout(
  centre: WorldVector,
  axis: WorldVector,
  radiusM: number,
  sides = 24,
): WorldVector[] {
  const axes = pointing(axis);
  const [first, second] = [roofOf(axes), rightWingOf(axes)];
  return sweep(sides, (share) => {
    const angle = 2 * Math.PI * share;
    return addScaled(addScaled(centre, first, radiusM * Math.cos(angle)), second, radiusM * Math.sin(angle));
  });
}
