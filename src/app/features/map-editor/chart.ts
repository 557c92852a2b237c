// The map's projection: straight down, north up. The 3D view draws the ground through the same shot.
import {
  add,
  addScaled,
  alongBearing,
  atAltitude,
  bearingOf,
  clamp,
  distance,
  dot,
  type Horizon,
  horizonAt,
  radians,
  scale,
  toGeodetic,
  type WorldVector,
  ZERO,
} from '../../../math';
import type { MissionDef } from '../../../pack';
import { axesAt } from '../../view/cameras/framing';
import { Lens, type ScreenPoint, type Shot } from '../../view/core/lens';
import { groundAt } from '../../view/picking';

/** Narrow, so that relief barely shifts the ground from the level on which everything is drawn. */
const FIELD = radians(14);

const SPAN_M = { least: 250, most: 2_000_000, alone: 16_000 };

/** Which part of the world the map shows. */
export interface Framing {
  readonly centre: WorldVector;
  /** Across the shorter side. */
  readonly spanM: number;
  /** The altitude of the level on which everything is drawn. */
  readonly levelM: number;
  /** Which way is up. Unlike true north, it does not spin near a pole. */
  readonly compass: Horizon;
}

/** Takes in every object and waypoint. */
export function framingOf({ objects }: MissionDef, levelM: number): Framing {
  const points = objects
    .flatMap(({ position, route }) => [position, ...(route ?? [])])
    .map((point) => atAltitude(point, levelM));
  const farthest = (from: WorldVector) =>
    points.reduce((a, b) => (distance(b, from) > distance(a, from) ? b : a));
  const end = farthest(points[0]);
  const centre = atAltitude(scale(add(end, farthest(end)), 0.5), levelM);
  const radiusM = distance(centre, farthest(centre));
  const spanM = radiusM < 1 ? SPAN_M.alone : clamp(3.2 * radiusM, 8 * SPAN_M.least, SPAN_M.most);
  const polar = Math.abs(toGeodetic(centre).latDeg) > 89;
  return { centre, spanM, levelM, compass: horizonAt(polar ? ZERO : centre) };
}

/** A framing on a screen of a given size. Angles on the screen are radians clockwise from straight up. */
export class Chart {
  readonly shot: Shot;
  readonly middle: ScreenPoint;
  readonly metresPerPixel: number;
  private readonly lens: Lens;

  constructor(
    readonly framing: Framing,
    readonly widthPx: number,
    readonly heightPx: number,
  ) {
    const { centre, spanM, levelM, compass } = framing;
    const { north, up } = axesAt(centre, compass);
    const focusM = spanM / 2 / Math.tan(FIELD / 2);
    this.shot = {
      eye: atAltitude(centre, levelM + focusM),
      forward: scale(up, -1),
      up: north,
      field: FIELD,
      focusM,
    };
    this.lens = new Lens(this.shot, widthPx, heightPx);
    this.middle = { x: widthPx / 2, y: heightPx / 2 };
    this.metresPerPixel = focusM / this.lens.focalPx;
  }

  pixelOf(point: WorldVector): ScreenPoint {
    return this.lens.project(atAltitude(point, this.framing.levelM))!;
  }

  /** Null past the edge of the planet. */
  pointAt(pixel: ScreenPoint): WorldVector | null {
    return groundAt({ lens: this.lens, groundM: () => this.framing.levelM }, pixel);
  }

  angleOf(point: WorldVector, heading: number): number {
    const nose = alongBearing(heading, horizonAt(point));
    return Math.atan2(dot(nose, this.lens.right), dot(nose, this.lens.up));
  }

  /** The true bearing from a point toward a pixel. */
  headingToward(point: WorldVector, { x, y }: ScreenPoint): number {
    const from = this.pixelOf(point);
    return bearingOf(
      addScaled(scale(this.lens.right, x - from.x), this.lens.up, from.y - y),
      horizonAt(point),
    );
  }

  /** With the ground dragged by so many pixels. */
  panned(x: number, y: number): Framing {
    const centre = this.pointAt({ x: this.middle.x - x, y: this.middle.y - y });
    return centre ? { ...this.framing, centre } : this.framing;
  }

  /** Wider by so many doublings, with the ground under `about` staying where it is. */
  zoomed(doublings: number, about = this.middle): Framing {
    const spanM = clamp(this.framing.spanM * 2 ** doublings, SPAN_M.least, SPAN_M.most);
    const share = spanM / this.framing.spanM - 1;
    return { ...this.panned((about.x - this.middle.x) * share, (about.y - this.middle.y) * share), spanM };
  }
}
