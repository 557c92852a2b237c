import { PackageOpen } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { openDropped } from '../opening/open';
import styles from './Page.module.css';

/** The whole window takes files, ahead of the editor, which would paste their names. */
export function DropTarget(): ReactNode {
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
