// The panels that fly many flights: the arena, comparisons, hunts and the tuner. Each has a file for its state and one
// that draws it. All fly on one `pool` of workers, and `state.ts` makes the page's own. The core plans the flights and
// words the results.
import { Scale } from 'lucide-react';
import { app } from '../../common/app';
import type { Feature, Panel } from '../../common/feature';
import { lazily } from '../../ui/Guard';
import type { Command } from '../../ui/command';

function panel(id: string, title: string, Body: Panel['Body']): Panel {
  return { id, group: 'test', title, heightPx: 380, Body };
}

export const compareEdit: Command = {
  name: 'Is the edit better? Compare it with an earlier version',
  icon: Scale,
  run: () => app.layout.showPanel('compare'),
};

/** Enters a script alone in the arena, and starts it. */
export async function climbLadder(line: string): Promise<void> {
  app.layout.showPanel('arena');
  await (await import('./state')).arena.climb(line);
}

export const arenaFeature: Feature = {
  commands: { Running: [compareEdit] },
  panels: [
    panel(
      'arena',
      'Arena',
      lazily(() => import('./Arena'), 'Arena'),
    ),
    panel(
      'compare',
      'Compare',
      lazily(() => import('./Compare'), 'Compare'),
    ),
    panel(
      'hunt',
      'Hunt',
      lazily(() => import('./Hunt'), 'Hunt'),
    ),
    panel(
      'tuner',
      'Tuner',
      lazily(() => import('./Tuner'), 'Tuner'),
    ),
  ],
};
