import { clamp, type WorldVector } from '../../../math';
import { css } from '../colour';
import type { Lens, ScreenPoint } from '../lens';
import { type Box, findRoom } from './declutter';
import { GLYPH_PATHS } from './glyphs';
import type { Label, Mark } from './sketch';

const FAMILY = '"Inter Variable", system-ui, sans-serif';
const TEXT_FONT = `600 11px ${FAMILY}`;
const DETAIL_FONT = `450 10px ${FAMILY}`;
const PLATE = 'rgb(10 15 24 / 0.62)';
const HALO = 'rgb(10 15 24 / 0.62)';
const LINE_PX = 13;
const PADDING_PX = 5;
const GLYPH_PX = 12;
const LONGEST_TEXT = 48;

/** A screen with more than this many labels is unreadable, and text is the dearest thing to draw. */
const MOST_LABELS = 28;
const MOST_TRIES = 120;
const MOST_MARKS = 600;
const MOST_WIDTHS = 2000;

function shorten(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
}

/** Marks and labels, on a 2D canvas that stays sharp when the 3D picture's resolution is lowered. */
export class Lettering {
  /** Parts of the screen that labels keep out of. */
  reserved: readonly Box[] = [];
  private readonly context: CanvasRenderingContext2D;
  private readonly paths = new Map(Object.entries(GLYPH_PATHS).map(([name, d]) => [name, new Path2D(d)]));
  private readonly widths = new Map<string, number>();
  private lens: Lens | null = null;
  private labels: { at: ScreenPoint; label: Label }[] = [];
  private marks = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d')!;
  }

  begin(lens: Lens): void {
    const { canvas, context } = this;
    const [width, height] = [lens.widthPx, lens.heightPx].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, lens.widthPx, lens.heightPx);
    context.textBaseline = 'middle';
    this.lens = lens;
    this.labels = [];
    this.marks = 0;
  }

  mark(point: WorldVector, mark: Mark): void {
    const at = this.lens?.spot(point);
    if (at && this.marks++ < MOST_MARKS) this.drawMark(at, mark);
  }

  label(point: WorldVector, label: Label): void {
    const at = this.lens?.spot(point);
    if (at) this.labels.push({ at, label });
  }

  end(): void {
    if (!this.lens) return;
    const screen = { width: this.lens.widthPx, height: this.lens.heightPx };
    const taken = [...this.reserved];
    this.labels.sort((a, b) => b.label.rank - a.label.rank);
    const wanted = this.labels.slice(0, MOST_TRIES);
    // No label may cover a craft that is named.
    for (const { at, label } of wanted) {
      const half = label.glyph ? 0.7 * (label.clearPx ?? 0) : 0;
      if (half > 0) taken.push({ x: at.x - half, y: at.y - half, width: 2 * half, height: 2 * half });
    }
    const most = taken.length + MOST_LABELS;
    for (const { at, label } of wanted) {
      const box = findRoom(at, label.clearPx ?? 4, this.measure(label), screen, taken);
      if (!box) continue;
      this.drawLabel(at, box, label);
      if (taken.push(box) === most) break;
    }
  }

  private measure({ text, details = [], glyph }: Label): Pick<Box, 'width' | 'height'> {
    const textPx = this.widthOf(text, TEXT_FONT) + (glyph ? GLYPH_PX : 0);
    return {
      width: Math.max(textPx, ...details.map((line) => this.widthOf(line, DETAIL_FONT))) + 2 * PADDING_PX,
      height: LINE_PX * (1 + details.length) + 4,
    };
  }

  /** Setting a canvas's font is dear, so widths are remembered. */
  private widthOf(line: string, font: string): number {
    // Figures change on every frame; sized as noughts, they do not make the plate shiver.
    const pattern = shorten(line).replace(/\d/g, '0');
    const key = font + pattern;
    let width = this.widths.get(key);
    if (width === undefined) {
      this.context.font = font;
      width = this.context.measureText(pattern).width;
      if (this.widths.size >= MOST_WIDTHS) this.widths.clear();
      // Until the face has loaded, this is the width in another.
      if (document.fonts.status === 'loaded') this.widths.set(key, width);
    }
    return width;
  }

  private drawMark(at: ScreenPoint, { glyph, colour, radiusPx, filled, dashed, opacity = 1 }: Mark): void {
    const { context } = this;
    const path = this.paths.get(glyph)!;
    context.save();
    context.translate(at.x, at.y);
    context.scale(radiusPx, radiusPx);
    context.globalAlpha = opacity;
    if (dashed) context.setLineDash([3 / radiusPx, 2.5 / radiusPx]);
    context.strokeStyle = HALO;
    context.lineWidth = (filled ? 1 : 2.6) / radiusPx;
    context.stroke(path);
    context.fillStyle = context.strokeStyle = css(colour);
    context.lineWidth = 1.6 / radiusPx;
    if (filled) context.fill(path);
    else context.stroke(path);
    context.restore();
  }

  private drawLabel(
    at: ScreenPoint,
    box: Box,
    { text, details = [], colour, glyph, quiet, clearPx = 0 }: Label,
  ): void {
    const { context } = this;
    const corner = { x: clamp(at.x, box.x, box.x + box.width), y: clamp(at.y, box.y, box.y + box.height) };
    const gapPx = Math.hypot(corner.x - at.x, corner.y - at.y);
    if (gapPx > clearPx + 8) {
      const share = clearPx / gapPx;
      context.strokeStyle = css(colour);
      context.lineWidth = 1;
      context.beginPath();
      context.moveTo(at.x + (corner.x - at.x) * share, at.y + (corner.y - at.y) * share);
      context.lineTo(corner.x, corner.y);
      context.stroke();
    }

    const x = box.x + PADDING_PX;
    const y = box.y + 2.5 + LINE_PX / 2;
    if (quiet) {
      Object.assign(context, {
        font: DETAIL_FONT,
        strokeStyle: HALO,
        fillStyle: css(colour),
        lineWidth: 3,
        lineJoin: 'round',
      });
      context.strokeText(shorten(text), x, y);
      context.fillText(shorten(text), x, y);
      return;
    }
    context.fillStyle = PLATE;
    context.beginPath();
    context.roundRect(box.x, box.y, box.width, box.height, 3);
    context.fill();
    if (glyph) this.drawMark({ x: x + 3.5, y: y - 0.5 }, { glyph, colour, radiusPx: 3.5, filled: true });
    context.font = TEXT_FONT;
    context.fillStyle = glyph ? '#fff' : css(colour);
    context.fillText(shorten(text), x + (glyph ? GLYPH_PX : 0), y);
    context.font = DETAIL_FONT;
    context.fillStyle = '#d5deea';
    details.forEach((line, i) => context.fillText(shorten(line), x, y + LINE_PX * (i + 1)));
  }
}
