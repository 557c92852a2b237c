import { Check, ChevronDown, ChevronRight, Ellipsis, Plus, SaveOff } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { packOfMission } from '../../state/packs';
import { fileKey } from '../../state/storage/workspace';
import { Button } from '../../ui/Button';
import { ContextMenu, Menu } from '../../ui/Menu';
import { type Command, shortcutOf } from '../../ui/command';
import kit from '../../ui/kit.module.css';
import styles from './FileTree.module.css';
import {
  downloadAll,
  exportPack,
  forkPack,
  newFile,
  newPack,
  remove,
  rename,
  revert,
  showHistory,
  showSavedWork,
  undo,
} from './commands';
import { type FileRow, holds, rowsOf } from './rows';
import { treeFocus } from './target';

/** What can be done to the row of the file tree that is in focus. */
const ROW_COMMANDS = [newFile, rename, remove, revert, showHistory, forkPack, exportPack];

const STATES = { saved: 'Saved in this browser', saving: 'Saving', failed: 'Not saved' };

function SaveMark(): ReactNode {
  const state = useStore(app.saved, ({ status }) => status);
  if (!state) return null;
  const failed = state === 'failed';
  return (
    <span
      role="img"
      aria-label={STATES[state]}
      title={STATES[state]}
      className={failed ? kit.bad : kit.faint}
    >
      {failed ? <SaveOff aria-hidden /> : <Check aria-hidden />}
    </span>
  );
}

/** The head of the file tree. */
function FileActions(): ReactNode {
  return (
    <>
      <SaveMark />
      <Menu trigger={<Button icon={Plus} label="New" />} commands={[newFile, newPack, forkPack]} />
      <Menu
        trigger={<Button icon={Ellipsis} label="File actions" />}
        commands={[rename, remove, revert, undo, showHistory, showSavedWork, exportPack, downloadAll]}
      />
    </>
  );
}

/** A key has no menu to show the obstacle in. */
function attempt({ obstacle, run }: Command): unknown {
  const text = obstacle?.();
  return text ? app.notices.notify({ topic: 'change', tone: 'warn', text }) : run();
}

export function FileTree(): ReactNode {
  const packs = useStore(app.packs, (state) => state.packs);
  const edits = useStore(app.files, (files) => files.edits);
  const active = useStore(app.files, (files) => (files.active ? fileKey(files.active) : ''));
  const flownPack = useStore(app.settings, (settings) => packOfMission(settings.mission));
  const [toggled, setToggled] = useState<Readonly<Record<string, boolean>>>({});
  const focused = useStore(treeFocus, ({ picked }) => (picked ? fileKey(picked) : ''));
  const tree = useRef<HTMLUListElement>(null);

  const withAdded = packs.map(({ id, texts }) => ({ id, texts: { ...texts, ...edits[id] } }));
  // Until it is toggled by hand, a folder is open if it holds the file in the editor.
  const rows = rowsOf(withAdded, (key) => toggled[key] ?? (holds(key, active) || key === `${flownPack}/`));
  const tabStop =
    rows.find(({ key }) => key === focused) ?? rows.find(({ key }) => key === active) ?? rows[0];
  const faulty = packs.flatMap(({ problems }) => problems.filter(({ severity }) => severity === 'error'));
  const isEdited = ({ pack, path }: FileRow) =>
    edits[pack]?.[path] !== undefined &&
    packs.some(({ id, bundled, texts }) => id === pack && (bundled || path in texts));

  useEffect(() => {
    tree.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  function activate(row: FileRow): void {
    if (row.expanded === null) return app.files.show(row);
    setToggled({ ...toggled, [row.key]: !row.expanded });
  }

  function navigate(event: KeyboardEvent, row: FileRow, place: number): void {
    const focus = (other: number) => (tree.current?.children[other] as HTMLElement | undefined)?.focus();
    const parent = () => focus(rows.findLastIndex(({ depth }, other) => other < place && depth < row.depth));
    const actions: Record<string, () => unknown> = {
      ArrowDown: () => focus(place + 1),
      ArrowUp: () => focus(place - 1),
      Home: () => focus(0),
      End: () => focus(rows.length - 1),
      ArrowRight: () => (row.expanded === false ? activate(row) : row.expanded && focus(place + 1)),
      ArrowLeft: () => (row.expanded ? activate(row) : parent()),
      Enter: () => activate(row),
      F2: () => attempt(rename),
      // The row goes, so the focus moves first: to the one above, which stays.
      Delete: () =>
        remove.obstacle!() === null
          ? (remove.run(), focus(place > 0 ? place - 1 : rows.findIndex(({ pack }) => pack !== row.pack)))
          : attempt(remove),
      'Ctrl+Z': () => attempt(undo),
    };
    const action = actions[shortcutOf(event)];
    if (!action) return;
    event.preventDefault();
    action();
  }

  return (
    <nav className={styles.files} aria-label="Files">
      <div className={styles.head}>
        <h2 className={kit.heading}>Files</h2>
        <FileActions />
      </div>
      <ContextMenu commands={ROW_COMMANDS}>
        <ul ref={tree} role="tree" aria-label="Files of the packs">
          {rows.map((row, place) => (
            <li
              key={row.key}
              role="treeitem"
              title={row.key}
              tabIndex={row === tabStop ? 0 : -1}
              aria-label={row.name}
              aria-level={row.depth + 1}
              aria-expanded={row.expanded ?? undefined}
              aria-selected={row.key === active}
              style={{ paddingLeft: 4 + row.depth * 8 + (row.expanded === null ? 8 : 0) }}
              onClick={() => activate(row)}
              data-picked={row.key === focused || undefined}
              onFocus={() => treeFocus.pick({ pack: row.pack, path: row.path })}
              onKeyDown={(event) => navigate(event, row, place)}
            >
              {row.expanded !== null &&
                (row.expanded ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />)}
              <span
                className={
                  faulty.some(({ pack, file }) => holds(row.key, `${pack}/${file}`)) ? kit.bad : undefined
                }
              >
                {row.name}
              </span>
              {isEdited(row) && <i className={styles.edited} title="Edited" />}
            </li>
          ))}
        </ul>
      </ContextMenu>
    </nav>
  );
}
