import type { ReactNode } from 'react';
import { SideMark } from '../../kit/SideMark';
import { useSampled } from '../../playback/hooks';
import { playback } from '../../playback/playback';
import styles from './cards.module.css';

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
        <li key={place} title={playback.recording?.scene.sides[place + 1]}>
          <SideMark faction={place + 1} />
          {score}
        </li>
      ))}
    </ul>
  );
}
