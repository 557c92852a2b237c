// Packs for the tests of links. The "bundled" one is here, so that a fixture outlives changes to the real ones.
import { createLibrary, filesFrom, loadPack, type Pack, withEdits } from '../src/pack';

export function manifest(id: string, more = '') {
  return `[mod]\nname = "${id}"\nid = "${id}"\nversion = "1"\nengine-api = "1.0"\npriority = 1\n${more}\n`;
}

export function missionFlownBy(script: string) {
  return `name: Hop
map: world
layer: world_clear
time: { hour: 12, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - { id: one, type: "builtin:debug-entity", side: blue, pos: [0, 3000, 0], heading: 90, speed: 200, ai: lua ${script} }
triggers: []
`;
}

export const STOCK = {
  'manifest.toml': manifest('stock'),
  'missions/hop.yaml': missionFlownBy('hopper'),
  'ai/hopper.lua':
    'local lever = require("lever_" .. "high")\nfunction compute_control() return { throttle = lever } end\n',
  'ai/lever_high.lua': 'return 0.9\n',
  'ai/spare.lua': 'function compute_control() return { throttle = 0.1 } end\n',
};

export function packOf(files: Record<string, string | Uint8Array>, edits = {}, bundled = false) {
  return loadPack(withEdits(filesFrom(files), edits), { bundled });
}

/** The stock pack as a bundled one, with some edits, and then the user's packs. */
export function stocked(edits = {}, ...own: Pack[]) {
  return createLibrary([packOf(STOCK, edits, true), ...own]);
}

/** Lua comments in several alphabets, varied enough not to deflate to nothing. */
export function commentary(bytes: number) {
  const words = ['höhe', 'высота', '高度', 'ύψος', 'vitesse', '✈️', 'ارتفاع', '🛩'];
  let text = '';
  for (let line = 1; Buffer.byteLength(text) < bytes; line++)
    text += `-- ${words[line % 8]} ${(line * 2654435761) % 4294967296} ${words[(line * line) % 7]}\n`;
  return text;
}
