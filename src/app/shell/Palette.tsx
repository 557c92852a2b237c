import { defaultFilter } from 'cmdk';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useMemo, useRef, useState } from 'react';
import { app } from '../common/app';
import { Modal } from '../ui/Modal';
import { keysOf } from '../ui/command';
import kit from '../ui/kit.module.css';
import { allEntries, type Entry } from './palette-entries';
import styles from './palette.module.css';

/** More than this are never read: one types another letter. */
const MOST_SHOWN = 80;

/**
 * The best first. A match in the name counts for more than one in the detail, and a tie keeps its order.
 * What cannot be done just now is listed only when it is asked for.
 */
function search(entries: readonly Entry[], query: string): Entry[] {
  const words = query.trim();
  if (!words) return entries.filter((entry) => !entry.obstacle?.()).slice(0, MOST_SHOWN);
  return entries
    .map((entry) => ({
      entry,
      score: Math.max(defaultFilter(entry.name, words), 0.9 * defaultFilter(entry.detail ?? '', words)),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SHOWN)
    .map(({ entry }) => entry);
}

const PROMPT = 'Find a command, a panel, a mission or a file';
const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** The list is not cmdk's, whose `aria-activedescendant` goes on naming an option that typing has removed. */
export function Palette(): ReactNode {
  const [entries] = useState(allEntries);
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const found = useMemo(() => search(entries, query), [entries, query]);
  const chosen = useRef<Entry>(null);
  const list = useId();

  useEffect(() => {
    document.getElementById(`${list}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [list, active, found]);

  // The closing dialog hands the focus back in a timer. The choice runs after that, so it can take the focus itself.
  useEffect(() => () => void setTimeout(() => setTimeout(() => chosen.current?.run())), []);

  function choose(entry: Entry): void {
    if (entry.obstacle?.()) return;
    chosen.current = entry;
    app.layout.showDialog(null);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (found.length === 0 || event.nativeEvent.isComposing) return;
    if (event.key in STEPS) setActive((active + STEPS[event.key] + found.length) % found.length);
    else if (event.key === 'Enter') choose(found[active]);
    else return;
    event.preventDefault();
  }

  return (
    <Modal title="Command palette" className={styles.palette}>
      <input
        role="combobox"
        aria-label={PROMPT}
        aria-expanded={found.length > 0}
        aria-autocomplete="list"
        aria-controls={list}
        aria-activedescendant={found.length > 0 ? `${list}-${active}` : undefined}
        placeholder={PROMPT}
        autoFocus
        autoComplete="off"
        spellCheck={false}
        value={query}
        onChange={({ target }) => {
          setQuery(target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div id={list} role="listbox" aria-label="Results" hidden={found.length === 0}>
        {found.map((entry, index) => {
          const { kind, name, detail, icon: Icon, shortcut } = entry;
          const obstacle = entry.obstacle?.();
          return (
            <div
              key={[kind, name, detail].join()}
              id={`${list}-${index}`}
              role="option"
              aria-selected={index === active}
              aria-disabled={Boolean(obstacle)}
              onPointerMove={() => setActive(index)}
              onClick={() => choose(entry)}
            >
              {Icon ? <Icon aria-hidden /> : <i />}
              <span>{name}</span>
              <small>{obstacle ?? detail}</small>
              {shortcut && keysOf(shortcut).map((key) => <kbd key={key}>{key}</kbd>)}
              {kind !== 'Command' && <em>{kind}</em>}
            </div>
          );
        })}
      </div>
      {found.length === 0 && (
        <p className={kit.empty} role="status">
          Nothing matches.
        </p>
      )}
    </Modal>
  );
}
