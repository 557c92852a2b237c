import { PackageOpen } from 'lucide-react';
import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { openDropped } from '../features/files/opening';
import { EMBEDDED, useVisit } from '../sharing/visit';
import { useLayout } from '../stores/layout';
import { Guard, lazily } from '../ui/Guard';
import kit from '../ui/kit.module.css';
import { useOnPhone } from '../ui/size';
import { Header } from './Header';
import styles from './Page.module.css';
import { Palette } from './Palette';

const Desk = lazily(() => import('./DesktopLayout'), 'Desk');
const Pocket = lazily(() => import('./PhoneLayout'), 'Pocket');
const Embed = lazily(() => import('./Embed'), 'Embed');
const VisitBar = lazily(() => import('../features/sharing/SourceBar'), 'VisitBar');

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

const FileName = lazily(() => import('../features/files/dialogs'), 'FileName');
const NewPack = lazily(() => import('../features/files/dialogs'), 'NewPack');

/** By the id that `showDialog` takes. Each draws its own `Modal`. */
const DIALOGS: Readonly<Record<string, ComponentType>> = {
  docs: lazily(() => import('./Docs'), 'Docs'),
  'fork-pack': NewPack,
  gallery: lazily(() => import('../features/gallery/Gallery'), 'Gallery'),
  history: lazily(() => import('../features/files/History'), 'History'),
  lessons: lazily(() => import('../features/lessons/Lessons'), 'Lessons'),
  'new-file': FileName,
  'new-pack': NewPack,
  // Not lazy: typing starts at once, and letters that came before it would act as shortcuts.
  palette: Palette,
  'rename-file': FileName,
  share: lazily(() => import('../features/sharing/Share'), 'Share'),
  shortcuts: lazily(() => import('./Shortcuts'), 'Shortcuts'),
  'wanted-pack': lazily(() => import('../features/sharing/WantedPack'), 'WantedPack'),
};

function Dialogs(): ReactNode {
  const id = useLayout((layout) => layout.dialog);
  if (id === null) return null;
  const Dialog = DIALOGS[id];
  return (
    <div className={kit.corner}>
      <Guard key={id} name="The dialog">
        <Dialog />
      </Guard>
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
