import type { ReactNode } from 'react';
import { showMoment } from '../../debugging/moment';
import { useRecorded } from '../../playback/hooks';
import { nameOf } from '../../playback/wording';
import styles from './console.module.css';
import { errorGroups } from './errors';

const MOST_NAMED = 2;

/** Script errors stay above the log, where no amount of printing can scroll them away. */
export function ErrorList(): ReactNode {
  const [recording] = useRecorded((recording) => [recording, recording?.version] as const);
  const groups = errorGroups(recording);
  if (groups.length === 0) return null;
  return (
    <ul className={styles.errors} aria-label="Script errors">
      {groups.map((group, place) => {
        const { message, source, entities, firstTick, count, fatal } = group;
        const where = source ? `${source.path}:${source.line}` : '';
        const names = entities.slice(0, MOST_NAMED).map((id) => nameOf(recording, id));
        return (
          <li key={place}>
            <button type="button" onClick={() => showMoment(firstTick, entities[0], source)}>
              <span>tick {firstTick}</span>
              <span>
                {names.join(', ')}
                {entities.length > MOST_NAMED && ` +${entities.length - MOST_NAMED}`}
              </span>
              <code>{message}</code>
              <span>{fatal ? 'stopped' : `× ${count.toLocaleString('en')}`}</span>
              {!message.includes(where) && <span>{where}</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
