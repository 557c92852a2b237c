import { type Identity, manifestOf } from '../../worker/manifest';
import dogfight from './templates/dogfight.lua?raw';
import patrol from './templates/patrol.lua?raw';

export interface Template {
  readonly name: string;
  readonly summary: string;
  /** By path. The script is named after the pack, since all the user's packs share one set of names. */
  files(pack: Identity): Record<string, string>;
}

function fighter(id: string, side: string, eastM: number, heading: number, ai: string): string {
  return `  - id: ${id}
    type: starter:shrike
    side: ${side}
    pos: [${eastM}, 3500, 9000]
    heading: ${heading}
    speed: 220
    ai: ${ai}
`;
}

/** A mission over the starter pack's island. `rest` is what follows `objects:`. */
function missionText(name: string, rest: string): string {
  return `name: ${JSON.stringify(name)}
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 11, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
${rest}`;
}

const ALONE = `triggers: []
expect:
  - runs: { seconds: 60 }
  - alive: blue
  - no_script_error: any
`;

const TO_THE_DEATH = `triggers:
  - { on: destroy(red), do: mission_success }
  - { on: destroy(blue), do: mission_failure }
expect:
  - no_script_error: any
`;

export const TEMPLATES: readonly Template[] = [
  {
    name: 'Dogfight',
    summary: 'A pilot that chases and fires, in a duel with the ace.',
    files: (pack) => ({
      'manifest.toml': manifestOf(pack, ['starter']),
      [`ai/${pack.id}_pilot.lua`]: dogfight,
      'missions/dogfight.yaml': missionText(
        'Dogfight',
        fighter('blue', 'blue', -3500, 0, `lua ${pack.id}_pilot`) +
          fighter('red', 'red', -500, 180, 'lua ace') +
          TO_THE_DEATH,
      ),
    }),
  },
  {
    name: 'Patrol',
    summary: 'A flight plan written as a coroutine, alone in the sky.',
    files: (pack) => ({
      'manifest.toml': manifestOf(pack, ['starter']),
      [`ai/${pack.id}_pilot.lua`]: patrol,
      'missions/patrol.yaml': missionText(
        'Patrol',
        fighter('blue', 'blue', 0, 0, `lua ${pack.id}_pilot`) + ALONE,
      ),
    }),
  },
  {
    name: 'Empty',
    summary: 'A manifest and nothing else.',
    files: (pack) => ({ 'manifest.toml': manifestOf(pack, []) }),
  },
];

const SCRIPT = `---@param state State
---@return Controls
function compute_control(state)
  return { throttle = 0.8 }
end
`;

/** A built-in type on a route needs no other pack. */
const ROUTED = `  - id: blue
    type: builtin:debug-entity
    side: blue
    pos: [0, 3500, 9000]
    heading: 0
    speed: 200
    route: [[0, 3500, 20000], [10000, 3500, 20000]]
triggers: []
`;

/** What a new file starts with. */
export function startingText(path: string): string {
  if (/\.lua$/i.test(path)) return SCRIPT;
  const mission = /^missions\/(.*)\.yaml$/i.exec(path);
  if (!mission) return '';
  return missionText(mission[1], ROUTED);
}
