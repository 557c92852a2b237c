export { type Armament, type Fit, rearm, type Station } from './armament';
export { ccip } from './ballistics';
export { type Blast } from './blast';
export { type Damage, heal, type Hit, hurt, kill } from './damage';
export type { Decoy } from './decoys';
export { type Envelope, envelopeOf } from './envelope';
export { explainShots, type ShotVerdict } from './explanation';
export type { Projectile } from './projectile';
