import {
  atan2,
  type BodyVector,
  distance,
  hypot,
  type Quaternion,
  subtract,
  toBody,
  type WorldVector,
} from '../../math';
import type { Entity } from '../world/entity';
import type { ClearLine } from '../world/sensor-state';
import type { World } from '../world/world';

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

/**
 * The share of a line's least clearance by which its ends may move. The walk itself takes slopes to be about
 * 45° at most, and over such ground a move of a quarter cannot use up the clearance.
 */
const SLACK_SHARE = 0.25;

/** More than the error of `roughAngle`, in radians. */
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
  private roughAzimuth = NaN;
  private roughElevation = NaN;
  private blocked: boolean | null = null;

  constructor(
    readonly world: World,
    readonly observer: Observer,
    public target: Entity,
    /** From an earlier check, to save a walk; renewed by one. */
    public clearLine: ClearLine | null = null,
  ) {
    this.turnTo(target, clearLine);
  }

  /** A check uses one `Sight` for all its targets. */
  turnTo(target: Entity, clearLine: ClearLine | null): void {
    this.target = target;
    this.clearLine = clearLine;
    this.rangeM = distance(this.observer.position, target.position);
    this.roughAzimuth = NaN;
    this.blocked = null;
  }

  /** Radians off the nose in the observer's body axes: positive to the right and above. */
  get angles(): { readonly azimuth: number; readonly elevation: number } {
    const { x, y, z } = this.inBody();
    return { azimuth: atan2(z, x), elevation: atan2(y, hypot(x, z)) };
  }

  /** Whether neither of the `angles` is larger than its bound. Only near a bound are they needed in full. */
  isWithin(azimuthRad: number, elevationRad: number): boolean {
    if (Number.isNaN(this.roughAzimuth)) {
      const { x, y, z } = this.inBody();
      this.roughAzimuth = roughAngle(z, x);
      this.roughElevation = roughAngle(y, hypot(x, z));
    }
    const excess = Math.max(this.roughAzimuth - azimuthRad, this.roughElevation - elevationRad);
    if (Math.abs(excess) > ROUGHNESS) return excess < 0;
    const { azimuth, elevation } = this.angles;
    return Math.abs(azimuth) <= azimuthRad && Math.abs(elevation) <= elevationRad;
  }

  private inBody(): BodyVector {
    return toBody(this.observer.orientation, subtract(this.target.position, this.observer.position));
  }

  get masked(): boolean {
    const { settings, rules } = this.world.stage;
    return (this.blocked ??= settings.terrainMasking && !rules.noTerrainMasking && !this.isClear());
  }

  private isClear(): boolean {
    const from = this.observer.position;
    const to = this.target.position;
    const known = this.clearLine;
    if (known && Math.max(distance(from, known.from), distance(to, known.to)) <= known.slackM) return true;
    const clearanceM = this.world.stage.terrain.clearanceM(from, to);
    this.clearLine = clearanceM >= 0 ? { from, to, slackM: SLACK_SHARE * clearanceM } : null;
    return clearanceM >= 0;
  }
}
