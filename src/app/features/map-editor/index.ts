import { MapPinned, MapPlus } from 'lucide-react';
import { create } from 'zustand';
import { flyMission } from '../../flight/flight';
import { surveyPacks } from '../../flight/library';
import { useOpened } from '../../replays/opened';
import { useLayout } from '../../stores/layout';
import { notify, report } from '../../stores/notices';
import type { Command } from '../../ui/command';
import { createMission } from '../../workspace/pack-changes';

/** Whether the view and the inspector have given way to the scene editor, which is loaded only then. */
export const useSceneMode = create<{ readonly editing: boolean }>(() => ({ editing: false }));

const TEMPLATE = `name: My scene
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 11, minute: 0 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 250, speed: 4 }
sides: [blue, red]
objects:
  - id: pilot
    type: starter:shrike
    side: blue
    pos: [0, 3000, 0]
    heading: 0
    speed: 220
    ai: lua ace
triggers: []
`;

/** Adds a mission with one aircraft to the user's own pack, and edits it. */
export async function startNewScene(): Promise<void> {
  const { mission } = await createMission('scene', TEMPLATE);
  await surveyPacks();
  await flyMission(mission);
  useSceneMode.setState({ editing: true });
}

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
