export { type Contact, contactAgeS } from './contact';
export { difficultyOf } from './difficulty';
export { explainSight, type SensorVerdict, type SightExplanation } from './explanation';
export { baseReachM, type Obstacle } from './lobe';
export { contactOn, sense, type Sensing } from './sensing';
export { type MissileWarning, missileWarnings, type RadarWarning, radarWarnings } from './warnings';
