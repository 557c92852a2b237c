import type { ReactNode } from 'react';
import { Guard, lazily } from '../kit/Guard';
import { useSceneMode } from '../scene/mode';
import { HandCard } from '../stick/HandCard';
import { GhostCard } from './GhostCard';
import { Notices } from './Notices';
import { Outcome } from './Outcome';
import styles from './Page.module.css';

const Viewport = lazily(() => import('../view/Viewport'), 'Viewport');
const SceneMap = lazily(() => import('../scene/SceneMap'), 'SceneMap');

/** The 3D view, and the messages that float over it. */
export function Theatre(): ReactNode {
  const editing = useSceneMode((mode) => mode.editing);
  return (
    <section className={styles.theatre} aria-label="View">
      <Guard name="The view">
        <Viewport />
      </Guard>
      {editing && (
        <Guard name="The map">
          <SceneMap />
        </Guard>
      )}
      <div className={styles.messages}>
        {!editing && <Outcome />}
        <HandCard />
        <GhostCard />
        <Notices />
      </div>
    </section>
  );
}
