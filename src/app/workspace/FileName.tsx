import { type FormEvent, type ReactNode, useState } from 'react';
import { Button } from '../kit/Button';
import kit from '../kit/kit.module.css';
import { Modal } from '../kit/Modal';
import { showDialog, useLayout } from '../stores/layout';
import { report } from '../stores/notices';
import { usePacks } from '../stores/packs';
import { pathsIn, putFile, renameFile } from './file-changes';
import styles from './forms.module.css';
import { LOOSE_PACK } from './model';
import { pathObstacle, pathOf } from './names';
import { target } from './target';
import { startingText } from './templates';

/** Names a new file, or renames one. */
export function FileName(): ReactNode {
  const packs = usePacks((state) => state.packs);
  const [renaming] = useState(() => useLayout.getState().dialog === 'rename-file');
  const [file] = useState(target);
  const [pack, setPack] = useState(file.pack);
  const [typed, setTyped] = useState(renaming ? file.path : file.path.replace(/[^/]*$/, ''));
  const [tried, setTried] = useState(false);
  const path = pathOf(typed, pack === LOOSE_PACK);
  const obstacle = pathObstacle(
    path,
    pathsIn(pack).filter((other) => !renaming || other !== file.path),
  );

  function submit(event: FormEvent): void {
    event.preventDefault();
    setTried(true);
    if (obstacle) return;
    showDialog(null);
    if (renaming && path === file.path) return;
    const done = renaming ? renameFile(file, path) : putFile({ pack, path }, startingText(path));
    done.catch((error) => report('change', error));
  }

  return (
    <Modal title={renaming ? 'Rename file' : 'New file'} className={styles.dialog}>
      <form className={styles.form} onSubmit={submit}>
        <label className={styles.labelled}>
          Path
          <input
            className={kit.field}
            autoFocus
            spellCheck={false}
            placeholder="ai/wingman.lua"
            value={typed}
            aria-invalid={tried && obstacle !== null}
            onFocus={({ target }) =>
              target.setSelectionRange(typed.lastIndexOf('/') + 1, typed.replace(/\.\w+$/, '').length)
            }
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        {!renaming && (
          <label className={styles.labelled}>
            Pack
            <select className={kit.field} value={pack} onChange={({ target }) => setPack(target.value)}>
              {packs.map(({ id }) => (
                <option key={id}>{id}</option>
              ))}
            </select>
          </label>
        )}
        <div className={styles.actions}>
          <p role="status" className={tried && obstacle ? kit.bad : undefined}>
            {obstacle ?? <code>{`${pack}/${path}`}</code>}
          </p>
          <Button primary type="submit">
            {renaming ? 'Rename' : 'Add'}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
