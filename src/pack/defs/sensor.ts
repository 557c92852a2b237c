export type SensorType = 'radar' | 'ir' | 'visual' | 'laser';

export interface LobeDef {
  readonly azHalfRad: number;
  readonly elHalfRad: number;
  readonly minRangeM: number;
  /** Against a signature of 1. */
  readonly maxRangeM: number;
  /** The chance of a pass on one check. */
  readonly pod: number;
}

export interface SensorDef {
  readonly id: string;
  readonly name: string;
  readonly type: SensorType;
  readonly omnidirectional: boolean;
  readonly emitter: boolean;
  readonly role: 'aircraft' | 'seeker';
  /** Resistance to jamming, 0..1. */
  readonly eccm: number;
  readonly search: LobeDef;
  /** Without it the sensor never locks. */
  readonly track: LobeDef | null;
  /** The length of a coast; 0 without a track lobe. */
  readonly lockHoldS: number;
}
