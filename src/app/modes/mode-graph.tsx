import type { CSSProperties, ReactNode } from 'react';
import { TICKS_PER_SECOND } from '../../math';
import type { WorldEvent } from '../../sim';
import type { Section } from '../inspector/section';
import { countUpTo, eventDigest } from '../playback/events';
import { playback } from '../playback/playback';
import { clock } from '../playback/wording';
import { taskToken } from '../theme/series';
import styles from './modes.module.css';
import { queueOf } from './order-board';
import { graphOf, type ModeEdge } from './transitions';

const ROW_PX = 20;
/** Of the margin on each side, in which the arcs are drawn. */
const GUTTER_PX = 40;

const switchesByEntity = eventDigest(
  () => new Map<number, WorldEvent<'switch'>[]>(),
  (lists, event) => {
    if (event.kind !== 'switch' || event.what !== 'mode') return;
    if (!lists.get(event.entity)?.push(event)) lists.set(event.entity, [event]);
  },
);

/** Transitions down the list bow out to the left, and those up it to the right. */
function Arcs(props: { edges: ModeEdge[]; rows: number; left: boolean; latest: unknown }): ReactNode {
  const { edges, rows, left, latest } = props;
  const [side, outward] = left ? [GUTTER_PX, -1] : [0, 1];
  return (
    <svg width={GUTTER_PX} height={rows * ROW_PX} role="group" aria-label={left ? 'Onward' : 'Back'}>
      {edges.map(({ from, to, count, last }) => {
        const [start, end] = [from, to].map((row) => (row + 0.5) * ROW_PX);
        const reach = side + outward * (14 + (GUTTER_PX - 6) * (1 - 0.75 ** Math.abs(to - from)));
        const neck = side + outward * 6;
        return (
          <g key={`${from} ${to}`} role="img" aria-current={last === latest}>
            <title>{`${last.from} → ${last.to}, ${count}×. Last at ${clock(last.tick)}: ${last.reason}`}</title>
            <path
              d={`M${side} ${start}C${reach} ${start} ${reach} ${end} ${neck} ${end}`}
              fill="none"
              stroke="currentColor"
              strokeWidth={Math.min(1 + 0.5 * Math.log2(count), 3)}
            />
            <path d={`M${side} ${end}L${neck} ${end - 3}v6z`} fill="currentColor" />
          </g>
        );
      })}
    </svg>
  );
}

/** The modes that the pilot has been in up to the playhead, and the ways that it went between them. */
export const modeGraph: Section = {
  title: 'Modes',
  applies: (entity) => Boolean(queueOf(entity)),
  Body({ entity, frame }) {
    const all = (playback.recording && switchesByEntity(playback.recording).get(entity.info.id)) ?? [];
    const { nodes, edges, latest } = graphOf(all.slice(0, countUpTo(all, frame.tick)), frame.tick);
    const shared = { rows: nodes.length, latest };
    return (
      <div className={styles.graph} role="group" aria-label="Graph of modes">
        <Arcs {...shared} left edges={edges.filter(({ from, to }) => to > from)} />
        <ul>
          {nodes.map(({ name, ticks, entry }) => (
            <li key={name} style={{ height: ROW_PX, '--colour': `var(${taskToken(name)})` } as CSSProperties}>
              <button
                type="button"
                aria-current={entry === latest}
                title={`${name}. Last entered at ${clock(entry.tick)}: ${entry.reason}`}
                onClick={() => playback.seek(entry.tick)}
              >
                <span>{name.replace('/', ' › ')}</span>
                <small>{Math.round(ticks / TICKS_PER_SECOND)} s</small>
              </button>
            </li>
          ))}
        </ul>
        <Arcs {...shared} left={false} edges={edges.filter(({ from, to }) => to < from)} />
      </div>
    );
  },
};
