import { flyMission } from '../flight/flight';
import { surveyPacks } from '../flight/library';
import { createMission } from '../workspace/pack-changes';
import { useSceneMode } from './mode';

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
