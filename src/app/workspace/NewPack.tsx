import { type FormEvent, type ReactNode, useState } from 'react';
import { flyMission } from '../flight/flight';
import { Button } from '../kit/Button';
import kit from '../kit/kit.module.css';
import { Modal } from '../kit/Modal';
import { openFile } from '../stores/files';
import { showDialog, useLayout } from '../stores/layout';
import { findPack, usePacks } from '../stores/packs';
import { plannedMission } from '../flight/plan';
import styles from './forms.module.css';
import { forkPack, freePackId, putPack, sourceOfTexts } from './pack-changes';
import { target } from './target';
import { TEMPLATES } from './templates';

async function showOff(id: string, forked: boolean): Promise<void> {
  const missions = findPack(id)?.missions ?? [];
  const mission = missions.find((each) => forked && each.id === plannedMission()?.id) ?? missions[0];
  if (mission) await flyMission(mission.name);
  else openFile({ pack: id, path: 'manifest.toml' });
}

/** From a template, or as a fork of any pack. */
export function NewPack(): ReactNode {
  const packs = usePacks((state) => state.packs).filter(({ texts }) => 'manifest.toml' in texts);
  const [forking] = useState(() => useLayout.getState().dialog === 'fork-pack');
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
      const id = template ? freePackId(name) : await forkPack(origin, name);
      if (template) await putPack(id, sourceOfTexts(template.files({ id, name })));
      showDialog(null);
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
                  Its id will be <code>{freePackId(name)}</code>.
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
