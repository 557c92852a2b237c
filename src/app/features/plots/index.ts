// Plots of what was recorded. `chosen.ts` says what is plotted, `curves.ts` reads it, and `samples.ts` thins it for a `Chart`.
import { Download } from 'lucide-react';
import type { Feature } from '../../common/feature';
import { lazily } from '../../ui/Guard';

export const plotsFeature: Feature = {
  commands: {
    Sharing: [
      {
        name: 'Save the plots as CSV',
        icon: Download,
        run: async () => (await import('./PlotTools')).saveCsv(),
      },
    ],
  },
  panels: [
    {
      id: 'plots',
      group: 'watch',
      title: 'Plots',
      heightPx: 300,
      Tools: lazily(() => import('./PlotTools'), 'PlotTools'),
      Body: lazily(() => import('./Plots'), 'Plots'),
    },
  ],
};
