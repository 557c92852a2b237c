import { distance } from '../../../math';
import { drawFan, drawPath } from '../sketch/sketch';
import { lobeAt, lobeRim } from './lobe';
import { type Overlay, rangeText, RANK } from './overlay';

const HOMING = 0xffa860;
const BLIND = 0xc4ccd8;
const MOST_CONES = 12;
const LABELLED_WITHIN_M = 8000;

/** The length on the screen of a cone. Its true reach would fill the view. */
const STUB_PX = 50;

export const seekers: Overlay = {
  id: 'seekers',
  name: 'Missile seekers',
  about: 'Each head’s true angles, drawn a short way, and a line to its target.',
  shownAtFirst: true,
  legend: [
    { sample: 'area', colour: HOMING, text: 'homing' },
    { sample: 'area', colour: BLIND, text: 'coasting or lost' },
  ],
  draw({ frame, lens, focus }, sketch) {
    for (const missile of frame.entities.filter(({ info }) => info.projectileKind).slice(-MOST_CONES)) {
      const seeker = missile.facet('seeker');
      if (!seeker) continue;
      const target = seeker.target === null ? null : frame.entity(seeker.target);
      const homing = seeker.state !== null && seeker.state !== 'coasting';
      const colour = homing ? HOMING : BLIND;
      const rangeM = target ? distance(missile.position, target.position) : Infinity;
      if (seeker.lobe) {
        const lengthM = Math.min(
          STUB_PX * lens.metresPerPixel(missile.position),
          rangeM / 2,
          seeker.lobe.reachM,
        );
        const inView = lens.sees(missile.position, lengthM);
        for (const edge of inView ? lobeRim(lobeAt(missile, seeker.lobe, lengthM)) : []) {
          drawFan(sketch, missile.position, edge, colour, 0.22, 0.03);
          drawPath(sketch, edge, { colour, opacity: 0.4, widthPx: 1 });
        }
      }
      if (target && homing)
        sketch.line(missile.position, target.position, { colour, opacity: 0.55, dashPx: 6, widthPx: 1 });
      const concerned = [missile.info.id, missile.info.parent, seeker.target].includes(focus?.info.id ?? NaN);
      if (!concerned || !target || !homing || lens.focusM > LABELLED_WITHIN_M) continue;
      const text = `${missile.info.typeName} ${rangeText(rangeM)} to ${target.info.name}`;
      sketch.label(missile.position, {
        text,
        quiet: true,
        colour,
        rank: RANK.note + 2,
        clearPx: 12,
      });
    }
  },
};
