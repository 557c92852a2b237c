import { distance } from '../../../math';
import { isAircraft } from '../../state/recording';
import { presenceOf } from '../core/entities';
import { type Overlay, rangeText, RANK } from './overlay';
import { drawTrail, spacingFor, travellers } from './trails';

const COLOUR = 0xe4dcff;

/** Nearer than this, the earlier flight has not yet parted from the present one. */
const TOGETHER_M = 0.5;

export const ghost: Overlay = {
  id: 'ghost',
  name: 'Ghost',
  about: 'The flight as it was before an edit, where it differs.',
  shownAtFirst: true,
  legend: [{ sample: 'line', colour: COLOUR, text: 'earlier flight' }],
  draw(moment, sketch) {
    const { ghost: earlier, frame, focus } = moment;
    if (!earlier) return;
    // Ids follow the order of spawning, which an edit may change; names do not.
    const present = new Map(frame.entities.map((entity) => [entity.info.name, entity]));
    const all = travellers(earlier, frame.tick).filter(isAircraft);
    for (const info of all) {
      const pose = earlier.poseAt(info.id, frame.tick);
      const twin = present.get(info.name);
      const apartM = pose && twin ? distance(pose.position, twin.position) : Infinity;
      if (apartM < TOGETHER_M) continue;
      drawTrail(moment, sketch, earlier, info, {
        colour: COLOUR,
        everyTicks: spacingFor(all.length),
        opacity: 0.5,
        ribbon: false,
      });
      if (!pose) continue;
      const { position, scale, radiusPx } = presenceOf(
        moment,
        info,
        pose,
        earlier.valueAt(info.id, 'height', frame.tick),
      );
      sketch.figure({
        info,
        position,
        orientation: pose.orientation,
        scale,
        colour: COLOUR,
        wash: 0.85,
        condition: 'ghost',
      });
      if (info.name !== focus?.info.name) continue;
      const text = `${info.name} before, ${rangeText(apartM)} away`;
      sketch.label(position, { text, colour: COLOUR, rank: RANK.note, clearPx: Math.min(radiusPx + 4, 90) });
    }
  },
};
