import type { ReactNode } from 'react';
import { Inspector } from '../inspector/Inspector';
import { Timeline } from '../timeline/Timeline';
import styles from './Page.module.css';
import { ViewPane } from './ViewPane';
import { FEATURES } from './features';

/** The page on a phone: for watching, so the editor is never fetched. */
export function PhoneLayout(): ReactNode {
  return (
    <div className={styles.phone}>
      <ViewPane />
      <Timeline />
      <Inspector features={FEATURES} />
    </div>
  );
}
