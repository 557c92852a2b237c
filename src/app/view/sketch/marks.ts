import { css } from '../../ui/colour';
import type { ScreenPoint } from '../core/lens';
import type { Glyph, Mark } from './sketch';

/** SVG path data within a radius of about 1, shared by the canvas and the legend. */
export const GLYPH_PATHS: Readonly<Record<Glyph, string>> = {
  circle: 'M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0Z',
  diamond: 'M0-1.25 1.25 0 0 1.25-1.25 0Z',
  square: 'M-.9-.9H.9V.9H-.9Z',
  triangle: 'M0-1.15 1.15.85H-1.15Z',
  hexagon: 'M1.1 0 .55.95H-.55L-1.1 0-.55-.95H.55Z',
  cross: 'M-.35-1.1h.7v.75h.75v.7h-.75v.75h-.7v-.75h-.75v-.7h.75Z',
  saltire: 'M-.8-.8.8.8M-.8.8.8-.8',
  brackets: 'M-1-.45V-1H-.45M.45-1H1V-.45M1 .45V1H.45M-.45 1H-1V.45',
};

/** Dark enough to set a mark or a word off from snow and cloud. */
export const SHADE = 'rgb(10 15 24 / 0.62)';

const MOST_MARKS = 600;

/** A frame's marks. They are drawn together, since each change of a canvas's state costs as much as a stroke. */
export class Marks {
  private readonly paths = new Map(Object.entries(GLYPH_PATHS).map(([name, d]) => [name, new Path2D(d)]));
  private waiting: { at: ScreenPoint; mark: Mark }[] = [];

  constructor(private readonly context: OffscreenCanvasRenderingContext2D) {}

  add(at: ScreenPoint, mark: Mark): void {
    if (this.waiting.length < MOST_MARKS) this.waiting.push({ at, mark });
  }

  /** Draws those that were added, in their order, over the halos of them all. */
  flush(): void {
    const { context } = this;
    context.strokeStyle = SHADE;
    this.each(({ filled, radiusPx }, path) => {
      context.lineWidth = (filled ? 1 : 2.6) / radiusPx;
      context.stroke(path);
    });
    let ink: number | undefined;
    this.each(({ colour, filled, radiusPx }, path) => {
      if (colour !== ink) context.fillStyle = context.strokeStyle = css((ink = colour));
      if (filled) return context.fill(path);
      context.lineWidth = 1.6 / radiusPx;
      context.stroke(path);
    });
    this.waiting = [];
  }

  /** Calls back with the canvas's axes on each mark in turn, and its radius as their unit. */
  private each(paint: (mark: Mark, path: Path2D) => void): void {
    const { context } = this;
    const ratio = devicePixelRatio;
    context.save();
    for (const { at, mark } of this.waiting) {
      const { glyph, radiusPx, dashed, opacity = 1 } = mark;
      context.setTransform(ratio * radiusPx, 0, 0, ratio * radiusPx, ratio * at.x, ratio * at.y);
      context.globalAlpha = opacity;
      if (dashed) context.setLineDash([3 / radiusPx, 2.5 / radiusPx]);
      paint(mark, this.paths.get(glyph)!);
      if (dashed) context.setLineDash([]);
    }
    context.restore();
  }
}
