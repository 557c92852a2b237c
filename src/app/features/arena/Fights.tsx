// A tournament's fights, each of which can be watched: on a map of the starts, or in a list.
import { ChartScatter, List } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { Fight, WinMap } from '../../../run';
import { type Axis, regionsOf, winMapOf } from '../../../run/arena/win-map';
import { numberText, roundStep, roundTo, valueText } from '../../../run/starts/variables';
import { useStore } from '../../common/hooks';
import { clock } from '../../state/wording';
import { Button } from '../../ui/Button';
import kit from '../../ui/kit.module.css';
import { useSize } from '../../ui/size';
import styles from './arena.module.css';
import { Choice, PagedList } from './fields';
import { arena } from './state';
import type { FlownTournament } from './tournament';

function resultOf({ between, winner, end, deaths, scores }: Fight, names: readonly string[]): string {
  const [first, second] = winner === 1 ? [1, 0] : [0, 1];
  const score = scores ? `, ${scores[first]} to ${scores[second]}` : '';
  if (winner === null) return `${names[between[0]]} drew with ${names[between[1]]}${score}`;
  const how = score || `: ${end === 'error' ? 'error' : deaths[second].at(-1)}`;
  return `${names[between[first]]} beat ${names[between[second]]}${how}`;
}

function flightOf({ start, seed }: Fight, { tournament }: FlownTournament): string {
  return tournament.starts === 'fixed' ? `seed ${seed}` : `start ${start}`;
}

/** By a fight's points, doubled. They differ in shape as well as colour. */
const MARKS = [
  { word: 'lost', path: 'M-3-3l6 6M3-3l-6 6', fill: 'none', stroke: 'var(--bad)' },
  { word: 'drawn', path: 'M-2.5-2.5h5v5h-5z', fill: 'none', stroke: 'var(--ink-faint)' },
  { word: 'won', path: 'M0-2.6a2.6 2.6 0 1 0 .01 0z', fill: 'var(--good)', stroke: 'var(--good)' },
];

function Mark({ points }: { points: number }): ReactNode {
  const { path, fill, stroke } = MARKS[2 * points];
  return <path d={path} fill={fill} stroke={stroke} strokeWidth={1.6} />;
}

const MARGIN_PX = { left: 46, right: 14, top: 10, bottom: 22 };
/** A start is flown from both sides and against each opponent. Marks that would coincide stand this far apart. */
const MARK_GAP_PX = 7.5;

/** For one of `count` marks, in a small square about their place. */
function offsetPxOf(place: number, count: number): [x: number, y: number] {
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  return [
    ((place % columns) - (columns - 1) / 2) * MARK_GAP_PX,
    (Math.floor(place / columns) - (rows - 1) / 2) * MARK_GAP_PX,
  ];
}

function ticksOf(axis: Axis, parts: number): number[] {
  const step = roundStep(axis, parts);
  const first = Math.ceil(axis.min / step);
  return Array.from({ length: Math.floor(axis.max / step) - first + 1 }, (_, n) =>
    roundTo((first + n) * step, step),
  );
}

function tickText({ kind, unit }: Axis, value: number): string {
  return unit.startsWith('m') ? numberText(value).replace('-', '−') : valueText(kind, value);
}

function Plot({
  flown,
  map,
  across,
  up,
}: {
  flown: FlownTournament;
  map: WinMap;
  across: number;
  up: number;
}): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const [xAxis, yAxis] = [map.axes[across], map.axes[up]];
  const [left, right, top, bottom] = [
    MARGIN_PX.left,
    width - MARGIN_PX.right,
    MARGIN_PX.top,
    height - MARGIN_PX.bottom,
  ];
  const share = ({ min, max }: Axis, value: number) => (value - min) / (max - min);
  const x = (value: number) => left + share(xAxis, value) * (right - left);
  const y = (value: number) => bottom - share(yAxis, value) * (bottom - top);
  const shown = map.points.filter(({ at }) => !Number.isNaN(at[across] + at[up]));
  const crowds = new Map<string, Fight[]>();
  const keyOf = (at: readonly number[]) => `${at[across]} ${at[up]}`;
  for (const { at, fight } of shown) if (!crowds.get(keyOf(at))?.push(fight)) crowds.set(keyOf(at), [fight]);
  return (
    <div ref={box} className={styles.map}>
      <svg
        width={width}
        height={height}
        role="group"
        aria-label={`Fights by ${xAxis.label} and ${yAxis.label}`}
      >
        {ticksOf(xAxis, 2.5).map((value) => (
          <g key={value} transform={`translate(${x(value)})`}>
            <path className={styles.grid} d={`M0 ${top - 4}V${bottom + 4}`} />
            <text y={height - 4} textAnchor="middle">
              {tickText(xAxis, value)}
            </text>
          </g>
        ))}
        {ticksOf(yAxis, 2.5).map((value) => (
          <g key={value} transform={`translate(0 ${y(value)})`}>
            <path className={styles.grid} d={`M${left - 4} 0H${right + 4}`} />
            <text x={left - 9} y={4} textAnchor="end">
              {tickText(yAxis, value)}
            </text>
          </g>
        ))}
        {shown.map(({ fight, points, at }) => {
          const crowd = crowds.get(keyOf(at))!;
          const [xPx, yPx] = offsetPxOf(crowd.indexOf(fight), crowd.length);
          const values = [across, up].map(
            (axis) => `${map.axes[axis].label} ${valueText(map.axes[axis].kind, at[axis])}`,
          );
          return (
            <g
              key={fight.number}
              className={styles.point}
              role="button"
              transform={`translate(${x(at[across]) + xPx} ${y(at[up]) + yPx})`}
              onClick={() => arena.watch(fight)}
            >
              <title>{`${resultOf(fight, flown.names)}\n${[flightOf(fight, flown), ...values].join(', ')}\nClick to watch it`}</title>
              <circle r={5.5} />
              <Mark points={points} />
            </g>
          );
        })}
      </svg>
    </div>
  );
}

