// A small pack with a campaign, whose every sortie is won after a second.
import { encode } from 'fast-png';
import { soloMission } from './pack-files';

/** Two cells by two, from the north-west. */
export function frontline(cells: number[], width = 2) {
  return encode({ width, height: cells.length / width, data: new Uint8Array(cells), depth: 8, channels: 1 });
}

const WON = 'triggers: [{ on: timer(1), do: mission_success }]';

export const CAMPAIGN_FILES = {
  'missions/war.yaml': `name: Small War
sides: [blue, red]
pilot: { side: blue }
dynamic:
  theaters:
    - id: isle
      frontline_grid: { cols: 2, rows: 2 }
      initial_frontline: frontlines/start.png
      ground_units: { red: { sam: 1, armor: 1 } }
      templates:
        - { role: raid, file: templates/raid.yaml }
story:
  - id: opening
    file: missions/story.yaml
    trigger: campaign_start
    theater: isle
    on_complete:
      set_frontline: frontlines/pushed.png
      unlock: isle
      next: { id: finale, after_sorties: 2 }
  - id: finale
    file: missions/story.yaml
    theater: isle
    on_complete: { set_frontline: frontlines/won.png }
`,
  'missions/story.yaml': soloMission('', WON),
  'templates/raid.yaml': `template:
  role: raid
  fills:
    - target_area: { from: frontline }
    - ingress: { from: frontline }
    - opfor: { from: ground_units }
    - player_flight: { from: ground_units }
${soloMission('lat: ${ingress.lat}, lon: ${ingress.lon}, alt: 3000', WON).replace(
  'name: Solo',
  'name: "${target_area.name} ${target_area.lat} ${target_area.lon} ${opfor.count} ${player_flight.size}"',
)}`,
  'theaters/isle.toml': `[theater]
id = "isle"
name = "Isle"
bounds = { min_lat = 10.0, min_lon = 20.0, max_lat = 12.0, max_lon = 22.0 }
layer = "world_clear"
`,
  'frontlines/start.png': frontline([200, 200, 200, 1]),
  'frontlines/pushed.png': frontline([0, 128, 127, 1]),
  'frontlines/won.png': frontline([255, 1, 1, 1]),
};
