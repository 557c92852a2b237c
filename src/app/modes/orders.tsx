import { type ReactNode, useState } from 'react';
import type { EntityFrame } from '../../run';
import { sendInput, useFlight } from '../flight/flight';
import type { Section, SectionProps } from '../inspector/section';
import { BoardTable } from '../kit/BoardTable';
import { Button } from '../kit/Button';
import kit from '../kit/kit.module.css';
import styles from './modes.module.css';
import { queueOf } from './order-board';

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
    void sendInput({ kind: 'command', line });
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
  applies: (entity) => Boolean(queueOf(entity)),
  Body: function Orders({ entity, frame }) {
    const live = useFlight((flight) => flight.flown !== null);
    const { rows } = queueOf(entity)!;
    return (
      <div className={styles.orders}>
        {rows.length > 1 ? <BoardTable rows={rows} /> : <p className={kit.faint}>It has no orders.</p>}
        {live && <OrderForm entity={entity} frame={frame} />}
      </div>
    );
  },
};
