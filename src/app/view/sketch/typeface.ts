const FAMILY = '"Inter Variable", system-ui, sans-serif';
const LONGEST_TEXT = 48;
const MOST_WIDTHS = 2000;

export function shorten(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
}

/** One size of lettering. Measuring text is dear, so it remembers widths. */
export class Typeface {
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
