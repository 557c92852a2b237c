import {
  atan2,
  distance,
  hypot,
  type Quaternion,
  radians,
  subtract,
  toBody,
  type WorldVector,
} from '../../math';
import type { LobeDef } from '../../pack';
import type { Entity } from '../world/entity';
import type { Sensing } from '../world/sensor-state';
import { difficultyOf } from '../world/settings';
import type { Stage, World } from '../world/world';
import { UNSURE } from './scan';

/** Whoever looks: a craft with its crew, or the head of a missile. */
export interface Observer {
  /** The entity index, for the dice. */
  readonly index: number;
  readonly position: WorldVector;
  readonly orientation: Quaternion;
  /** 0..1; higher finds targets sooner. */
  readonly skill: number;
  /** The share of a radar's range that the difficulty allows. */
  readonly radarFraction: number;
  /** Radars and lasers see nothing otherwise. */
  readonly emitting: boolean;
  readonly jammable: boolean;
}

export function observerOf(self: Entity, sensing: Sensing, stage: Stage): Observer {
  return {
    index: self.index,
    position: self.position,
    orientation: self.orientation,
    skill: self.def.skill,
    radarFraction: difficultyOf(stage).radarFraction,
    emitting: sensing.emitting,
    jammable: true,
  };
}

export function masksByTerrain({ settings, rules }: Stage): boolean {
  return settings.terrainMasking && !rules.noTerrainMasking;
}

/**
 * The share of a line's least clearance by which its ends may move. The walk itself takes slopes to be about
 * 45° at most, and over such ground a move of a quarter cannot use up the clearance.
 */
const SLACK_SHARE = 0.25;

/** The edge of a lobe counts as inside it. */
const EDGE = radians(1e-4);

/** One observer's line to one target, shared by all its sensors for one check. It walks over the terrain once at most. */
export class Sight {
  /** What a `scan` has found of the lobes that the target is in. */
  lobes = UNSURE;
  hasWalked = false;
  /** After a walk, how far either end may move before another is needed. Negative if the line is blocked. */
  slackM = NaN;
  private blocked: boolean | null = null;

  constructor(
    readonly world: World,
    readonly observer: Observer,
    public target: Entity,
  ) {}

  /** A check uses one `Sight` for all its targets. `isKnownClear` saves the walk. */
  turnTo(target: Entity, lobes: number, isKnownClear: boolean): void {
    this.target = target;
    this.lobes = lobes;
    this.hasWalked = false;
    this.blocked = isKnownClear ? false : null;
  }

  get rangeM(): number {
    return distance(this.observer.position, this.target.position);
  }

  /** Radians off the nose in the observer's body axes: positive to the right and above. */
  get angles(): { readonly azimuth: number; readonly elevation: number } {
    const { position, orientation } = this.observer;
    const { x, y, z } = toBody(orientation, subtract(this.target.position, position));
    return { azimuth: atan2(z, x), elevation: atan2(y, hypot(x, z)) };
  }

  /** Whether the target is inside a lobe's angles. */
  isWithin({ azHalfRad, elHalfRad }: LobeDef): boolean {
    const { azimuth, elevation } = this.angles;
    return Math.abs(azimuth) <= azHalfRad + EDGE && Math.abs(elevation) <= elHalfRad + EDGE;
  }

  get masked(): boolean {
    return (this.blocked ??= masksByTerrain(this.world.stage) && !this.walk());
  }

  /** Says whether the line is clear. */
  private walk(): boolean {
    const clearanceM = this.world.stage.terrain.clearanceM(this.observer.position, this.target.position);
    this.hasWalked = true;
    this.slackM = SLACK_SHARE * clearanceM;
    return clearanceM >= 0;
  }
}
