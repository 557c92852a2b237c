import { type PointerEvent, type ReactNode, useEffect, useRef } from 'react';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Recording } from '../../../run';
import { app } from '../../common/app';
import { useRecorded, useStore } from '../../common/hooks';
import { themeStore } from '../../common/theme';
import { Playhead } from '../../timeline/Playhead';
import { scrubTo, shownRange, type TickRange, tickUnder } from '../../timeline/window';
import { token } from '../../ui/colour';
import { useSize } from '../../ui/size';
import type { Curve } from './curves';
import styles from './plots.module.css';
import { axisLabels, envelope, lonePoints, samplesOf } from './samples';

/** As in plots.module.css. */
const AXIS_PX = 58;

function lone(plot: UPlot, series: number): number[] | null {
  const places = lonePoints(plot.data[series] ?? []);
  return places.length > 0 ? places : null;
}

function optionsFor(colours: readonly string[], width: number, height: number): UPlot.Options {
  return {
    width,
    height,
    pxAlign: false,
    padding: [6, 0, 6, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: () => [...shownRange()] } },
    axes: [
      { show: false },
      {
        size: AXIS_PX,
        space: 16,
        gap: 4,
        values: (_plot, splits, _axis, _space, step) => axisLabels(splits, step),
        font: `10px ${token('--font')}`,
        stroke: token('--ink-faint'),
        ticks: { show: false },
        grid: { stroke: token('--line'), width: 1 },
      },
    ],
    series: [
      {},
      ...colours.toReversed().map((colour) => ({
        stroke: token(colour),
        width: 1.5,
        points: { show: false, size: 5, fill: token(colour), filter: lone },
      })),
    ],
  };
}

function dataFor(
  recording: Recording,
  curves: readonly Curve[],
  [from, to]: TickRange,
  width: number,
): UPlot.AlignedData {
  const { stride } = recording;
  const first = Math.floor(from / stride);
  const rows = Math.ceil(to / stride) - first + 1;
  const bucket = Math.ceil(rows / width);
  const buckets = Math.ceil(rows / bucket);
  const ticks = Array.from({ length: 2 * buckets }, (_, point) => (first + (point * bucket) / 2) * stride);
  return [
    ticks,
    ...curves
      .toReversed()
      .map((curve) => envelope(samplesOf(curve.ghost ?? recording, curve), first, bucket, buckets)),
  ];
}

function scrub(event: PointerEvent): void {
  if (event.buttons !== 1) return;
  event.currentTarget.setPointerCapture(event.pointerId);
  app.playback.pause();
  scrubTo(tickUnder(event.clientX, event.currentTarget));
}

/** Curves under the timeline, on its time axis and its cursor. The first is drawn on top. */
export function Chart({ recording, curves }: { recording: Recording; curves: readonly Curve[] }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot>(null);
  const { width, height } = useSize(holder);
  const theme = useStore(themeStore, (state) => state.theme);
  const [from, to] = useRecorded(shownRange);
  const colours = curves.map(({ colour }) => colour).join(' ');

  useEffect(() => {
    if (width === 0 || !colours) return;
    const made = (plot.current = new UPlot(
      optionsFor(colours.split(' '), width, height),
      undefined,
      holder.current!,
    ));
    return () => {
      made.destroy();
      plot.current = null;
    };
  }, [colours, width, height, theme]);

  useEffect(
    () => plot.current?.setData(dataFor(recording, curves, [from, to], width)),
    [recording, curves, from, to, width, height, theme],
  );

  return (
    <div className={styles.chart}>
      <div ref={holder} />
      <div className={styles.over} onPointerDown={scrub} onPointerMove={scrub}>
        <Playhead />
      </div>
    </div>
  );
}
