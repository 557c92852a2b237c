import type { ReactNode } from 'react';
import { Inspector } from '../inspector/Inspector';
import { Timeline } from '../timeline/Timeline';
import styles from './Page.module.css';
import { ViewPane } from './ViewPane';

/** The page on a phone: for watching, so the editor is never fetched. */
export function Pocket(): ReactNode {
  return (
    <div className={styles.pocket}>
      <ViewPane />
      <Timeline />
      <Inspector />
    </div>
  );
}
