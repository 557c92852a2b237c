import type { WeaponDef } from '../../pack';
import { DESIGNATION } from './designation';
import { isGuided } from './launch';
import { needsSupport } from './seeker';

/** Where a weapon can be used, against a target of signature 1. */
export interface Envelope {
  /** How far it flies before it arms; 0 for a gun. */
  readonly minRangeM: number;
  /** The weapon's own range, cut down for a guided store to what designation and its head allow. */
  readonly maxRangeM: number;
  /** How far off the nose a guided store can take a target; 0 for the rest. */
  readonly halfAngle: number;
  /** Whether the shooter's contact must be locked at launch, and after it. */
  readonly needsLock: boolean;
}

export function envelopeOf(weapon: WeaponDef): Envelope {
  const { seeker, maxRangeM } = weapon;
  const minRangeM = weapon.type === 'gun' ? 0 : weapon.minRangeM;
  if (!seeker?.head || !isGuided(weapon)) return { minRangeM, maxRangeM, halfAngle: 0, needsLock: false };

  const needsLock = needsSupport(seeker);
  const { omnidirectional, search } = seeker.head;
  const headAngle = needsLock || omnidirectional ? Math.PI : Math.min(search.azHalfRad, search.elHalfRad);
  return {
    minRangeM,
    maxRangeM: Math.min(maxRangeM, DESIGNATION.rangeM, needsLock ? Infinity : search.maxRangeM),
    halfAngle: Math.min(DESIGNATION.halfAngle, headAngle),
    needsLock,
  };
}
