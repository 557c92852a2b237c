import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
  type WheelEvent,
} from 'react';
import { TICKS_PER_SECOND } from '../../math/units';
import { app } from '../common/app';
import { useRecorded, useStore } from '../common/hooks';
import { themeStore } from '../common/theme';
import { latestAt } from '../state/recording';
import { clock } from '../state/wording';
import { useSize } from '../ui/size';
import { Playhead } from './Playhead';
import styles from './Timeline.module.css';
import type { Mark } from './lanes';
import { byRow, type FilledLane, lanesOf, marksBetween, rowsOf } from './marks';
import { paint, RULER_PX } from './paint';
import { pan, scrubTo, shownRange, tickUnder, zoom } from './window';

/** A pointer this near a mark means that mark. */
const REACH_PX = 5;
const MOST_TOLD = 5;

interface Pointing {
  readonly x: number;
  readonly top: number;
  readonly tick: number;
  /** Those within reach, the nearest first. */
  readonly marks: readonly Mark[];
  /** The span that the pointer is inside. */
  readonly span: Mark | undefined;
}

function pointingOf(
  { clientX, clientY, currentTarget }: PointerEvent,
  lanes: readonly FilledLane[],
): Pointing {
  const { top, height, width } = currentTarget.getBoundingClientRect();
  const tick = tickUnder(clientX, currentTarget);
  const [from, to] = shownRange();
  const reach = (REACH_PX * (to - from)) / width;
  const rows = byRow(lanes);
  const lists =
    rows[Math.floor(((clientY - top - RULER_PX) / (height - RULER_PX)) * rows.length)]?.lists ?? [];
  const steps = (mark: Mark) => Math.round((2 * Math.abs(mark.tick - tick)) / reach);
  const marks = marksBetween(lists, tick - reach, tick + reach).sort((a, b) => steps(a) - steps(b));
  const span = lists.map((list) => latestAt(list, tick)).find((mark) => typeof mark?.glyph === 'object');
  return { x: clientX, top, tick, marks, span };
}

function navigate(event: KeyboardEvent): void {
  const ticks = event.shiftKey ? TICKS_PER_SECOND : 1;
  const actions: Record<string, () => void> = {
    ArrowLeft: () => app.playback.step(-ticks),
    ArrowRight: () => app.playback.step(ticks),
    PageDown: () => app.playback.step(-10 * TICKS_PER_SECOND),
    PageUp: () => app.playback.step(10 * TICKS_PER_SECOND),
    ArrowUp: () => zoom(1 / 2),
    ArrowDown: () => zoom(2),
  };
  if (event.defaultPrevented || !actions[event.key]) return;
  event.preventDefault();
  actions[event.key]();
}

function roll({ deltaX, deltaY, shiftKey, clientX, currentTarget }: WheelEvent): void {
  if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) pan((deltaX || deltaY) / currentTarget.clientWidth);
  else zoom(2 ** (deltaY / 300), tickUnder(clientX, currentTarget));
}

/** The ruler and the lanes. Drag to scrub, Shift-drag to loop, roll the wheel to zoom. */
export function Track(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drag = useRef<{ loopFrom: number | null; resume: boolean; x: number }>(null);
  const [pointing, setPointing] = useState<Pointing | null>(null);
  const size = useSize(canvas);
  const theme = useStore(themeStore, (state) => state.theme);
  const selected = useStore(app.selection, (selection) => selection.id);
  const { recording, loop } = useStore(app.playback.transport);
  const [version, from, to, tick] = useRecorded(
    (recording) => [recording?.version, ...shownRange(), Math.floor(app.playback.tick)] as const,
  );
  const lanes = lanesOf(recording);

  useEffect(
    () => paint(canvas.current!, { recording, lanes: lanesOf(recording), range: [from, to], loop }),
    [recording, version, from, to, loop, selected, size, theme],
  );

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const {
      tick,
      marks: [mark],
      span,
    } = pointingOf(event, lanes);
    event.currentTarget.setPointerCapture(event.pointerId);
    const resume = app.playback.transport.get().playing && !mark;
    drag.current = { loopFrom: event.shiftKey ? tick : null, resume, x: event.clientX };
    app.playback.pause();
    scrubTo(mark?.tick ?? tick);
    if (mark?.entity != null) app.selection.select(mark.entity);
    const source = (mark ?? span)?.source;
    if (source) app.selection.showLine(source);
  }

  function move(event: PointerEvent): void {
    const now = pointingOf(event, lanes);
    setPointing(now);
    if (!drag.current || Math.abs(event.clientX - drag.current.x) < 2) return;
    drag.current.x = Infinity;
    if (drag.current.loopFrom === null) scrubTo(now.tick);
    else app.playback.loopBetween(drag.current.loopFrom, now.tick);
  }

  function release(): void {
    if (drag.current?.resume && app.playback.tick < (recording?.lastTick ?? 0)) app.playback.play();
    drag.current = null;
  }

  return (
    <>
      <div className={styles.laneNames} style={{ paddingTop: RULER_PX }} aria-hidden>
        {lanes.map((lane) => (
          <span key={lane.name} style={{ gridRow: `span ${rowsOf(lane)}` }}>
            {lane.name}
          </span>
        ))}
      </div>
      <div
        className={styles.track}
        role="slider"
        tabIndex={0}
        aria-label="Playhead"
        aria-valuemin={0}
        aria-valuemax={Math.max(recording?.lastTick ?? 0, tick)}
        aria-valuenow={tick}
        aria-valuetext={[
          clock(tick),
          ...lanes.flatMap(({ lists }) =>
            marksBetween(lists, tick, tick)
              .slice(0, MOST_TOLD)
              .map(({ text }) => text),
          ),
        ].join('; ')}
        onKeyDown={navigate}
        onWheel={roll}
        onPointerDown={press}
        onPointerMove={move}
        onLostPointerCapture={release}
        onPointerLeave={() => setPointing(null)}
      >
        <canvas ref={canvas} />
        <Playhead />
      </div>
      {pointing && <Tip {...pointing} />}
    </>
  );
}

function Tip({ x, top, tick, marks, span }: Pointing): ReactNode {
  const told = marks.length ? marks.slice(0, MOST_TOLD) : span ? [span] : [];
  return (
    <div
      className={styles.tip}
      role="tooltip"
      style={{ left: x, top, translate: `${(-100 * x) / innerWidth}% calc(-100% - 4px)` }}
    >
      {told.length === 0 && <time>{clock(tick)}</time>}
      {told.map((mark, place) => (
        <p key={place}>
          <time style={{ borderColor: `var(${mark.colour})` }}>{clock(mark.tick)}</time> {mark.text}
        </p>
      ))}
      {marks.length > MOST_TOLD && <time>and {marks.length - MOST_TOLD} more</time>}
    </div>
  );
}
