import { addScaled, alongBearing, altitudeOf, atAltitude, horizonAt, type WorldVector } from '../../../math';
import type { EntityFrame } from '../../../run';
import { isAircraft } from '../../state/recording';
import { isCraft } from '../core/entities';
import { drawBand, drawPath, sweep } from '../sketch/sketch';
import { ANY_SIDE, type Overlay, rangeText, RANK } from './overlay';

const MOST_RINGS = 24;
const STEPS = 72;

/** The longest reach among the missiles and guns that a surface unit has left. */
export function threatRangeM(entity: EntityFrame): number {
  if (isAircraft(entity.info) || !isCraft(entity.info)) return 0;
  const stations = entity.facet('stores')?.stations ?? [];
  const loaded = stations.filter(({ type, rounds }) => rounds > 0 && (type === 'missile' || type === 'gun'));
  return Math.max(0, ...loaded.map(({ rangeM }) => rangeM).filter(Number.isFinite));
}

function ring(centre: WorldVector, radiusM: number): WorldVector[] {
  const horizon = horizonAt(centre);
  const altitudeM = altitudeOf(centre);
  return sweep(STEPS, (fraction) =>
    atAltitude(addScaled(centre, alongBearing(2 * Math.PI * fraction, horizon), radiusM), altitudeM),
  );
}

export const threats: Overlay = {
  id: 'threats',
  name: 'SAM and gun rings',
  about: 'The range of each armed surface unit, at its own elevation.',
  shownAtFirst: true,
  legend: [{ sample: 'line', colour: ANY_SIDE, text: 'longest weapon range' }],
  draw({ frame, lens, colourOf }, sketch) {
    for (const entity of frame.entities.filter((it) => threatRangeM(it) > 0).slice(0, MOST_RINGS)) {
      const rangeM = threatRangeM(entity);
      const colour = colourOf(entity.info.faction);
      const outer = ring(entity.position, rangeM);
      const inner = ring(entity.position, 0.9 * rangeM);
      drawPath(sketch, outer, { colour, opacity: 0.8, widthPx: 1.5 });
      drawPath(sketch, outer, { colour, opacity: 0.3, widthPx: 1, onTop: true });
      drawBand(sketch, [outer, inner], colour, 0.13, 0);
      const place = outer.find((point) => lens.spot(point));
      if (place)
        sketch.label(place, {
          text: `${entity.info.name} reach ${rangeText(rangeM)}`,
          colour,
          rank: RANK.scenery,
          quiet: true,
        });
    }
  },
};
