import { craft } from './craft';
import { damageSmoke } from './damage-smoke';
import { decoys } from './decoys';
import type { Effect } from './effect';
import { explosions } from './explosions';
import { missiles } from './missiles';
import { runwayLights } from './runway-lights';
import { tracers } from './tracers';
import { wrecks } from './wrecks';

/** In drawing order: where puffs overlap, the later covers the earlier. */
export const EFFECTS: readonly Effect[] = [
  runwayLights,
  damageSmoke,
  missiles,
  decoys,
  wrecks,
  explosions,
  craft,
  tracers,
];
