import { radians } from '../../math';
import type { LobeDef, SensorDef } from '../defs';

function lobe(azDeg: number, elDeg: number, minRangeM: number, maxRangeM: number, pod: number): LobeDef {
  return { azHalfRad: radians(azDeg), elHalfRad: radians(elDeg), minRangeM, maxRangeM, pod };
}

function sensor(
  id: string,
  name: string,
  keys: Pick<SensorDef, 'type' | 'search'> & Partial<SensorDef>,
): SensorDef {
  const defaults = {
    omnidirectional: false,
    emitter: false,
    role: 'aircraft',
    eccm: 0,
    track: null,
    lockHoldS: 0,
  } as const;
  return Object.freeze({ id: `builtin:${id}`, name, ...defaults, ...keys });
}

/** What an entity sees with when it has no other sensor. */
export const BUILTIN_EYEBALL = sensor('eyeball', 'Eyeball', {
  type: 'visual',
  search: lobe(90, 60, 0, 14_816, 0.15),
});

export const BUILTIN_SENSORS: readonly SensorDef[] = [
  BUILTIN_EYEBALL,
  sensor('ir-seeker', 'Infrared seeker', {
    type: 'ir',
    role: 'seeker',
    search: lobe(25, 25, 0, 9260, 0.55),
    track: lobe(35, 35, 0, 11_112, 0.9),
    lockHoldS: 1,
  }),
  sensor('radar-seeker', 'Active radar seeker', {
    type: 'radar',
    role: 'seeker',
    emitter: true,
    search: lobe(25, 25, 300, 22_224, 0.4),
    track: lobe(30, 30, 150, 27_780, 0.85),
    lockHoldS: 2,
  }),
  sensor('sarh-seeker', 'Semi-active radar seeker', {
    type: 'radar',
    role: 'seeker',
    search: lobe(20, 20, 150, 24_076, 0.5),
    track: lobe(25, 25, 100, 29_632, 0.85),
    lockHoldS: 1.5,
  }),
  sensor('sam-radar', 'SAM radar', {
    type: 'radar',
    emitter: true,
    omnidirectional: true,
    search: lobe(180, 90, 500, 55_560, 0.5),
    track: lobe(180, 90, 300, 64_820, 0.85),
    lockHoldS: 3,
  }),
];
