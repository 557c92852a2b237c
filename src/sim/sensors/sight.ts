import { atan2, distance, hypot, type Quaternion, subtract, toBody, type WorldVector } from '../../math';
import type { Entity } from '../entity';
import type { World } from '../world';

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
    const { settings, terrain } = this.world.stage;
    this.blocked ??=
      settings.terrainMasking && !terrain.lineOfSight(this.observer.position, this.target.position);
    return this.blocked;
  }
}
