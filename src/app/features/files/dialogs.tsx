import { type FormEvent, type ReactNode, useState } from 'react';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { pathObstacle, pathOf } from '../../state/names';
import { Button } from '../../ui/Button';
import { Modal } from '../../ui/Modal';
import styles from '../../ui/forms.module.css';
import kit from '../../ui/kit.module.css';
import { LOOSE_PACK } from '../../worker/protocol';
import { target } from './target';
import { startingText, TEMPLATES } from './templates';

/** Names a new file, or renames one. */
export function FileName(): ReactNode {
  const packs = useStore(app.packs, (state) => state.packs);
  const [renaming] = useState(() => app.layout.get().dialog === 'rename-file');
  const [file] = useState(target);
  const [pack, setPack] = useState(file.pack);
  const [typed, setTyped] = useState(renaming ? file.path : file.path.replace(/[^/]*$/, ''));
  const [tried, setTried] = useState(false);
  const path = pathOf(typed, pack === LOOSE_PACK);
  const obstacle = pathObstacle(
    path,
    app.files.pathsIn(pack).filter((other) => !renaming || other !== file.path),
  );

  function submit(event: FormEvent): void {
    event.preventDefault();
    setTried(true);
    if (obstacle) return;
    app.layout.showDialog(null);
    if (renaming && path === file.path) return;
    const done = renaming
      ? app.changes.renameFile(file, path)
      : app.changes.putFile({ pack, path }, startingText(path));
    done.catch((error) => app.notices.report('change', error));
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

async function showOff(id: string, forked: boolean): Promise<void> {
  const missions = app.packs.find(id)?.missions ?? [];
  const mission = missions.find((each) => forked && each.id === app.settings.mission()?.id) ?? missions[0];
  if (mission) await app.source.flyMission(mission.name);
  else app.files.show({ pack: id, path: 'manifest.toml' });
}

/** From a template, or as a fork of any pack. */
export function NewPack(): ReactNode {
  const packs = useStore(app.packs, (state) => state.packs).filter(({ texts }) => 'manifest.toml' in texts);
  const [forking] = useState(() => app.layout.get().dialog === 'fork-pack');
  const [template, setTemplate] = useState(forking ? null : TEMPLATES[0]);
  const [origin, setOrigin] = useState(() => (packs.find(({ id }) => id === target().pack) ?? packs[0])?.id);
  const [typed, setTyped] = useState('');
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState('');
  const suggested = template ? 'My pack' : `My ${origin}`;
  const name = typed.trim() || suggested;

  async function create(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    try {
      const id = await (template
        ? app.changes.createPack(name, template.files)
        : app.changes.forkPack(origin, name));
      app.layout.showDialog(null);
      await showOff(id, !template);
    } catch (error) {
      setFailure((error as Error).message);
      setBusy(false);
    }
  }

  return (
    <Modal title="New pack" className={styles.dialog}>
      <form className={styles.form} onSubmit={create}>
        <label className={styles.labelled}>
          Name
          <input
            className={kit.field}
            autoFocus
            maxLength={100}
            placeholder={suggested}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <fieldset className={styles.choices}>
          <legend>Start from</legend>
          {TEMPLATES.map((each) => (
            <label key={each.name}>
              <input
                type="radio"
                name="start"
                checked={each === template}
                onChange={() => setTemplate(each)}
              />
              <strong>{each.name}</strong>
              <span>{each.summary}</span>
            </label>
          ))}
          <label>
            <input type="radio" name="start" checked={!template} onChange={() => setTemplate(null)} />
            <strong>Fork</strong>
            <span>Your own copy of a pack, with your edits to it.</span>
          </label>
        </fieldset>
        {!template && (
          <label className={styles.labelled}>
            Pack to fork
            <select className={kit.field} value={origin} onChange={({ target }) => setOrigin(target.value)}>
              {packs.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        <div className={styles.actions}>
          {failure ? (
            <p role="alert" className={kit.bad}>
              {failure}
            </p>
          ) : (
            <p>
              {busy ? (
                'Making it…'
              ) : (
                <>
                  Its id will be <code>{app.changes.freePackId(name)}</code>.
                </>
              )}
            </p>
          )}
          <Button primary type="submit" aria-busy={busy}>
            Create
          </Button>
        </div>
      </form>
    </Modal>
  );
}
