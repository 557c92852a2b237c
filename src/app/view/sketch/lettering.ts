import { clamp, type WorldVector } from '../../../math';
import { css } from '../../ui/colour';
import type { Lens } from '../core/lens';
import { arrange, type Box, type Placed, type Wanted } from './declutter';
import { Marks, SHADE } from './marks';
import type { Label, Mark } from './sketch';

const FAMILY = '"Inter Variable", system-ui, sans-serif';
const LONGEST_TEXT = 48;
const MOST_WIDTHS = 2000;

function shorten(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
}

/** One size of lettering. Measuring text is dear, so it remembers widths. */
class Typeface {
  readonly font: string;
  private readonly widths = new Map<string, number>();

  constructor(
    private readonly context: OffscreenCanvasRenderingContext2D,
    weight: number,
    sizePx: number,
  ) {
    this.font = `${weight} ${sizePx}px ${FAMILY}`;
  }

  /** It may change the canvas's font. */
  widthOf(line: string): number {
    // Figures change on every frame; sized as noughts, they do not make the plate shiver.
    const pattern = shorten(line).replace(/\d/g, '0');
    let width = this.widths.get(pattern);
    if (width === undefined) {
      this.context.font = this.font;
      width = this.context.measureText(pattern).width;
      if (this.widths.size >= MOST_WIDTHS) this.widths.clear();
      // Until the face has loaded, this is the width in another.
      if (document.fonts.status === 'loaded') this.widths.set(pattern, width);
    }
    return width;
  }
}

const LINE_PX = 13;
const PADDING_PX = 5;
const GLYPH_PX = 12;

/** The middle of a label's first line, below the top of its box. */
const FIRST_LINE_PX = 2.5 + LINE_PX / 2;

/** Marks and labels, on a 2D canvas that stays sharp when the 3D picture's resolution is lowered. */
export class Lettering {
  /** Parts of the screen that labels keep out of. */
  reserved: readonly Box[] = [];
  private readonly canvas: OffscreenCanvas;
  private readonly context: OffscreenCanvasRenderingContext2D;
  private readonly marks: Marks;
  private readonly large: Typeface;
  private readonly small: Typeface;
  private lens: Lens | null = null;
  private wanted: Wanted[] = [];

  constructor(element: HTMLCanvasElement) {
    // Text on the element's own context would make the browser work out the page's styles in mid-frame.
    this.canvas = element.transferControlToOffscreen();
    this.context = this.canvas.getContext('2d')!;
    this.marks = new Marks(this.context);
    this.large = new Typeface(this.context, 600, 11);
    this.small = new Typeface(this.context, 450, 10);
  }

  begin(lens: Lens): void {
    const { canvas, context } = this;
    const [width, height] = [lens.widthPx, lens.heightPx].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, lens.widthPx, lens.heightPx);
    context.textBaseline = 'middle';
    this.lens = lens;
    this.wanted = [];
  }

  mark(point: WorldVector, mark: Mark): void {
    const at = this.lens?.spot(point);
    if (at) this.marks.add(at, mark);
  }

  label(point: WorldVector, label: Label): void {
    const at = this.lens?.spot(point);
    if (at) this.wanted.push({ at, label });
  }

  /** Labels never overlap, so they are drawn a layer at a time. That sets each font once. */
  end(): void {
    if (!this.lens) return;
    const screen = { width: this.lens.widthPx, height: this.lens.heightPx };
    const placed = arrange(this.wanted, (label) => this.measure(label), screen, this.reserved);
    const plated = placed.filter(({ label }) => !label.quiet);
    this.marks.flush();
    for (const each of placed) this.drawLeader(each);
    this.drawPlates(plated);
    this.drawTexts(plated);
    this.drawSmallPrint(placed);
  }

  private measure({ text, details = [], glyph, quiet }: Label): Pick<Box, 'width' | 'height'> {
    let widthPx = (quiet ? this.small : this.large).widthOf(text) + (glyph ? GLYPH_PX : 0);
    for (const line of details) widthPx = Math.max(widthPx, this.small.widthOf(line));
    return { width: widthPx + 2 * PADDING_PX, height: LINE_PX * (1 + details.length) + 4 };
  }

  /** A line to a label that stands off from its point. */
  private drawLeader({ at, box, label: { colour, clearPx = 0 } }: Placed): void {
    const { context } = this;
    const corner = { x: clamp(at.x, box.x, box.x + box.width), y: clamp(at.y, box.y, box.y + box.height) };
    const gapPx = Math.hypot(corner.x - at.x, corner.y - at.y);
    if (gapPx <= clearPx + 8) return;
    const share = clearPx / gapPx;
    context.strokeStyle = css(colour);
    context.lineWidth = 1;
    context.beginPath();
    context.moveTo(at.x + (corner.x - at.x) * share, at.y + (corner.y - at.y) * share);
    context.lineTo(corner.x, corner.y);
    context.stroke();
  }

  private drawPlates(plated: readonly Placed[]): void {
    const { context } = this;
    context.fillStyle = SHADE;
    for (const { box, label } of plated) {
      context.beginPath();
      context.roundRect(box.x, box.y, box.width, box.height, 3);
      context.fill();
      const { glyph, colour } = label;
      const at = { x: box.x + PADDING_PX + 3.5, y: box.y + FIRST_LINE_PX - 0.5 };
      if (glyph) this.marks.add(at, { glyph, colour, radiusPx: 3.5, filled: true });
    }
    this.marks.flush();
  }

  private drawTexts(plated: readonly Placed[]): void {
    const { context } = this;
    context.font = this.large.font;
    for (const { box, label } of plated) {
      const { text, glyph, colour } = label;
      context.fillStyle = glyph ? '#fff' : css(colour);
      context.fillText(shorten(text), box.x + PADDING_PX + (glyph ? GLYPH_PX : 0), box.y + FIRST_LINE_PX);
    }
  }

  /** The details on plates, and the labels that have no plate. */
  private drawSmallPrint(placed: readonly Placed[]): void {
    const { context } = this;
    context.save();
    Object.assign(context, { font: this.small.font, strokeStyle: SHADE, lineWidth: 3, lineJoin: 'round' });
    for (const { box, label } of placed) {
      const { text, details, colour, quiet } = label;
      const [x, y] = [box.x + PADDING_PX, box.y + FIRST_LINE_PX];
      context.fillStyle = quiet ? css(colour) : '#d5deea';
      details?.forEach((line, i) => context.fillText(shorten(line), x, y + LINE_PX * (i + 1)));
      if (!quiet) continue;
      context.strokeText(shorten(text), x, y);
      context.fillText(shorten(text), x, y);
    }
    context.restore();
  }
}
