// The inspector's sections for a pilot that takes orders: its queue of them, and for a modes pilot the graph of its modes.
import { type CSSProperties, type ReactNode, useState } from 'react';
import { TICKS_PER_SECOND } from '../../../math';
import type { EntityFrame } from '../../../run';
import type { Board, WorldEvent } from '../../../sim';
import { app } from '../../common/app';
import { taskToken } from '../../common/colours';
import type { Section, SectionProps } from '../../common/feature';
import { useStore } from '../../common/hooks';
import { countUpTo, eventDigest, ORDER_BOARD } from '../../state/recording';
import { clock } from '../../state/wording';
import { Button } from '../../ui/Button';
import { BoardTable } from '../../ui/Column';
import kit from '../../ui/kit.module.css';
import { takesOrders } from './commander';
import styles from './modes.module.css';
import { graphOf, type ModeEdge } from './transitions';

function queueOf(entity: EntityFrame): Board | undefined {
  return entity.facet('boards')?.find(({ title }) => title === ORDER_BOARD);
}

/** A bot has weighted tasks in place of modes, and takes only the plain orders. */
function hasModes(entity: EntityFrame): boolean {
  return takesOrders(entity) && !entity.facet('weights')?.length;
}

type Targets = 'enemy' | 'friend' | 'any' | 'none';

/** The orders that need no more than a target. The console's `order` takes any other mode. */
const KINDS: readonly { mode: string; label: string; targets: Targets }[] = [
  { mode: 'chase', label: 'Attack', targets: 'enemy' },
  { mode: 'strafe', label: 'Strafe', targets: 'enemy' },
  { mode: 'guard', label: 'Guard', targets: 'friend' },
  { mode: 'evade', label: 'Evade', targets: 'enemy' },
  { mode: 'ignore', label: 'Ignore', targets: 'enemy' },
  { mode: 'get_behind', label: 'Get behind', targets: 'any' },
  { mode: 'stay_near', label: 'Stay near', targets: 'any' },
  { mode: 'fly_to_ship', label: 'Fly to', targets: 'any' },
  { mode: 'dock', label: 'Dock with', targets: 'friend' },
  { mode: 'undock', label: 'Undock', targets: 'none' },
  { mode: 'rearm', label: 'Rearm', targets: 'friend' },
  { mode: 'still', label: 'Stay still', targets: 'none' },
  { mode: 'safety', label: 'Go to safety', targets: 'none' },
  { mode: 'depart', label: 'Depart', targets: 'none' },
];

function isTarget({ info }: EntityFrame, own: EntityFrame, targets: Targets): boolean {
  if (targets === 'none' || info.id === own.info.id || info.projectileKind) return false;
  return targets === 'any' || (info.faction === own.info.faction) === (targets === 'friend');
}

function OrderForm({ entity, frame }: SectionProps): ReactNode {
  const [kind, setKind] = useState(KINDS[0]);
  const [picked, setPicked] = useState('');
  const [wing, setWing] = useState(false);
  const names = frame.entities
    .filter((other) => isTarget(other, entity, kind.targets))
    .map(({ info }) => info.name);
  const target = names.includes(picked) ? picked : (names[0] ?? '');

  const send = (...words: string[]) => {
    const line = ['order', entity.info.name, ...words, wing ? '--wing' : ''].filter(Boolean).join(' ');
    void app.runChanges.send({ kind: 'command', line });
  };

  return (
    <div className={styles.form} role="group" aria-label="New order">
      <select
        className={kit.field}
        aria-label="Order"
        value={kind.mode}
        onChange={({ target: { selectedIndex } }) => setKind(KINDS[selectedIndex])}
      >
        {KINDS.map(({ mode, label }) => (
          <option key={mode} value={mode}>
            {label}
          </option>
        ))}
      </select>
      <select
        className={kit.field}
        aria-label="Target"
        value={target}
        disabled={names.length === 0}
        onChange={({ target: { value } }) => setPicked(value)}
      >
        {names.length === 0 && <option value="">no target</option>}
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <div>
        <label className={kit.check}>
          <input type="checkbox" checked={wing} onChange={({ target }) => setWing(target.checked)} />
          Whole wing
        </label>
        <Button label="Withdraw all orders" onClick={() => send('clear')}>
          Clear
        </Button>
        <Button primary disabled={kind.targets !== 'none' && !target} onClick={() => send(kind.mode, target)}>
          Send
        </Button>
      </div>
    </div>
  );
}

/** The pilot's queue, and a way to add to it. An order is an input, so it is kept with the run. */
export const orders: Section = {
  title: 'Orders',
  applies: (entity) => hasModes(entity) || (queueOf(entity)?.rows.length ?? 0) > 1,
  Body: function Orders({ entity, frame }) {
    const live = useStore(app.run, (flight) => flight.flown !== null);
    const { rows } = queueOf(entity)!;
    return (
      <div className={styles.orders}>
        {rows.length > 1 ? <BoardTable rows={rows} /> : <p className={kit.faint}>It has no orders.</p>}
        {live && hasModes(entity) && <OrderForm entity={entity} frame={frame} />}
      </div>
    );
  },
};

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
  applies: hasModes,
  Body({ entity, frame }) {
    const all =
      (app.playback.recording && switchesByEntity(app.playback.recording).get(entity.info.id)) ?? [];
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
                onClick={() => app.playback.seek(entry.tick)}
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
