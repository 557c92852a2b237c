// The map editor. `session.ts` follows the mission's text, the map and the form turn gestures into edits of it
// (`objects.ts`, `placing.ts`), and `yaml-edits.ts` makes those without disturbing the rest of the file.
import { MapPinned, MapPlus } from 'lucide-react';
import { app } from '../../common/app';
import type { Feature } from '../../common/feature';
import { createStore } from '../../state/store';
import type { Command } from '../../ui/command';

/** Whether the view and the inspector have given way to the scene editor, which is loaded only then. */
const [store, set] = createStore({ editing: false }, app.source.scope);

export const mapMode = { ...store, stop: (): void => set({ editing: false }) };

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
  const mission = await app.changes.createMission('scene', TEMPLATE);
  await app.source.flyMission(mission);
  set({ editing: true });
}

export const editScene: Command = {
  name: 'Edit the scene on the map',
  shortcut: 'Ctrl+E',
  icon: MapPinned,
  obstacle: () =>
    app.run.get().track || app.source.get().current?.kind === 'replay'
      ? 'A recording is on show. Choose a mission first.'
      : null,
  run() {
    const obstacle = editScene.obstacle!();
    if (obstacle) return app.notices.notify({ topic: 'scene', tone: 'warn', text: obstacle });
    app.layout.setViewOnly(false);
    set(({ editing }) => ({ editing: !editing }));
  },
};

export const newScene: Command = {
  name: 'New scene',
  icon: MapPlus,
  run: () => startNewScene().catch((error) => app.notices.report('scene', error, 'No scene could be made. ')),
};

export const mapEditorFeature: Feature = { commands: { 'Files and scenes': [editScene, newScene] } };
