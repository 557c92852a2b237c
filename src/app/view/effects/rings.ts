import { addScaled, pointing, rightWingOf, roofOf, type WorldVector } from '../../../math';
import { type Sketch, sweep } from '../sketch/sketch';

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

/** A translucent band between two rings of equally many points. */
export function drawBand(
  sketch: Sketch,
  [inner, outer]: readonly (readonly WorldVector[])[],
  colour: number,
  innerOpacity: number,
  outerOpacity: number,
): void {
  for (let i = 1; i < inner.length; i++)
    sketch.face([inner[i - 1], inner[i], outer[i], outer[i - 1]], colour, innerOpacity, outerOpacity);
}
