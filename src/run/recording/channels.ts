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
