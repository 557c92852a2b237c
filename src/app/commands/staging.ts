import { MapPinned, MapPlus } from 'lucide-react';
import { useOpened } from '../replays/opened';
import { useSceneMode } from '../scene/mode';
import { startNewScene } from '../scene/new-scene';
import { useLayout } from '../stores/layout';
import { notify, report } from '../stores/notices';
import type { Command } from './command';

export const editScene: Command = {
  name: 'Edit the scene on the map',
  shortcut: 'Ctrl+E',
  icon: MapPinned,
  obstacle: () => (useOpened.getState().file ? 'A recording is on show. Choose a mission first.' : null),
  run() {
    const obstacle = editScene.obstacle!();
    if (obstacle) return notify({ topic: 'scene', tone: 'warn', text: obstacle });
    useLayout.setState({ theatre: false });
    useSceneMode.setState(({ editing }) => ({ editing: !editing }));
  },
};

export const newScene: Command = {
  name: 'New scene',
  icon: MapPlus,
  run: () => startNewScene().catch((error) => report('scene', error, 'No scene could be made. ')),
};
