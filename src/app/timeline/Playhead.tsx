import { type ReactNode, useRef } from 'react';
import { app } from '../common/app';
import { useEachFrame } from '../common/hooks';
import styles from './Timeline.module.css';
import { shareOf } from './window';

/** The cursor, over a positioned parent that spans the shown range. */
export function Playhead(): ReactNode {
  const line = useRef<HTMLDivElement>(null);
  useEachFrame(() => {
    line.current!.style.translate = `${100 * shareOf(app.playback.tick)}%`;
  });
  return (
    <div className={styles.playhead}>
      <div ref={line} />
    </div>
  );
}
