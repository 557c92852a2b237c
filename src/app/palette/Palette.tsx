import { Command as Finder } from 'cmdk';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { keysOf } from '../commands/command';
import kit from '../kit/kit.module.css';
import { Modal } from '../kit/Modal';
import { showDialog } from '../stores/layout';
import { allEntries, type Entry, search } from './entries';
import styles from './palette.module.css';

export function Palette(): ReactNode {
  const [entries] = useState(allEntries);
  const [query, setQuery] = useState('');
  const found = useMemo(() => search(entries, query), [entries, query]);
  const chosen = useRef<Entry>(null);

  // The closing dialog hands the focus back in a timer. The choice runs after that, so it can take the focus itself.
  useEffect(() => () => void setTimeout(() => setTimeout(() => chosen.current?.run())), []);

  return (
    <Modal title="Command palette" className={styles.palette}>
      <Finder label="Find a command, a mission or a file" shouldFilter={false} vimBindings={false} loop>
        <Finder.Input
          autoFocus
          placeholder="Find a command, a mission or a file"
          value={query}
          onValueChange={setQuery}
        />
        <Finder.List label="Results">
          {found.map((entry) => {
            const { kind, name, detail, icon: Icon, shortcut } = entry;
            const obstacle = entry.obstacle?.();
            return (
              <Finder.Item
                key={kind + (detail ?? name)}
                value={kind + (detail ?? name)}
                disabled={Boolean(obstacle)}
                onSelect={() => {
                  chosen.current = entry;
                  showDialog(null);
                }}
              >
                {Icon ? <Icon aria-hidden /> : <i />}
                <span>{name}</span>
                <small>{obstacle ?? detail}</small>
                {shortcut && keysOf(shortcut).map((key) => <kbd key={key}>{key}</kbd>)}
                {detail && <em>{kind}</em>}
              </Finder.Item>
            );
          })}
        </Finder.List>
        {found.length === 0 && (
          <p className={kit.empty} role="status">
            Nothing matches.
          </p>
        )}
      </Finder>
    </Modal>
  );
}
