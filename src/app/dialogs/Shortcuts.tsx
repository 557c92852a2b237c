import type { ReactNode } from 'react';
import { COMMANDS } from '../commands';
import { keysOf } from '../commands/command';
import { Modal } from '../kit/Modal';
import styles from './dialogs.module.css';

/** Keys that are not commands, since they work only where the focus is. */
const LOCAL_KEYS = [
  ['Timeline: step a tick, or with Shift a second', 'ArrowLeft+ArrowRight'],
  ['Timeline: zoom', 'ArrowUp+ArrowDown'],
  ['View: turn the camera', 'ArrowLeft+ArrowRight+ArrowUp+ArrowDown'],
  ['View: zoom', 'PageUp+PageDown'],
  ['View: reset the camera', '0'],
  ['Scene: move an object, or the map', 'ArrowLeft+ArrowRight+ArrowUp+ArrowDown'],
  ['Scene: turn an object', 'Q+E'],
  ['Scene: remove', 'Delete'],
  ['Scene: undo', 'Ctrl+Z'],
  ['Editor: move the focus on', 'Esc+Tab'],
];

export function Shortcuts(): ReactNode {
  const rows = [
    ...COMMANDS.flatMap(({ name, shortcut }) => (shortcut ? [[name, shortcut]] : [])),
    ...LOCAL_KEYS,
  ];
  return (
    <Modal title="Keyboard shortcuts" className={styles.shortcuts}>
      <dl tabIndex={0}>
        {rows.map(([name, shortcut]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {keysOf(shortcut).map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Modal>
  );
}
