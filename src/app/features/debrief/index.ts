// The debrief of the run on show: its losses, engagements and shots. The worker's run writes it, and `debriefing.ts`
// fetches it while the panel is open.
import type { Feature } from '../../common/feature';
import { lazily } from '../../ui/Guard';

const load = () => import('./Debrief');

export const debriefFeature: Feature = {
  panels: [
    {
      id: 'debrief',
      group: 'debug',
      title: 'Debrief',
      heightPx: 350,
      Tools: lazily(load, 'Tools'),
      Body: lazily(load, 'Debrief'),
    },
  ],
};
