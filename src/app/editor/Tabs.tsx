import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { app } from '../common/app';
import { useStore } from '../common/hooks';
import { fileKey, fileName, type PackFile, sameFile } from '../state/storage/workspace';
import styles from './editor.module.css';

/** The open files. Arrow keys move between them, and Delete or a middle click closes one. */
export function Tabs(): ReactNode {
  const open = useStore(app.files, (files) => files.open);
  const active = useStore(app.files, (files) => files.active);
  const list = useRef<HTMLDivElement>(null);
  const keyed = useRef(false);

  useEffect(() => {
    const tab = list.current?.querySelector<HTMLElement>('[aria-selected=true]');
    if (keyed.current) tab?.focus();
    keyed.current = false;
    if (!tab) return;
    // This runs at once, and again on resizing: a narrow pane wraps the tabs into more rows than it shows.
    const resizes = new ResizeObserver(() => tab.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    resizes.observe(list.current!);
    return () => resizes.disconnect();
  }, [active]);

  function onKeyDown(event: KeyboardEvent) {
    const place = open.findIndex((file) => sameFile(file, active));
    const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) app.files.show(open.at(next % open.length)!);
    else if (event.key === 'Delete' && active) app.files.close(active);
    else return;
    keyed.current = app.files.get().active !== active;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div ref={list} role="tablist" aria-label="Open files" className={styles.tabs} onKeyDown={onKeyDown}>
      {open.map((file) => (
        <Tab key={fileKey(file)} file={file} selected={sameFile(file, active)} open={open} />
      ))}
    </div>
  );
}

function Tab({
  file,
  selected,
  open,
}: {
  file: PackFile;
  selected: boolean;
  open: readonly PackFile[];
}): ReactNode {
  const edited = useStore(app.files, ({ edits }) => edits[file.pack]?.[file.path] !== undefined);
  const ambiguous = open.some((other) => other !== file && fileName(other) === fileName(file));
  return (
    <button
      type="button"
      role="tab"
      aria-selected={selected}
      aria-keyshortcuts="Delete"
      tabIndex={selected ? 0 : -1}
      title={`${fileKey(file)}${edited ? ' (edited)' : ''}`}
      className={styles.tab}
      onClick={() => app.files.show(file)}
      onAuxClick={({ button }) => button === 1 && app.files.close(file)}
    >
      {fileName(file)}
      {ambiguous && <small>{fileKey(file).slice(0, -fileName(file).length - 1)}</small>}
      {edited && <span role="img" aria-label="edited" className={styles.edited} />}
      <X
        aria-hidden
        className={styles.close}
        onClick={(event) => {
          event.stopPropagation();
          app.files.close(file);
        }}
      />
    </button>
  );
}
