import {
  atan2,
  type BodyVector,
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
/** More than that and the error of `roughAngle` together, in radians. */
const ROUGHNESS = 1e-3;

/** The size of `atan2(y, x)`, to within 0.0001, at a fraction of its cost. NaN if both are zero. */
export function roughAngle(y: number, x: number): number {
  const across = Math.abs(y);
  const along = Math.abs(x);
  const slope = across < along ? across / along : along / across;
  const square = slope * slope;
  const least = slope * (0.999214 + square * (-0.321175 + square * (0.146264 - 0.038986 * square)));
  const acute = across < along ? least : Math.PI / 2 - least;
  return x < 0 ? Math.PI - acute : acute;
}

/**
 * One observer's line to one target, shared by all its sensors for one check. The dear parts, the angles
 * and above all the walk over the terrain, are worked out when first asked for.
 */
export class Sight {
  rangeM = NaN;
  hasWalked = false;
  /** After a walk, how far either end may move before another is needed. Negative if the line is blocked. */
  slackM = NaN;
  private roughAzimuth = NaN;
  private roughElevation = NaN;
  private blocked: boolean | null = null;

  constructor(
    readonly world: World,
    readonly observer: Observer,
    public target: Entity,
  ) {
    this.turnTo(target, false);
  }

  /** A check uses one `Sight` for all its targets. `isKnownClear` saves the walk. */
  turnTo(target: Entity, isKnownClear: boolean): void {
    this.target = target;
    this.hasWalked = false;
    this.rangeM = distance(this.observer.position, target.position);
    this.roughAzimuth = NaN;
    this.blocked = isKnownClear ? false : null;
  }

  /** Radians off the nose in the observer's body axes: positive to the right and above. */
  get angles(): { readonly azimuth: number; readonly elevation: number } {
    const { x, y, z } = this.inBody();
    return { azimuth: atan2(z, x), elevation: atan2(y, hypot(x, z)) };
  }

  /** Whether the target is inside a lobe's angles. Only near an edge are they needed in full. */
  isWithin(lobe: LobeDef): boolean {
    if (Number.isNaN(this.roughAzimuth)) this.aimRoughly();
    const excess = Math.max(this.roughAzimuth - lobe.azHalfRad, this.roughElevation - lobe.elHalfRad);
    return Math.abs(excess) > ROUGHNESS ? excess < 0 : this.isExactlyWithin(lobe);
  }

  private isExactlyWithin({ azHalfRad, elHalfRad }: LobeDef): boolean {
    const { azimuth, elevation } = this.angles;
    return Math.abs(azimuth) <= azHalfRad + EDGE && Math.abs(elevation) <= elHalfRad + EDGE;
  }

  /** `inBody`, spelt out so that it makes no vector. */
  private aimRoughly(): void {
    const { position: from, orientation: q } = this.observer;
    const to = this.target.position;
    const x = to.x - from.x;
    const y = to.y - from.y;
    const z = to.z - from.z;
    const tx = 2 * (q.z * y - q.y * z);
    const ty = 2 * (q.x * z - q.z * x);
    const tz = 2 * (q.y * x - q.x * y);
    const ahead = x + q.w * tx - q.y * tz + q.z * ty;
    const above = y + q.w * ty - q.z * tx + q.x * tz;
    const right = z + q.w * tz - q.x * ty + q.y * tx;
    this.roughAzimuth = roughAngle(right, ahead);
    this.roughElevation = roughAngle(above, hypot(ahead, right));
  }

  private inBody(): BodyVector {
    return toBody(this.observer.orientation, subtract(this.target.position, this.observer.position));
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
