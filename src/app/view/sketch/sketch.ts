import type { Quaternion, WorldVector } from '../../../math';
import type { EntityFrame, EntityInfo } from '../../../run';
import type { SideShape } from '../../common/colours';

/** Colours are 0xRRGGBB throughout the view. */
export interface Pen {
  readonly colour: number;
  /** 0..1; 1 if left out. */
  readonly opacity?: number;
  /** 1.25 if left out. */
  readonly widthPx?: number;
  /** The length of a dash and its gap; solid if left out. */
  readonly dashPx?: number;
  /** Shows through terrain and models. */
  readonly onTop?: boolean;
}

/** A soft ball that faces the camera. */
export interface Puff {
  readonly radiusM: number;
  /** Keeps it visible from far away. */
  readonly leastPx?: number;
  readonly colour: number;
  readonly opacity: number;
  /** 0 covers what is behind, as smoke does; 1 adds to it, as light does. */
  readonly glow: number;
  /** Any number: it gives a puff its own ragged edge. Round if left out. */
  readonly billow?: number;
}

export type Glyph = SideShape | 'saltire' | 'brackets';

/** A symbol of a fixed size on the screen. */
export interface Mark {
  readonly glyph: Glyph;
  readonly colour: number;
  readonly radiusPx: number;
  readonly filled?: boolean;
  readonly dashed?: boolean;
  readonly opacity?: number;
}

/** Text beside a point. When labels would overlap, those of lower rank give way. */
export interface Label {
  readonly text: string;
  readonly colour: number;
  readonly rank: number;
  /** Smaller lines below the text. */
  readonly details?: readonly string[];
  /** A side's symbol, before the text. */
  readonly glyph?: Glyph;
  /** Lettered straight on the scene, with no plate behind it. */
  readonly quiet?: boolean;
  /** How far to keep from the point. */
  readonly clearPx?: number;
}

/** An entity's model, posed. */
export interface Figure {
  readonly info: EntityInfo;
  readonly position: WorldVector;
  readonly orientation: Quaternion;
  /** How many times larger than life. */
  readonly scale: number;
  /** The colour of its livery, and of all of it as `wash` rises from 0 to 1. */
  readonly colour: number;
  readonly wash: number;
  readonly condition: 'whole' | 'damaged' | 'burnt' | 'ghost';
  /** These two position its moving parts. */
  readonly value?: EntityFrame['value'];
  readonly facet?: EntityFrame['facet'];
  /** How far its rotors have gone round, in turns. */
  readonly spin?: number;
}

/** What overlays and effects draw on, in world coordinates. It starts empty on every frame. */
export interface Sketch {
  /** The opacity runs from the pen's to `endOpacity`. */
  line(from: WorldVector, to: WorldVector, pen: Pen, endOpacity?: number): void;
  /** A translucent four-cornered face: `opacity` along a–b, `farOpacity` along c–d. */
  face(
    corners: readonly [a: WorldVector, b: WorldVector, c: WorldVector, d: WorldVector],
    colour: number,
    opacity: number,
    farOpacity?: number,
  ): void;
  puff(at: WorldVector, puff: Puff): void;
  figure(figure: Figure): void;
  mark(at: WorldVector, mark: Mark): void;
  label(at: WorldVector, label: Label): void;
}

export function drawPath(sketch: Sketch, points: readonly WorldVector[], pen: Pen): void {
  for (let i = 1; i < points.length; i++) sketch.line(points[i - 1], points[i], pen);
}

/** A translucent sheet from one point out to a path. */
export function drawFan(
  sketch: Sketch,
  apex: WorldVector,
  rim: readonly WorldVector[],
  colour: number,
  opacity: number,
  rimOpacity: number,
): void {
  for (let i = 1; i < rim.length; i++)
    sketch.face([apex, apex, rim[i - 1], rim[i]], colour, opacity, rimOpacity);
}

/** A translucent band between two paths of equally many points. */
export function drawBand(
  sketch: Sketch,
  [inner, outer]: readonly (readonly WorldVector[])[],
  colour: number,
  innerOpacity: number,
  outerOpacity: number,
): void {
  for (let i = 1; i < inner.length; i++)
    sketch.face([inner[i - 1], inner[i], outer[i], outer[i - 1]], colour, innerOpacity, outerOpacity);
}

/** `steps + 1` values, for fractions from 0 to 1. */
export function sweep<T>(steps: number, at: (fraction: number) => T): T[] {
  const values: T[] = [];
  for (let step = 0; step <= steps; step++) values.push(at(step / steps));
  return values;
}
