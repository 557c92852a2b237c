import type { ReactNode } from 'react';
import { Modal } from '../ui/Modal';
import { keysOf } from '../ui/command';
import kit from '../ui/kit.module.css';
import styles from './dialogs.module.css';
import { COMMANDS_BY_GROUP } from './features';

const ARROWS = 'ArrowLeft+ArrowRight+ArrowUp+ArrowDown';

/** Keys that are not commands, since they work only where the focus is. */
const LOCAL_KEYS = {
  'On the timeline': [
    ['Step a tick, or with Shift a second', 'ArrowLeft+ArrowRight'],
    ['Zoom', 'ArrowUp+ArrowDown'],
  ],
  'In the 3D view': [
    ['Turn the camera', ARROWS],
    ['Zoom', 'PageUp+PageDown'],
    ['Reset the camera', '0'],
  ],
  'In the editor': [
    ['Previous tick on which this line ran', 'Alt+,'],
    ['Next tick on which this line ran', 'Alt+.'],
    ['Previous line of this tick', 'Alt+K'],
    ['Next line of this tick', 'Alt+J'],
    ['List the editor’s commands', 'F1'],
    ['Leave the editor', 'Esc+Tab'],
  ],
  'On the scene’s map': [
    ['Move an object, or the map', ARROWS],
    ['Turn an object', 'Q+E'],
    ['Remove', 'Delete'],
    ['Undo', 'Ctrl+Z'],
  ],
};

const GROUPS = [
  ...COMMANDS_BY_GROUP.map(({ heading, commands }) => ({
    heading,
    rows: commands.flatMap(({ name, shortcut }) => (shortcut ? [[name, shortcut]] : [])),
  })),
  ...Object.entries(LOCAL_KEYS).map(([heading, rows]) => ({ heading, rows })),
].filter(({ rows }) => rows.length > 0);

export function Shortcuts(): ReactNode {
  return (
    <Modal title="Keyboard shortcuts" className={styles.shortcuts}>
      <div className={styles.sheet} tabIndex={0}>
        <div>
          {GROUPS.map(({ heading, rows }) => (
            <section key={heading}>
              <h3 className={kit.heading}>{heading}</h3>
              <dl>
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
            </section>
          ))}
        </div>
      </div>
    </Modal>
  );
}
