import { radians } from '../../math';
import type { LobeDef, SeekerType, SensorDef, WeaponType } from '../defs';
import type { WeaponSpec } from '../formats/weapon';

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

function weapon(id: string, name: string, type: WeaponType, keys: Partial<WeaponSpec>): WeaponSpec {
  return {
    id: `builtin:${id}`,
    name,
    type,
    category: type === 'bomb' || type === 'rocket' ? 'air-to-ground' : 'air-to-air',
    mesh: '',
    seeker: null,
    headId: '',
    maxRangeM: 0,
    minRangeM: 0,
    maxSpeedMps: 0,
    burnTimeS: 0,
    maxG: 0,
    cepM: 0,
    roundsPerMinute: 1200,
    blastRadiusM: 0,
    damage: 0,
    nuclear: false,
    yieldKt: 0,
    susceptibility: { chaff: 0, flare: 0, notch: 0 },
    massKg: 0,
    dragFactor: 0,
    rounds: 1,
    aiAvoid: false,
    hitPoints: 1,
    ...keys,
  };
}

function guided(type: SeekerType, head: string): Partial<WeaponSpec> {
  const fireAndForget = type !== 'semi-active-radar';
  return {
    headId: `builtin:${head}`,
    seeker: {
      type,
      head: null,
      fireAndForget,
      requiresDesignator: false,
      pitbullM: 0,
      loftBiasRad: 0,
      loftRangeM: 0,
    },
  };
}

/** In the order of `builtin:debug-entity`'s stations. */
// prettier-ignore
export const BUILTIN_WEAPONS: readonly WeaponSpec[] = [
  weapon('cannon', 'Cannon', 'gun', {
    massKg: 250, rounds: 640, maxRangeM: 1200, damage: 9, blastRadiusM: 1, roundsPerMinute: 6000,
  }),
  weapon('ir-missile', 'Infrared missile', 'missile', {
    ...guided('ir', 'ir-seeker'), massKg: 85, dragFactor: 0.006, damage: 100, blastRadiusM: 10,
    minRangeM: 500, maxRangeM: 18_520, maxSpeedMps: 771.7, burnTimeS: 5, maxG: 30,
  }),
  weapon('radar-missile', 'Active radar missile', 'missile', {
    ...guided('active-radar', 'radar-seeker'), massKg: 152, dragFactor: 0.004, damage: 100, blastRadiusM: 15,
    minRangeM: 900, maxRangeM: 55_560, maxSpeedMps: 1372, burnTimeS: 8, maxG: 30,
  }),
  weapon('sarh-missile', 'Semi-active radar missile', 'missile', {
    ...guided('semi-active-radar', 'sarh-seeker'), massKg: 195, dragFactor: 0.005, damage: 100, blastRadiusM: 15,
    minRangeM: 900, maxRangeM: 37_040, maxSpeedMps: 1234, burnTimeS: 7, maxG: 25,
  }),
  weapon('bomb', 'Bomb', 'bomb', {
    massKg: 240, dragFactor: 0.01, damage: 300, blastRadiusM: 60, maxRangeM: Infinity,
  }),
  weapon('rocket', 'Rocket pod', 'rocket', {
    massKg: 220, dragFactor: 0.009, rounds: 19, damage: 40, blastRadiusM: 10,
    maxRangeM: 4000, maxSpeedMps: 730, burnTimeS: 1.1, cepM: 12,
  }),
  weapon('drop-tank', 'Drop tank', 'fuel', { massKg: 1000, dragFactor: 0.008, rounds: 0 }),
  weapon('pod', 'Pod', 'pod', { massKg: 210, dragFactor: 0.006, rounds: 0 }),
];
