import { atan2, distance, hypot, type Quaternion, subtract, toBody, type WorldVector } from '../../math';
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

/**
 * One observer's line to one target, shared by all its sensors for one check. The dear parts, the angles
 * and above all the walk over the terrain, are worked out when first asked for.
 */
export class Sight {
  readonly rangeM: number;
  private bearing: { azimuth: number; elevation: number } | null = null;
  private blocked: boolean | null = null;

  constructor(
    readonly world: World,
    readonly observer: Observer,
    readonly target: Entity,
    /** From an earlier check, to save a walk; renewed by one. */
    public clearLine: ClearLine | null = null,
  ) {
    this.rangeM = distance(observer.position, target.position);
  }

  /** Radians off the nose in the observer's body axes: positive to the right and above. */
  get angles(): { readonly azimuth: number; readonly elevation: number } {
    if (!this.bearing) {
      const { orientation, position } = this.observer;
      const { x, y, z } = toBody(orientation, subtract(this.target.position, position));
      this.bearing = { azimuth: atan2(z, x), elevation: atan2(y, hypot(x, z)) };
    }
    return this.bearing;
  }

  get masked(): boolean {
    const { settings, rules } = this.world.stage;
    return (this.blocked ??= settings.terrainMasking && !rules.noTerrainMasking && !this.isClear());
  }

  private isClear(): boolean {
    const [from, to, known] = [this.observer.position, this.target.position, this.clearLine];
    if (known && Math.max(distance(from, known.from), distance(to, known.to)) <= known.slackM) return true;
    const clearanceM = this.world.stage.terrain.clearanceM(from, to);
    this.clearLine = clearanceM >= 0 ? { from, to, slackM: SLACK_SHARE * clearanceM } : null;
    return clearanceM >= 0;
  }
}
