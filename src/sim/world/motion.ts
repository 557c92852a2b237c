import { type BodyVector, type WorldVector, ZERO } from '../../math';
import type { DeckDef } from '../../pack';
import type { Entity } from './entity';
import type { World } from './world';

/** What a craft's gauges read after its last step. A gauge that a kind of craft lacks stays at rest. */
export interface Instruments {
  /** Through the air, where `Entity.velocity` is over the ground. */
  airspeedMps: number;
  mach: number;
  /** In g, toward the canopy. */
  loadFactor: number;
  /** Angle of attack, radians. */
  alpha: number;
  /** Radians, positive when the air comes from the right. */
  sideslip: number;
  stalled: boolean;
  /** Above the ground. */
  heightM: number;
  /** Of the ground below, above sea level. */
  groundElevationM: number;
  onGround: boolean;
  afterburner: boolean;
  /** 0..1, as are the next three: where the part is, not where it was told to go. */
  speedbrake: number;
  gear: number;
  flaps: number;
  sweep: number;
}

/** A craft's place over a carrier's deck, as the tick began. */
export interface DeckContact {
  readonly deck: DeckDef;
  /** In the ship's body axes. */
  readonly place: BodyVector;
  readonly elevationM: number;
  readonly shipVelocity: WorldVector;
  readonly shipNose: WorldVector;
  /** Whether it was on the deck after its last step. */
  wasOn: boolean;
  /** Above 0 once a wire has caught it. */
  arrestMps2: number;
  /** Above 0 while the catapult pulls it. */
  strokeLeftM: number;
}

/** The instruments, and the state that every kind of craft has. */
export interface Readings extends Instruments {
  /** Radians a second about the body axes: x rolls right, y yaws left, z raises the nose. */
  rates: BodyVector;
  fuelKg: number;
  readonly fuelCapacityKg: number;
  deck: DeckContact | null;
}

export type Pose = Pick<Entity, 'position' | 'velocity' | 'orientation'>;

/**
 * A flight model at work: all that the rest of the simulation knows of how a craft moves. The pose lives
 * in the entity, so anything may move a craft between steps. A new kind is one file and a case in
 * `createMotion`.
 */
export interface Motion extends Readings {
  /** Moves the entity by one tick under `self.controls`, and renews the instruments. */
  step(self: Entity, world: World): void;
  /** Renews the instruments without moving, after a spawn or a teleport. */
  gauge(self: Entity, world: World): void;
}

/** What every kind of motion starts with. */
export function atRest(fuelKg: number): Readings {
  return {
    airspeedMps: 0,
    mach: 0,
    loadFactor: 0,
    alpha: 0,
    sideslip: 0,
    stalled: false,
    heightM: 0,
    groundElevationM: 0,
    onGround: false,
    afterburner: false,
    speedbrake: 0,
    gear: 0,
    flaps: 0,
    sweep: 0,
    rates: ZERO,
    fuelKg,
    fuelCapacityKg: fuelKg,
    deck: null,
  };
}
