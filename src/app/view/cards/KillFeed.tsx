import type { ReactNode } from 'react';
import { SideMark } from '../../kit/SideMark';
import { useSampled } from '../../playback/hooks';
import { playback } from '../../playback/playback';
import { fate } from '../../playback/wording';
import { casualties } from '../cast';
import styles from './cards.module.css';

const SHOWN_S = 15;
const MOST_LINES = 5;

export function KillFeed(): ReactNode {
  const { recording } = playback;
  const lost = useSampled((frame) =>
    frame && playback.recording ? casualties(playback.recording, frame.tick, SHOWN_S).slice(-MOST_LINES) : [],
  );
  if (!recording || lost.length === 0) return null;
  return (
    <ol className={`${styles.card} ${styles.kills}`} aria-label="Kill feed">
      {lost.map(({ id, name, faction, death }) => {
        const killer = recording.entities.get(death.by ?? NaN);
        return (
          <li key={id}>
            {killer && (
              <>
                <SideMark faction={killer.faction} />
                {killer.name} <em>{death.cause} ›</em>{' '}
              </>
            )}
            <SideMark faction={faction} />
            {name} {!killer && <em>{fate(recording, death)}</em>}
          </li>
        );
      })}
    </ol>
  );
}
