import { ChevronDown, ChevronRight, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { packOfMission, usePlan } from '../flight/plan';
import kit from '../kit/kit.module.css';
import { closePack } from '../opening/packs';
import { fileKey, openFile, useFiles } from '../stores/files';
import { usePacks } from '../stores/packs';
import styles from './FileTree.module.css';
import { type FileRow, rowsOf } from './rows';

export function FileTree(): ReactNode {
  const packs = usePacks((state) => state.packs);
  const edits = useFiles((files) => files.edits);
  const active = useFiles((files) => (files.active ? fileKey(files.active) : ''));
  const flownPack = usePlan((plan) => packOfMission(plan.mission));
  const [toggled, setToggled] = useState<Readonly<Record<string, boolean>>>({});
  const [focused, setFocused] = useState('');
  const tree = useRef<HTMLUListElement>(null);

  // Until it is toggled by hand, a folder is open if it holds the file in the editor.
  const rows = rowsOf(packs, (key) => toggled[key] ?? (active.startsWith(key) || key === `${flownPack}/`));
  const tabStop =
    rows.find(({ key }) => key === focused) ?? rows.find(({ key }) => key === active) ?? rows[0];
  const faulty = packs.flatMap(({ problems }) => problems.filter(({ severity }) => severity === 'error'));
  const isOwnPack = (row: FileRow) =>
    row.depth === 0 && packs.some(({ id, bundled }) => id === row.pack && !bundled);

  useEffect(() => {
    tree.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  function activate(row: FileRow): void {
    if (row.expanded === null) return openFile(row);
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
      Delete: () => isOwnPack(row) && closePack(row.pack),
    };
    if (!actions[event.key]) return;
    event.preventDefault();
    actions[event.key]();
  }

  return (
    <nav className={styles.files} aria-label="Files">
      <h2 className={kit.heading}>Files</h2>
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
            onFocus={() => setFocused(row.key)}
            onKeyDown={(event) => navigate(event, row, place)}
          >
            {row.expanded !== null &&
              (row.expanded ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />)}
            <span
              className={
                faulty.some(({ pack, file }) => `${pack}/${file}`.startsWith(row.key)) ? kit.bad : undefined
              }
            >
              {row.name}
            </span>
            {edits[row.pack]?.[row.path] !== undefined && <i className={styles.edited} title="Edited" />}
            {isOwnPack(row) && (
              <i
                className={styles.close}
                title="Close this pack (Delete)"
                onClick={() => closePack(row.pack)}
              >
                <X aria-hidden />
              </i>
            )}
          </li>
        ))}
      </ul>
    </nav>
  );
}
