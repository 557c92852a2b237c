// What an entity carries, fires and suffers. The rules that change it are in `weapons` and `damage`.
import type { WorldVector } from '../../math';
import type { EntityDef, SeekerDef, SensorDef, SubsystemName, TurretDef, WeaponDef } from '../../pack';
import type { Death } from './events';
import type { Track } from './sensor-state';

export interface Moving {
  readonly position: WorldVector;
  readonly velocity: WorldVector;
}

/** Radians in a mount's axes. Azimuth is positive to the left. */
export interface Laying {
  azimuth: number;
  elevation: number;
}

export interface Turret extends Laying {
  readonly def: TurretDef;
}

/** One member of a crew, with a fire control of their own. */
export interface Seat {
  /** The position in the crew. */
  readonly number: number;
  /** The numbers of the stations that it fires, rising. */
  readonly stations: readonly number[];
  /** 0..1. Null for a pilot whom the mission gives none, and who aims without error. */
  readonly skill: number | null;
  selected: number;
  /** For how many ticks `release` has been on without a break. */
  heldTicks: number;
  /** Whether the present press of `release` has let a store go. */
  pressSpent: boolean;
  gunReadyTick: number;
  releaseReadyTick: number;
}

export interface Gunner extends Seat {
  readonly skill: number;
  readonly turret: Turret;
  /** For how many ticks it has had a target without a break. */
  engagedTicks: number;
}

export interface Station {
  /** Null for an empty station. It stays when the rounds run out. */
  readonly weapon: WeaponDef | null;
  rounds: number;
  /** The turret that it is mounted on. */
  readonly turret: Turret | null;
}

/** What an entity with a controller carries, and who fires it. */
export interface Armament {
  /** By station number. */
  readonly stations: readonly Station[];
  /** In the order of the entity's definition. */
  readonly turrets: readonly Turret[];
  /** The seat that the controller's `trigger`, `release` and `weaponStation` work. */
  readonly pilot: Seat;
  readonly gunners: readonly Gunner[];
  /** Of the stores still aboard. */
  massKg: number;
  dragCd: number;
  chaff: number;
  flares: number;
  /** Whether the countermeasures control was on last tick. */
  dispensing: boolean;
  /** Gun rounds and stores that have left. */
  shots: number;
  /** Whether the pilot's trigger fires all its guns at once. */
  linked: boolean;
  /** The damage that it had dealt to other sides by a tick, each point faded with its age. */
  lethality: { readonly points: number; readonly tick: number };
  /** The reasons that have been logged. */
  readonly refusals: Set<string>;
}

export interface Trajectory {
  readonly weapon: WeaponDef;
  /** Where it left the rail. */
  readonly origin: WorldVector;
  /** The motor's push, fixed at launch so as to reach the weapon's top speed. */
  readonly thrustMps2: number;
  position: WorldVector;
  velocity: WorldVector;
  burnS: number;
  ageTicks: number;
  armed: boolean;
}

/** A guided store's hold on the one target that it was given at launch. */
export interface Seeker {
  readonly def: SeekerDef;
  readonly head: SensorDef;
  readonly targetId: number;
  /** True while it rides the shooter's lock and its own head is unused. */
  supported: boolean;
  track: Track;
  /** The target as last seen. It is not advanced between checks. */
  remembered: Moving;
  /** Why its last check did not see the target: a decoy, the loss of the shooter's lock, or its own head's limits. */
  blindedBy: 'decoy' | 'support' | 'sight' | null;
}

/** A missile, a rocket or a bomb in flight. It is an entity too, of no side, that can be seen and shot. */
export interface Projectile extends Trajectory {
  readonly shooterId: number;
  readonly shooterFaction: number;
  /** It flies without air or gravity, and its fuze ignores other stores. */
  readonly vacuum: boolean;
  /** Null for a store that flies unguided. */
  readonly seeker: Seeker | null;
  /** What has set it off, once something has. */
  end: 'fuze' | 'ground' | 'spent' | null;
}

export interface Decoy {
  readonly type: 'chaff' | 'flare';
  position: WorldVector;
  velocity: WorldVector;
  ageTicks: number;
}

/** A subsystem or a crew seat, with hit points apart from the airframe's. */
export interface Part {
  readonly name: SubsystemName | 'seat';
  /** A seat's position in the crew, or -1. */
  readonly seat: number;
  readonly weight: number;
  hp: number;
}

/** An entity's wounds, and what they do to its flying. */
export interface Damage {
  /** 0 intact, 1 light, 2 heavy, 3 critical, 4 destroyed. */
  level: number;
  readonly parts: readonly Part[];
  /** Scales the throttle command. */
  thrustFactor: number;
  /** Scales elevator, aileron and rudder; lost subsystems are counted in. */
  controlFactor: number;
  leakKgps: number;
  /** The single engine. */
  engineOut: boolean;
  leftEngineOut: boolean;
  rightEngineOut: boolean;
  /** The last shot or blast that struck, whether or not a shield stopped it. */
  /** `points` is all that this attacker has dealt since another last hit it. */
  lastHit: (Death & { readonly points: number }) | null;
  lastCollision: { readonly tick: number; readonly other: number; readonly away: WorldVector } | null;
}

export function createDamage(def: EntityDef): Damage {
  const seats = def.crew.map((seat, at): Part => ({
    name: 'seat',
    seat: at,
    weight: seat.hitWeight,
    hp: seat.damageHp,
  }));
  return {
    level: 0,
    parts: [...def.subsystems.map((part) => ({ ...part, seat: -1 })), ...seats.filter((seat) => seat.hp > 0)],
    thrustFactor: 1,
    controlFactor: 1,
    leakKgps: 0,
    engineOut: false,
    leftEngineOut: false,
    rightEngineOut: false,
    lastHit: null,
    lastCollision: null,
  };
}
