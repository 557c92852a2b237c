import type { ReactNode } from 'react';
import { Guard, lazily } from '../kit/Guard';
import { HandCard } from '../stick/HandCard';
import { GhostCard } from './GhostCard';
import { Notices } from './Notices';
import { Outcome } from './Outcome';
import styles from './Page.module.css';

const Viewport = lazily(() => import('../view/Viewport'), 'Viewport');

/** The 3D view, and the messages that float over it. */
export function Theatre(): ReactNode {
  return (
    <section className={styles.theatre} aria-label="View">
      <Guard name="The view">
        <Viewport />
      </Guard>
      <div className={styles.messages}>
        <Outcome />
        <HandCard />
        <GhostCard />
        <Notices />
      </div>
    </section>
  );
}
