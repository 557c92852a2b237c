// The console: script errors on top, then the log, then the prompt for admin commands.
import { Download } from 'lucide-react';
import type { Feature } from '../../common/feature';
import { lazily } from '../../ui/Guard';

const load = () => import('./Console');

export const consoleFeature: Feature = {
  commands: {
    Sharing: [{ name: 'Save the log', icon: Download, run: async () => (await load()).saveLog() }],
  },
  panels: [
    {
      id: 'console',
      group: 'watch',
      title: 'Console',
      Badge: lazily(load, 'ErrorCount'),
      Tools: lazily(load, 'Filter'),
      Body: lazily(load, 'Console'),
    },
  ],
};
