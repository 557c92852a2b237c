import type { Shot } from '../core/lens';
import type { Instant } from '../core/moment';

/** What the user has done to a camera by dragging and zooming. */
export interface Adjustment {
  /** Radians to the right of, and above, where the camera would look by itself. */
  readonly yaw: number;
  readonly pitch: number;
  /** Doublings of the distance. */
  readonly zoom: number;
  /** How far the map is panned from its subject. */
  readonly eastM: number;
  readonly northM: number;
}

const LIMITS: Adjustment = { yaw: 1e3, pitch: 1.9, zoom: 12, eastM: 2e6, northM: 2e6 };

/** The stored form may come from a link, so each part is checked and bounded. */
export function adjustmentOf(stored: Readonly<Partial<Record<string, number>>> | null): Adjustment {
  const part = (name: keyof Adjustment) =>
    Math.min(Math.max(Number(stored?.[name]) || 0, -LIMITS[name]), LIMITS[name]);
  return {
    yaw: part('yaw'),
    pitch: part('pitch'),
    zoom: part('zoom'),
    eastM: part('eastM'),
    northM: part('northM'),
  };
}

export interface Take extends Shot {
  /** Whose overlays to show if the selected entity is absent. */
  readonly subjectId?: number;
  /** The entity that the camera sits in. */
  readonly insideId?: number;
}

/** A camera keeps no state, so a tick looks the same however the playhead came to it. */
export interface Camera {
  readonly name: string;
  readonly hint: string;
  /** The zoom beyond which nothing more changes. */
  readonly zoom: readonly [least: number, most: number];
  take(instant: Instant, adjustment: Adjustment): Take;
}
