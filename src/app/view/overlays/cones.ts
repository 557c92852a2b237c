import type { EntityFacets, EntityFrame, EntityInfo } from '../../../run';
import { loudness } from '../../../sim/sensors/lobe';
import { ease } from '../../ui/colour';
import { foeOf } from '../core/entities';
import type { Moment } from '../core/moment';
import { drawFan, drawPath, type Sketch } from '../sketch/sketch';
import { type Lobe, lobeArc, lobeAt, lobePoint, lobeRim } from './lobe';
import { ANY_SIDE, type Overlay, rangeText, RANK } from './overlay';

type Sensor = EntityFacets['sensors'][number];

const COLOURS: Readonly<Record<Sensor['type'], number>> = {
  radar: 0x5ff0c8,
  ir: 0xffa860,
  visual: 0xe6eeff,
  laser: 0xf080ff,
};

const ALL_ROUND = { azimuth: Math.PI, elevation: Math.PI / 2 };

export interface Cone {
  readonly sensor: Sensor;
  readonly role: 'search' | 'track';
  readonly lobe: Lobe;
}

/** An entity's lobes, reaching as far as they do against a target, or against a plain fighter if there is none. */
export function conesOf(observer: EntityFrame, target: EntityInfo | null): Cone[] {
  return (observer.facet('sensors') ?? []).flatMap((sensor) =>
    (['search', 'track'] as const).flatMap((role) => {
      const recorded = sensor[role];
      if (!recorded) return [];
      const reachM = recorded.reachM * (target ? loudness(sensor.type, target.signatures) : 1);
      return { sensor, role, lobe: lobeAt(observer, sensor.omnidirectional ? ALL_ROUND : recorded, reachM) };
    }),
  );
}

function drawCone({ lens }: Moment, sketch: Sketch, { sensor, role, lobe }: Cone): void {
  const colour = COLOURS[sensor.type];
  const tracks = role === 'track';
  const weight = sensor.type === 'visual' ? 0.45 : 1;
  const pen = { colour, opacity: weight * (tracks ? 0.8 : 0.55), dashPx: tracks ? 0 : 9, widthPx: 1.1 };
  // From close by, the walls would veil the whole view.
  const afar = ease(150, 2500, lens.focusM);

  const level = lobeArc(lobe, 0);
  drawFan(sketch, lobe.apex, level, colour, weight * 0.1 * afar, weight * 0.05 * afar);
  drawPath(sketch, level, { ...pen, opacity: pen.opacity * (sensor.omnidirectional ? 0.6 : afar) });
  if (!sensor.omnidirectional) {
    for (const edge of lobeRim(lobe)) {
      drawPath(sketch, edge, pen);
      if (tracks) drawFan(sketch, lobe.apex, edge, colour, 0.035 + 0.05 * afar, 0.02);
    }
    for (const azimuth of lobe.azimuth)
      for (const elevation of lobe.elevation)
        sketch.line(lobe.apex, lobePoint(lobe, azimuth, elevation, lobe.reachM), {
          ...pen,
          opacity: 0.55 * pen.opacity * (tracks ? 1 : afar),
        });
  }

  const text = `${sensor.type === 'ir' ? 'infrared' : sensor.type} ${role} ${rangeText(lobe.reachM)}`;
  const corners = lobe.elevation.flatMap((elevation) =>
    lobe.azimuth.map((azimuth) => lobePoint(lobe, azimuth, elevation, lobe.reachM)),
  );
  const place = [...corners.reverse(), ...(afar > 0.3 ? level : [])].find((point) => lens.spot(point));
  if (place) sketch.label(place, { text, colour, rank: RANK.scenery, quiet: true });
}

export const cones: Overlay = {
  id: 'cones',
  name: 'Sensor cones',
  about: 'True angles, and the reach against the nearest enemy.',
  shownAtFirst: true,
  legend: [
    { sample: 'dashed', colour: ANY_SIDE, text: 'search lobe' },
    { sample: 'line', colour: ANY_SIDE, text: 'track lobe' },
    { sample: 'area', colour: COLOURS.radar, text: 'radar' },
    { sample: 'area', colour: COLOURS.ir, text: 'infrared' },
    { sample: 'area', colour: COLOURS.visual, text: 'visual' },
    { sample: 'area', colour: COLOURS.laser, text: 'laser' },
  ],
  draw(moment, sketch) {
    const { focus, frame } = moment;
    if (!focus) return;
    for (const cone of conesOf(focus, foeOf(frame, focus)?.info ?? null))
      // A level ring says nothing of a sphere in space, where it would pass for a horizon.
      if (!(cone.sensor.omnidirectional && moment.recording.scene.space)) drawCone(moment, sketch, cone);
  },
};
