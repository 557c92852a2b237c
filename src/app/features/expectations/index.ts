// The verdicts on a mission's `expect:` list, for the run on show and, with `trials.ts`, over many seeds.
import type { Feature } from '../../common/feature';
import { lazily } from '../../ui/Guard';

const load = () => import('./Expectations');

export const expectationsFeature: Feature = {
  panels: [
    {
      id: 'expectations',
      group: 'test',
      title: 'Expectations',
      heightPx: 300,
      Badge: lazily(load, 'Count'),
      Tools: lazily(load, 'Tools'),
      Body: lazily(load, 'List'),
    },
  ],
};
