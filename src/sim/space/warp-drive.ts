import { TICKS_PER_SECOND } from '../../math';

/** The run-up, for which a ship gathers speed straight ahead and can still be hit. */
export const WARP_TICKS = 3 * TICKS_PER_SECOND;
export const WARP_MPS2 = 120;
