// For tools that work on top of the view. Pixels are CSS pixels from its top left corner.
import type { WorldVector } from '../../math';
import type { ScreenPoint } from './core/lens';
import type { Moment } from './core/moment';
import { groundAt } from './picking';

class OnScreen {
  /** What was last drawn. Null without WebGL, and before the first frame. */
  moment: Moment | null = null;

  /** The ground under a pixel or, given an altitude, the point at that altitude. Null in the sky. */
  groundAt(pixel: ScreenPoint, altitudeM?: number): WorldVector | null {
    return this.moment && groundAt(this.moment, pixel, altitudeM);
  }

  /** Null behind the camera. */
  pixelOf(point: WorldVector): ScreenPoint | null {
    return this.moment?.lens.project(point) ?? null;
  }
}

export const onScreen = new OnScreen();
