import { craft } from './craft';
import { damageSmoke, explosions, wrecks } from './damage';
import type { Effect } from './effect';
import { runwayLights } from './runway-lights';
import { ships } from './ships';
import { motes, shields, shockwaves, warps } from './space';
import { bolts, decoys, missiles, tracers } from './weapons';

/** In drawing order: where puffs overlap, the later covers the earlier. */
export const EFFECTS: readonly Effect[] = [
  runwayLights,
  motes,
  damageSmoke,
  missiles,
  decoys,
  wrecks,
  explosions,
  shockwaves,
  warps,
  craft,
  ships,
  shields,
  tracers,
  bolts,
];
