import type { ReactNode } from 'react';
import { app } from '../../common/app';
import { useSampled } from '../../common/hooks';
import { SideMark } from '../../common/links';
import { fate } from '../../state/wording';
import { casualties } from '../core/entities';
import styles from './cards.module.css';

const SHOWN_S = 15;
const MOST_LINES = 5;

export function KillFeed(): ReactNode {
  const { recording } = app.playback;
  const lost = useSampled((frame) =>
    frame && app.playback.recording
      ? casualties(app.playback.recording, frame.tick, SHOWN_S).slice(-MOST_LINES)
      : [],
  );
  if (!recording || lost.length === 0) return null;
  return (
    <ol className={`${styles.card} ${styles.kills}`} aria-label="Kill feed">
      {lost.map(({ id, name, faction, death }) => {
        const killer = recording.entities.get(death.by ?? NaN);
        const ejected = death.cause === 'ejected';
        return (
          <li key={id}>
            {killer && (
              <>
                <SideMark faction={killer.faction} />
                {killer.name} <em>{!ejected && death.cause} ›</em>{' '}
              </>
            )}
            <SideMark faction={faction} />
            {name} {ejected ? <em>ejected</em> : !killer && <em>{fate(recording, death)}</em>}
          </li>
        );
      })}
    </ol>
  );
}

/** Each side's score, in a mission that marks goals. */
export function ScoreCard(): ReactNode {
  const scores = useSampled((frame) => {
    const isGame = frame?.entities.some((entity) => entity.facet('markers')?.length);
    return isGame ? (frame?.facet('sides') ?? []).slice(1).map(({ score }) => score) : [];
  });
  if (scores.length === 0) return null;
  return (
    <ul className={`${styles.card} ${styles.score}`} aria-label="Score">
      {scores.map((score, place) => (
        <li key={place} title={app.playback.recording?.scene.sides[place + 1]}>
          <SideMark faction={place + 1} />
          {score}
        </li>
      ))}
    </ul>
  );
}
