import { distance } from '../../../math';
import { spaced } from '../../playback/wording';
import { onRunway, runwayNumber } from '../scenery/runways';
import { type Overlay, RANK } from './overlay';

const COLOUR = 0xc9d6e6;
const APPROACH_M = 8000;
const NAMED_WITHIN_M = 40_000;

export const airfields: Overlay = {
  id: 'airfields',
  name: 'Airfields',
  about: 'Runways in use, with the tower’s clearance under each name.',
  shownAtFirst: true,
  legend: [{ sample: 'dashed', colour: COLOUR, text: 'approach, while there is traffic' }],
  draw({ recording, frame, lens }, sketch) {
    const busy = frame.facet('towers')?.some(({ clearances }) => clearances.length > 0);
    for (const runway of recording.scene.runways) {
      if (distance(runway.centre, lens.eye) > NAMED_WITHIN_M + lens.focusM) continue;
      const pointAt = onRunway(runway);
      const threshold = pointAt(-runway.lengthM / 2, 0);
      const text = `${runway.name} ${String(runwayNumber(runway.headingDeg)).padStart(2, '0')}`;
      if (busy || lens.focusM > 1000)
        sketch.label(threshold, { text, colour: COLOUR, rank: RANK.scenery, quiet: true, clearPx: 8 });
      if (busy)
        sketch.line(
          threshold,
          pointAt(-runway.lengthM / 2 - APPROACH_M, 0),
          { colour: COLOUR, opacity: 0.7, dashPx: 12, onTop: true },
          0.1,
        );
    }
  },
  caption({ info }, { frame }) {
    const clearances = frame.facet('towers')?.flatMap((tower) => tower.clearances) ?? [];
    const given = clearances.find(({ entity }) => entity === info.id);
    return given ? spaced(given.clearance) : null;
  },
};
