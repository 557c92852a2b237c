import { bolts } from './bolts';
import { craft } from './craft';
import { damageSmoke } from './damage-smoke';
import { decoys } from './decoys';
import type { Effect } from './effect';
import { explosions } from './explosions';
import { missiles } from './missiles';
import { motes } from './motes';
import { runwayLights } from './runway-lights';
import { shields } from './shields';
import { ships } from './ships';
import { shockwaves } from './shockwaves';
import { tracers } from './tracers';
import { warps } from './warps';
import { wrecks } from './wrecks';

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