/** After those on which the contestant is clearly weak or strong, these axes say the most about a fight. */
const TELLING_AXES = ['range', 'height advantage'];

function StartMap({ flown, map }: { flown: FlownTournament; map: WinMap }): ReactNode {
  const ended = useStore(arena, ({ summary }) => summary.length > 0);
  const [chosen, setChosen] = useState<readonly (string | undefined)[]>([undefined, undefined]);
  const labels = map.axes.map(({ label }) => label);
  const telling = useMemo(() => (ended ? regionsOf(map).map(({ axis }) => axis) : []), [ended, map]);
  const best = [...new Set([...telling, ...TELLING_AXES, ...labels])].filter((label) =>
    labels.includes(label),
  );
  const [across, up] = chosen.map((label, place) =>
    labels.indexOf(label && labels.includes(label) ? label : (best[place] ?? best[0])),
  );
  const choice = (place: number, label: string, value: number): ReactNode => (
    <Choice
      label={label}
      value={labels[value]}
      onChange={(axis) => setChosen([labels[across], labels[up]].with(place, axis))}
    >
      {map.axes.map(({ label, unit }) => (
        <option key={label} value={label}>
          {unit.startsWith('m') ? `${label}, ${unit}` : label}
        </option>
      ))}
    </Choice>
  );
  return (
    <>
      <Plot flown={flown} map={map} across={across} up={up} />
      <div className={styles.row}>
        <span aria-hidden>↑</span>
        {choice(1, 'Upward axis', up)}
        <span aria-hidden>→</span>
        {choice(0, 'Axis across', across)}
      </div>
    </>
  );
}

export function Fights({ flown }: { flown: FlownTournament }): ReactNode {
  const { names, setup, tournament } = flown;
  const fights = useStore(arena, (state) => state.fights);
  const [listed, setListed] = useState(false);
  const [contestant, setContestant] = useState(0);
  const map = useMemo(() => winMapOf(setup, fights, contestant), [setup, fights, contestant]);
  const mapped = !listed && map.axes.length > 0;
  return (
    <section className={styles.side} aria-label="Each fight">
      <div className={styles.row}>
        {mapped && !tournament.ladder && (
          <Choice
            label="Whose fights"
            value={`${contestant}`}
            onChange={(place) => setContestant(Number(place))}
          >
            {names.map((name, place) => (
              <option key={place} value={place}>
                {name}
              </option>
            ))}
          </Choice>
        )}
        {mapped &&
          [1, 0.5, 0].map((points) => (
            <span key={points} className={styles.key}>
              <svg viewBox="-5 -5 10 10" style={{ width: 10, height: 10 }} aria-hidden>
                <Mark points={points} />
              </svg>
              {MARKS[2 * points].word}
            </span>
          ))}
        {(!mapped || tournament.ladder) && (
          <p className={`${styles.legend} ${styles.spacer}`}>
            {!mapped && fights.length > 0 && 'Click a fight to watch it'}
          </p>
        )}
        {map.axes.length > 0 && (
          <Button
            icon={listed ? ChartScatter : List}
            label={listed ? 'Map the fights' : 'List the fights'}
            onClick={() => setListed(!listed)}
          />
        )}
      </div>
      {mapped ? (
        <StartMap flown={flown} map={map} />
      ) : (
        <PagedList label="Fights flown" items={fights.toSorted((a, b) => a.number - b.number)}>
          {(fight) => (
            <button
              type="button"
              className={styles.line}
              title={resultOf(fight, names)}
              onClick={() => arena.watch(fight)}
            >
              <span className={kit.faint}>{flightOf(fight, flown)}</span>
              <span>{resultOf(fight, names)}</span>
              <span className={kit.faint}>{clock(fight.ticks, 0)}</span>
            </button>
          )}
        </PagedList>
      )}
    </section>
  );
}
