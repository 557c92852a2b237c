import type { Horizon, WorldVector } from '../../../math';
import type { EntityFrame, EntityInfo, Frame, Recording } from '../../../run';
import type { Daylight } from './daylight';
import type { Lens } from './lens';

/** The measurements of a model, from its entity's position. */
export interface Extent {
  /** The greater of length and span. */
  readonly sizeM: number;
  readonly spanM: number;
  readonly tailM: number;
  readonly bellyM: number;
}

/** A recording at the playhead: all that a camera may depend on. */
export interface Instant {
  readonly recording: Recording;
  readonly frame: Frame;
  /** The selected entity, which may be absent from the frame. */
  readonly selectedId: number | null;
  /** The axes at the scene's origin. Unlike true north, they do not spin as one passes the pole. */
  readonly compass: Horizon;
  /** The elevation of the drawn ground below a point. */
  groundM(point: WorldVector): number;
  extentOf(info: EntityInfo): Extent;
}

/** An instant as it is being viewed: all that a layer may depend on. */
export interface Moment extends Instant {
  readonly lens: Lens;
  readonly light: Daylight;
  /** Whose senses and thoughts are shown: the selected entity or, in its absence, the director's choice. */
  readonly focus: EntityFrame | null;
  /** The entity that the camera sits in. */
  readonly insideId: number | null;
  readonly ghost: Recording | null;
  colourOf(faction: number): number;
  /** What the overlays that are switched on have to say under an entity's name. */
  captionsOf(entity: EntityFrame): string[];
}
