import { add, multiply, toWorld } from '../../../math';
import type { EntityFrame } from '../../../run';
import { drawFan, drawPath } from '../sketch/sketch';
import { type Lobe, lobePoint, lobeRim } from './lobe';
import type { Overlay } from './overlay';

const ARC = 0xffd070;
const MOST_CRAFT = 8;

/** Where each turret can point. A turret counts azimuth to the left, and a lobe to the right. */
export function turretArcs({ info, position, orientation }: EntityFrame, reachM: number): Lobe[] {
  return info.turrets.map((turret) => ({
    apex: add(position, toWorld(orientation, turret.position)),
    orientation: multiply(orientation, turret.orientation),
    azimuth: [-turret.azimuth[1], -turret.azimuth[0]],
    elevation: turret.elevation,
    reachM,
  }));
}

export const turrets: Overlay = {
  id: 'turrets',
  name: 'Turret arcs',
  about: 'Where each turret can point, and where it does.',
  shownAtFirst: true,
  legend: [
    { sample: 'area', colour: ARC, text: 'field of fire' },
    { sample: 'line', colour: ARC, text: 'bore' },
  ],
  draw({ frame, lens, extentOf, selectedId }, sketch) {
    // A ship has so many that they are shown only when it is selected.
    const armed = frame.entities.filter(
      ({ info, position }) =>
        info.turrets.length > 0 && (!info.ship || info.id === selectedId) && lens.spot(position),
    );
    for (const entity of armed.slice(0, MOST_CRAFT)) {
      const reachM = entity.info.ship
        ? 0.4 * entity.info.radiusM
        : Math.max(0.5 * extentOf(entity.info).sizeM, 34 * lens.metresPerPixel(entity.position));
      turretArcs(entity, reachM).forEach((arc, place) => {
        for (const edge of lobeRim(arc)) {
          drawFan(sketch, arc.apex, edge, ARC, 0.02, 0.09);
          drawPath(sketch, edge, { colour: ARC, opacity: 0.45, widthPx: 1 });
        }
        const aim = entity.facet('turrets')?.[place];
        if (aim)
          sketch.line(
            arc.apex,
            lobePoint(arc, -aim.azimuth, aim.elevation, 1.6 * reachM),
            { colour: ARC, widthPx: 2 },
            0.2,
          );
      });
    }
  },
};
