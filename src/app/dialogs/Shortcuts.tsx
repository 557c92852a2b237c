import type { ReactNode } from 'react';
import { COMMANDS } from '../commands';
import { keysOf } from '../commands/command';
import { Modal } from '../kit/Modal';
import styles from './dialogs.module.css';

export function Shortcuts(): ReactNode {
  return (
    <Modal title="Keyboard shortcuts" className={styles.shortcuts}>
      <dl tabIndex={0}>
        {COMMANDS.map(
          ({ name, shortcut }) =>
            shortcut && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  {keysOf(shortcut).map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dd>
              </div>
            ),
        )}
      </dl>
    </Modal>
  );
}
