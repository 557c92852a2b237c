// The orders on offer, over the view, and then the answers to the one that was given.
import { Megaphone, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { app } from '../../common/app';
import { useSampled, useStore } from '../../common/hooks';
import notices from '../../common/notices.module.css';
import { Button } from '../../ui/Button';
import { isTyping } from '../../ui/command';
import kit from '../../ui/kit.module.css';
import { type Commander, type Order, ORDERS } from './commander';
import styles from './modes.module.css';

interface Props {
  readonly commander: Commander;
}

/** While the orders are on offer, their numbers are theirs and not the cameras'. */
function useOrderKeys(commander: Commander): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const order = ORDERS.find((_, place) => event.code === `Digit${place + 1}`);
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === 'Escape') return commander.close();
      if (!order || isTyping(event)) return;
      event.preventDefault();
      event.stopPropagation();
      commander.choose(order);
    }
    addEventListener('keydown', press, { capture: true });
    return () => removeEventListener('keydown', press, { capture: true });
  }, [commander]);
}

const WANTED = { enemy: 'an enemy', friend: 'a friend', any: 'anything' };

/** It is one line, so that the view is free to be clicked. */
function Aim({ commander, order }: Props & { order: Order }): ReactNode {
  const targets = useSampled(() => commander.targetsOf(order).map(({ info }) => info), [order]);
  const what =
    order.targets === 'any' ? 'a place' : `${WANTED[order.targets!]}${order.places ? ' or a place' : ''}`;
  function pick(id: number): void {
    const target = app.playback.frame?.entity(id);
    if (target) commander.give(order, target);
  }
  return (
    <div className={`${notices.notice} ${styles.aim}`} role="group" aria-label="Give an order">
      <span>
        <strong>{order.name}:</strong> click {what}, or
      </span>
      <select
        className={kit.field}
        aria-label="Order's target"
        value=""
        onChange={({ target }) => pick(Number(target.value))}
      >
        <option value="">pick one</option>
        {targets.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <Button icon={X} label="Close" shortcut="Esc" onClick={commander.close} />
    </div>
  );
}

function Offer({ commander, name }: Props & { name: string }): ReactNode {
  const { aiming, wing } = useStore(commander);
  const byHand = useStore(app.run, ({ manual }) => manual !== null);
  useOrderKeys(commander);
  if (aiming) return <Aim commander={commander} order={aiming} />;
  return (
    <div className={`${notices.notice} ${styles.offer}`} role="group" aria-label="Give an order">
      <div className={styles.bar}>
        <strong>Order {byHand ? 'your wingmen' : name}</strong>
        {!byHand && (
          <label className={kit.check}>
            <input
              type="checkbox"
              checked={wing}
              onChange={({ target }) => commander.setWing(target.checked)}
            />
            and its wing
          </label>
        )}
        <Button icon={X} label="Close" shortcut="Esc" onClick={commander.close} />
      </div>
      <div className={styles.choices}>
        {ORDERS.map((order, place) => (
          <Button
            key={order.word}
            label={byHand ? `On a gamepad: ${order.button.name}` : undefined}
            onClick={() => commander.choose(order)}
          >
            <kbd aria-hidden>{place + 1}</kbd>
            {order.name}
            {byHand && order.word === 'escort' && ' me'}
          </Button>
        ))}
      </div>
    </div>
  );
}

const ANSWERS_SHOWN = 3;

export function OrderCard({ commander }: Props): ReactNode {
  const { open, given } = useStore(commander);
  const [selected, manual] = [useStore(app.selection), useStore(app.run, (run) => run.manual)];
  const name = useSampled(() => open && commander.subject()?.info.name, [open, selected, manual]);
  const answers = useSampled(commander.answers, [given]);
  if (name) return <Offer commander={commander} name={name} />;
  return (
    answers.length > 0 && (
      <div className={notices.notice} role="status" aria-label="Answers">
        <Megaphone className={kit.faint} aria-hidden />
        <p>{answers.slice(0, ANSWERS_SHOWN).join('\n')}</p>
      </div>
    )
  );
}
