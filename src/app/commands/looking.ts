import { Maximize2, SunMoon } from 'lucide-react';
import { toggleTheme } from '../common/theme';
import { playback } from '../state/playback';
import { useLayout } from '../stores/layout';
import { select, useSelection } from '../stores/selection';
import { CAMERAS, setCamera, useViewing } from '../stores/viewing';
import type { Command } from '../ui/command';

export const nextCamera: Command = {
  name: 'Next camera',
  shortcut: 'C',
  run: () => setCamera(CAMERAS[(CAMERAS.indexOf(useViewing.getState().camera) + 1) % CAMERAS.length]),
};

function selectNeighbour(direction: 1 | -1): void {
  const ids = (playback.frame?.entities ?? [])
    .filter(({ info }) => !info.projectileKind)
    .map(({ info }) => info.id);
  const place = ids.findIndex((id) => id === useSelection.getState().id);
  if (ids.length) select(ids.at((place + direction) % ids.length)!);
}

export const nextEntity: Command = {
  name: 'Select the next entity',
  shortcut: 'N',
  run: () => selectNeighbour(1),
};

export const previousEntity: Command = {
  name: 'Select the previous entity',
  shortcut: 'Shift+N',
  run: () => selectNeighbour(-1),
};

export const theatre: Command = {
  name: 'Fill the page with the view',
  shortcut: 'F',
  icon: Maximize2,
  run: () => useLayout.setState((layout) => ({ theatre: !layout.theatre })),
};

export const switchTheme: Command = {
  name: 'Switch between dark and light',
  icon: SunMoon,
  run: toggleTheme,
};
