import { type ReactNode, useEffect } from 'react';
import { degrees } from '../../../math';
import type { WhyNot } from '../../../run';
import { whyGrounded } from '../../flight/flight';
import { Column, Columns } from '../../kit/Column';
import kit from '../../kit/kit.module.css';
import { countUpTo, eventsOf } from '../../playback/events';
import { useRecorded } from '../../playback/hooks';
import { playback } from '../../playback/playback';
import { clock, figure, nameOf } from '../../playback/wording';
import { useSelection } from '../../stores/selection';
import { asking, useWhyNot } from './asking';
import styles from './why-not.module.css';

const STATE_TONES = { locked: kit.good, detected: undefined, coasting: kit.warn, lost: kit.faint };
const SHOT_TONES = {
  hit: kit.good,
  miss: kit.warn,
  unguided: kit.bad,
  'other-target': kit.warn,
  refused: kit.faint,
};

/** This many changes of a contact are listed before the playhead, and as many after. */
const CHANGES_EACH_WAY = 20;

function angle(radians: number, positive: string, negative: string): string {
  return `${figure(Math.abs(degrees(radians)))}° ${radians < 0 ? negative : positive}`;
}

function Sight({ sight }: Pick<WhyNot, 'sight'>): ReactNode {
  const where =
    sight &&
    `${figure(sight.rangeM / 1000, 1)} km, ${angle(sight.azimuth, 'right', 'left')}, ${angle(sight.elevation, 'up', 'down')}`;
  return (
    <Column name="Sensors" note={<span>{where}</span>} weight={1.3}>
      <p>{sight?.text ?? 'It has no sensors.'}</p>
      <ul className={styles.reasons}>
        {sight?.sensors.map(({ sensor, state, text }, slot) => (
          <li key={slot}>
            <b>{sensor}</b>
            <span className={STATE_TONES[state]}>{state === 'lost' ? 'unseen' : state}</span>
            <span>{text}</span>
          </li>
        ))}
      </ul>
    </Column>
  );
}

function Shots({ shots }: Pick<WhyNot, 'shots'>): ReactNode {
  const loadedFirst = shots.toSorted((a, b) => Number(a.rounds === 0) - Number(b.rounds === 0));
  return (
    <Column name="Stations" note={<span>if it fired now</span>} weight={1.6}>
      {shots.length === 0 && <p className={kit.faint}>It has no stations.</p>}
      <ul className={styles.reasons}>
        {loadedFirst.map(({ station, weapon, rounds, outcome, text }) => (
          <li key={station}>
            <b title={`${rounds} left`}>
              <span className={kit.faint}>{station}</span>&ensp;{weapon || '–'}
            </b>
            <span className={SHOT_TONES[outcome]}>{outcome.replace('-', ' ')}</span>
            <span>{text}</span>
          </li>
        ))}
      </ul>
    </Column>
  );
}

/** Each change in what one entity knows of the other, with its reason. */
function Changes({ tick, observer, target }: { tick: number; observer: number; target: number }): ReactNode {
  const all = useRecorded(
    (recording) =>
      eventsOf(recording, 'contact').filter((event) => event.entity === observer && event.target === target),
    [observer, target],
  );
  const past = countUpTo(all, tick);
  const latest = all[past - 1];
  return (
    <Column name="Changes">
      {all.length === 0 && <p className={kit.faint}>It never makes contact.</p>}
      {all.slice(Math.max(0, past - CHANGES_EACH_WAY), past + CHANGES_EACH_WAY).map((change) => (
        <button
          key={`${change.tick} ${change.state}`}
          ref={change === latest ? keepInView : undefined}
          type="button"
          className={styles.change}
          aria-current={change === latest}
          onClick={() => playback.step(change.tick - Math.floor(playback.tick))}
        >
          <time>{clock(change.tick)}</time>
          <span>
            <span className={STATE_TONES[change.state]}>{change.state}</span>
            {change.reason && `: ${change.reason}`}
          </span>
        </button>
      ))}
    </Column>
  );
}

function keepInView(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

function Absence(): ReactNode {
  const id = useSelection((selection) => selection.id);
  const text = useRecorded(
    (recording) => {
      if (id === null)
        return whyGrounded() ?? 'Pick two entities to read why one does or does not see the other.';
      const present = playback.frame?.entity(id);
      return whyGrounded() ?? `${present ? 'The target' : nameOf(recording, id)} is not there on this tick.`;
    },
    [id],
  );
  return <p className={kit.empty}>{text}</p>;
}

export function Reasons(): ReactNode {
  useEffect(() => asking.watch(), []);
  const heard = useWhyNot((state) => state.heard);
  if (!heard?.answer) return <Absence />;
  return (
    <Columns>
      <Sight sight={heard.answer.sight} />
      <Shots shots={heard.answer.shots} />
      <Changes {...heard} />
    </Columns>
  );
}
