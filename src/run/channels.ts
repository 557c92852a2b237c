import {
  altitudeOf,
  bankOf,
  bearingOf,
  degrees,
  dot,
  horizonAt,
  length,
  noseOf,
  pitchOf,
  type Quaternion,
  upAt,
  type WorldVector,
} from '../math';
import type { Entity } from '../sim';

/** The numbers recorded for each craft on every tick, in the units in which they are shown. */
export const CHANNELS = {
  hp: { label: 'Hit points', unit: '' },
  damageLevel: { label: 'Damage level', unit: '' },
  height: { label: 'Height above ground', unit: 'm' },
  airspeed: { label: 'Airspeed', unit: 'm/s' },
  mach: { label: 'Mach', unit: '' },
  g: { label: 'Load factor', unit: 'g' },
  alpha: { label: 'Angle of attack', unit: '°' },
  sideslip: { label: 'Sideslip', unit: '°' },
  stalled: { label: 'Stalled', unit: '' },
  fuel: { label: 'Fuel', unit: 'kg' },
  elevator: { label: 'Elevator', unit: '' },
  aileron: { label: 'Aileron', unit: '' },
  rudder: { label: 'Rudder', unit: '' },
  throttle: { label: 'Throttle', unit: '' },
  trigger: { label: 'Trigger', unit: '' },
  release: { label: 'Release', unit: '' },
  // The rest is what the machine did, not what was asked of it. For a missile, `afterburner` is its motor.
  afterburner: { label: 'Afterburner', unit: '' },
  speedbrake: { label: 'Speedbrake', unit: '' },
  gear: { label: 'Gear', unit: '' },
  sweep: { label: 'Wing sweep', unit: '' },
} as const;

/** Numbers that follow from position, orientation and velocity, so any recording has them. */
export const DERIVED_CHANNELS = {
  altitude: { label: 'Altitude', unit: 'm' },
  speed: { label: 'Ground speed', unit: 'm/s' },
  climb: { label: 'Climb rate', unit: 'm/s' },
  heading: { label: 'Heading', unit: '°' },
  pitch: { label: 'Pitch', unit: '°' },
  bank: { label: 'Bank', unit: '°' },
} as const;

export type StoredChannel = keyof typeof CHANNELS;
export type DerivedChannel = keyof typeof DERIVED_CHANNELS;
export type Channel = StoredChannel | DerivedChannel;

export const STORED_CHANNELS = Object.keys(CHANNELS) as StoredChannel[];

/** Each stored channel's place among a row's values. */
export const COLUMN = Object.fromEntries(STORED_CHANNELS.map((name, column) => [name, column])) as Readonly<
  Record<StoredChannel, number>
>;

export function isDerived(channel: Channel): channel is DerivedChannel {
  return channel in DERIVED_CHANNELS;
}

export function derive(channel: DerivedChannel, { position, orientation, velocity }: Pose): number {
  switch (channel) {
    case 'altitude':
      return altitudeOf(position);
    case 'speed':
      return length(velocity);
    case 'climb':
      return dot(velocity, upAt(position));
    case 'heading':
      return (degrees(bearingOf(noseOf(orientation), horizonAt(position))) + 360) % 360;
    case 'pitch':
      return degrees(pitchOf(orientation, upAt(position)));
    case 'bank':
      return degrees(bankOf(orientation, upAt(position)));
  }
}

const channels = new Float32Array(STORED_CHANNELS.length);

/** The stored channels, by `COLUMN`, in a buffer that the next call reuses. */
export function channelsOf({ hp, damage, controls, motion, projectile }: Entity): Float32Array {
  channels.fill(NaN);
  channels[COLUMN.hp] = hp;
  channels[COLUMN.damageLevel] = damage.level;
  channels[COLUMN.trigger] = +controls.trigger;
  channels[COLUMN.release] = +controls.release;
  if (projectile) channels[COLUMN.afterburner] = +(projectile.burnS > 0);
  if (!motion) return channels;
  channels[COLUMN.height] = motion.heightM;
  channels[COLUMN.airspeed] = motion.airspeedMps;
  channels[COLUMN.mach] = motion.mach;
  channels[COLUMN.g] = motion.loadFactor;
  channels[COLUMN.alpha] = degrees(motion.alpha);
  channels[COLUMN.sideslip] = degrees(motion.sideslip);
  channels[COLUMN.stalled] = +motion.stalled;
  channels[COLUMN.fuel] = motion.fuelKg;
  channels[COLUMN.elevator] = controls.elevator;
  channels[COLUMN.aileron] = controls.aileron;
  channels[COLUMN.rudder] = controls.rudder;
  channels[COLUMN.throttle] = controls.throttle;
  channels[COLUMN.afterburner] = +motion.afterburner;
  channels[COLUMN.speedbrake] = motion.speedbrake;
  channels[COLUMN.gear] = motion.gear;
  channels[COLUMN.sweep] = motion.sweep;
  return channels;
}

export interface Pose {
  readonly position: WorldVector;
  readonly orientation: Quaternion;
  readonly velocity: WorldVector;
}
