import type { ReactNode } from 'react';
import { Dialogs } from '../dialogs/Dialogs';
import { Guard, lazily } from '../kit/Guard';
import { useOnPhone } from '../kit/phone';
import { EMBEDDED, useVisit } from '../sharing/visit';
import { DropTarget } from './DropTarget';
import { Header } from './Header';
import styles from './Page.module.css';

const Desk = lazily(() => import('./Desk'), 'Desk');
const Pocket = lazily(() => import('./Pocket'), 'Pocket');
const Embed = lazily(() => import('../sharing/Embed'), 'Embed');
const VisitBar = lazily(() => import('../sharing/VisitBar'), 'VisitBar');

export function Page(): ReactNode {
  const onPhone = useOnPhone();
  const visiting = useVisit(({ arrived }) => arrived !== null);
  return (
    <div className={styles.page}>
      {EMBEDDED ? (
        <Guard name="The flight">
          <Embed />
        </Guard>
      ) : (
        <>
          <Header />
          {visiting && (
            <Guard name="The link’s bar">
              <VisitBar />
            </Guard>
          )}
          <main className={styles.main}>
            <Guard name="The page">{onPhone ? <Pocket /> : <Desk />}</Guard>
          </main>
        </>
      )}
      <Dialogs />
      <DropTarget />
    </div>
  );
}
