import { addScaled, cross, distance, scale, subtract, unit, type WorldVector } from '../../../math';

/** Where a camera stands and how it looks. `up` need only be roughly square to `forward`. */
export interface Shot {
  readonly eye: WorldVector;
  readonly forward: WorldVector;
  readonly up: WorldVector;
  /** Radians across the view's height, or across its width when that is the smaller. */
  readonly field: number;
  /** How far away the subject is. It sets the near plane. */
  readonly focusM: number;
}

/** CSS pixels from the view's top left corner. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

/** A shot on a screen of a given size: it maps between the world and pixels, in double precision. */
export class Lens {
  readonly eye: WorldVector;
  readonly forward: WorldVector;
  readonly right: WorldVector;
  readonly up: WorldVector;
  readonly focusM: number;
  /** Pixels that one metre covers at a distance of one metre. */
  readonly focalPx: number;

  constructor(
    shot: Shot,
    readonly widthPx: number,
    readonly heightPx: number,
  ) {
    this.eye = shot.eye;
    this.forward = unit(shot.forward);
    this.right = unit(cross(this.forward, shot.up));
    this.up = cross(this.right, this.forward);
    this.focusM = shot.focusM;
    this.focalPx = Math.min(widthPx, heightPx) / 2 / Math.tan(shot.field / 2);
  }

  /** Null behind the camera. A point in front may still be off the screen. */
  project(point: WorldVector): ScreenPoint | null {
    const { eye, forward, right, up } = this;
    const x = point.x - eye.x;
    const y = point.y - eye.y;
    const z = point.z - eye.z;
    const depth = x * forward.x + y * forward.y + z * forward.z;
    if (!(depth > 0.01)) return null;
    const pixelsPerMetre = this.focalPx / depth;
    return {
      x: this.widthPx / 2 + (x * right.x + y * right.y + z * right.z) * pixelsPerMetre,
      y: this.heightPx / 2 - (x * up.x + y * up.y + z * up.z) * pixelsPerMetre,
    };
  }

  /** Null unless the point is on the screen. */
  spot(point: WorldVector): ScreenPoint | null {
    const at = this.project(point);
    return at && at.x >= 0 && at.x <= this.widthPx && at.y >= 0 && at.y <= this.heightPx ? at : null;
  }

  /** False only if none of a ball is in the picture. */
  sees(centre: WorldVector, radiusM: number): boolean {
    const { eye, forward, right, up, focalPx } = this;
    const x = centre.x - eye.x;
    const y = centre.y - eye.y;
    const z = centre.z - eye.z;
    const depth = x * forward.x + y * forward.y + z * forward.z;
    const wide = this.widthPx / 2 / focalPx;
    const high = this.heightPx / 2 / focalPx;
    return (
      Math.abs(x * right.x + y * right.y + z * right.z) - depth * wide <
        radiusM * Math.sqrt(1 + wide * wide) &&
      Math.abs(x * up.x + y * up.y + z * up.z) - depth * high < radiusM * Math.sqrt(1 + high * high)
    );
  }

  /** The unit direction from the eye through a pixel. */
  ray({ x, y }: ScreenPoint): WorldVector {
    const across = addScaled(scale(this.forward, this.focalPx), this.right, x - this.widthPx / 2);
    return unit(addScaled(across, this.up, this.heightPx / 2 - y));
  }

  metresPerPixel(point: WorldVector): number {
    return distance(point, this.eye) / this.focalPx;
  }

  /** All drawing is relative to the eye: world coordinates are too large for the GPU's floats. */
  relative(point: WorldVector): WorldVector {
    return subtract(point, this.eye);
  }
}
