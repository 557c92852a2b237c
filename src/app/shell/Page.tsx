// The shell lays out the panes, and gathers what the features of `features.ts` add to them.
import { PackageOpen } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { app, EMBEDDED } from '../common/app';
import { useStore } from '../common/hooks';
import { openDropped } from '../features/files/opening';
import { Guard, lazily } from '../ui/Guard';
import { useOnPhone } from '../ui/size';
import { Header } from './Header';
import styles from './Page.module.css';

const DesktopLayout = lazily(() => import('./DesktopLayout'), 'DesktopLayout');
const PhoneLayout = lazily(() => import('./PhoneLayout'), 'PhoneLayout');
const Dialogs = lazily(() => import('./Dialogs'), 'Dialogs');
const Embed = lazily(() => import('./Embed'), 'Embed');
const SourceBar = lazily(() => import('../features/sharing/SourceBar'), 'SourceBar');

export function Page(): ReactNode {
  const onPhone = useOnPhone();
  const visiting = useStore(
    app.source,
    ({ current }) => current !== null && current.kind !== app.source.home().kind,
  );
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
            <Guard name="The bar">
              <SourceBar />
            </Guard>
          )}
          <main className={styles.main}>
            <Guard name="The page">{onPhone ? <PhoneLayout /> : <DesktopLayout />}</Guard>
          </main>
        </>
      )}
      <Suspense>
        <Dialogs />
      </Suspense>
      <DropTarget />
    </div>
  );
}

/** The whole window takes files, ahead of the editor, which would paste their names. */
function DropTarget(): ReactNode {
  const [depth, setDepth] = useState(0);

  useEffect(() => {
    const listening = new AbortController();
    function on(
      type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
      handle?: (data: DataTransfer) => void,
    ): void {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        handle?.(event.dataTransfer);
      };
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    }
    on('dragenter', () => setDepth((depth) => depth + 1));
    on('dragover');
    on('dragleave', () => setDepth((depth) => Math.max(0, depth - 1)));
    on('drop', (data) => {
      setDepth(0);
      void openDropped(data);
    });
    return () => listening.abort();
  }, []);

  if (depth === 0) return null;
  return (
    <div className={styles.drop}>
      <PackageOpen aria-hidden />
      Drop a pack’s folder, a zip, a script, a replay or a Tacview recording. Nothing leaves this computer.
    </div>
  );
}
