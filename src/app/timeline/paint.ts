import { TICKS_PER_SECOND } from '../../math/units';
import type { Recording } from '../../run';
import { BANDED_SCALE, BANDS } from '../common/weight-scale';
import { countUpTo } from '../state/recording';
import { clock } from '../state/wording';
import { token } from '../ui/colour';
import type { Curves, Glyph, Mark } from './lanes';
import { byRow, type FilledLane, rowsOf } from './marks';
import type { TickRange } from './window';

export const RULER_PX = 17;

const LEAST_LABEL_GAP_PX = 70;
const RULER_STEPS_S = [0.1, 0.25, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200, 3600];

/** Outlines about the origin, in pixels. */
const GLYPHS: Record<Glyph, string> = {
  tick: 'M-.5-4h1v8h-1z',
  dot: 'M0-2.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5',
  ring: 'M0-3.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7M0-2a2 2 0 1 1 0 4a2 2 0 1 1 0-4',
  triangle: 'M0-4.5l4 8h-8z',
  diamond: 'M0-5l4.5 5l-4.5 5l-4.5-5z',
  cross:
    'M-3.5-5l3.5 3.5l3.5-3.5l1.5 1.5l-3.5 3.5l3.5 3.5l-1.5 1.5l-3.5-3.5l-3.5 3.5l-1.5-1.5l3.5-3.5l-3.5-3.5z',
  flag: 'M-.75-6h8l-2 3l2 3h-6.5v6h-1.5z',
};

export interface Picture {
  readonly recording: Recording | null;
  readonly lanes: readonly FilledLane[];
  readonly range: TickRange;
  readonly loop: TickRange | null;
}

/** Draws all of the timeline but the playhead. The cost follows its width, however many marks there are. */
export function paint(
  canvas: HTMLCanvasElement,
  { recording, lanes, range: [from, to], loop }: Picture,
): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  if (width === 0) return;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext('2d')!;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `10px ${token('--font')}`;
  pen.textBaseline = 'middle';

  const ticksPerPx = (to - from) / width;
  const xOf = (tick: number) => (tick - from) / ticksPerPx;
  const flownPx = xOf(recording?.lastTick ?? 0);
  const lanePx = (height - RULER_PX) / byRow(lanes).length;
  const colours = new Map<string, string>();

  function dip(colour: string, alpha = 1): void {
    if (!colours.has(colour)) colours.set(colour, token(colour));
    pen.fillStyle = colours.get(colour)!;
    pen.globalAlpha = alpha;
  }

  function ruler(): void {
    const stepS =
      RULER_STEPS_S.find((s) => (s * TICKS_PER_SECOND) / ticksPerPx >= LEAST_LABEL_GAP_PX) ?? 7200;
    const step = stepS * TICKS_PER_SECOND;
    for (let tick = Math.floor(from / step) * step; tick <= to; tick += step) {
      const x = Math.round(xOf(tick));
      dip('--line');
      pen.fillRect(x, 4, 1, height);
      dip('--ink-faint');
      if (x + 30 < width) pen.fillText(clock(tick, stepS < 1 ? 2 : 0), x + 4, RULER_PX / 2 + 1);
    }
  }

  function span(mark: Mark, label: string, until: number, middle: number): void {
    const left = Math.max(xOf(mark.tick), 0);
    const length = Math.max(Math.min(xOf(until), width) - left, 1);
    dip(mark.colour, 0.3);
    pen.fillRect(left, middle - lanePx / 2 + 1, length, lanePx - 2);
    dip(mark.colour);
    pen.fillRect(left, middle - lanePx / 2 + 1, 1, lanePx - 2);
    dip('--ink');
    if (length > 16 && pen.measureText(label).width + 7 < length) pen.fillText(label, left + 4, middle + 0.5);
  }

  function marks(list: readonly Mark[], middle: number): void {
    let place = Math.max(countUpTo(list, from) - 1, 0);
    while (place < list.length && list[place].tick <= to) {
      const mark = list[place];
      if (typeof mark.glyph === 'string') {
        const outline = new Path2D();
        outline.addPath(new Path2D(GLYPHS[mark.glyph]), { e: Math.round(xOf(mark.tick)) + 0.5, f: middle });
        dip(mark.colour);
        pen.fill(outline);
      } else {
        const end = recording!.entities.get(mark.entity!)?.death?.tick ?? recording!.lastTick;
        const until = list[place + 1]?.tick ?? end;
        if (until >= from && mark.glyph.span) span(mark, mark.glyph.span, until, middle);
      }
      // Of the marks within one pixel, only the first and the last are drawn.
      place = Math.max(place + 1, countUpTo(list, mark.tick + ticksPerPx) - 1);
    }
  }

  function curves({ firstTick, stepTicks, lines }: Curves, top: number, tall: number): void {
    const yOf = (weight: number) => top + 1 + (tall - 2) * (1 - Math.min(weight / BANDED_SCALE, 1));
    for (const band of BANDS) {
      dip(band.colour, 0.1);
      pen.fillRect(0, yOf(band.to), flownPx, yOf(band.from) - yOf(band.to));
    }
    const skip = Math.max(1, Math.floor(ticksPerPx / stepTicks));
    const first = Math.max(0, skip * Math.floor((from - firstTick) / stepTicks / skip));
    for (const { colour, values } of lines.values()) {
      const last = Math.min(values.length - 1, (to - firstTick) / stepTicks);
      dip(colour);
      pen.strokeStyle = pen.fillStyle;
      pen.beginPath();
      for (let place = first; place <= last; place += skip) {
        if (values[place] === undefined) continue;
        const [x, y] = [xOf(firstTick + place * stepTicks), yOf(values[place])];
        if (values[place - skip] === undefined) pen.moveTo(x, y);
        pen.lineTo(x, y);
        pen.lineTo(x + (skip * stepTicks) / ticksPerPx, y);
      }
      pen.stroke();
    }
  }

  dip('--raised');
  pen.fillRect(0, RULER_PX, flownPx, height);
  ruler();
  if (loop) {
    const length = xOf(Math.min(loop[1], to)) - xOf(loop[0]);
    dip('--accent-wash');
    pen.fillRect(xOf(loop[0]), 0, length, height);
    dip('--accent');
    pen.fillRect(xOf(loop[0]), 0, length, 2);
  }
  let top = RULER_PX;
  for (const lane of lanes) {
    if (lane.curves) curves(lane.curves, top, rowsOf(lane) * lanePx);
    for (const list of lane.lists) marks(list, top + lanePx / 2);
    top += rowsOf(lane) * lanePx;
  }
}
