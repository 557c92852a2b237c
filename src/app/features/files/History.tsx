import { structuredPatch } from 'diff';
import { Download, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { app } from '../../common/app';
import type { Version } from '../../state/storage/format';
import { fileKey, fileName, fileOfKey, keyOf } from '../../state/storage/workspace';
import { Button } from '../../ui/Button';
import { Modal } from '../../ui/Modal';
import { download } from '../../ui/download';
import forms from '../../ui/forms.module.css';
import kit from '../../ui/kit.module.css';
import styles from './History.module.css';
import { earlierTextsOf } from './earlier-texts';
import { isFile, target } from './target';

/** Past this many changed lines a comparison is slow and tells nothing, so the text is shown whole. */
const MOST_CHANGES = 1500;

/** What restoring would do. */
function Comparison({ now, then }: { now: string | undefined; then: string }): ReactNode {
  const hunks = useMemo(() => {
    const options = { maxEditLength: MOST_CHANGES, stripTrailingCr: true };
    return now === undefined ? undefined : structuredPatch('', '', now, then, '', '', options)?.hunks;
  }, [now, then]);
  return (
    <pre className={styles.comparison} tabIndex={0} role="region" aria-label="What restoring would change">
      {hunks?.map(({ oldStart, lines }) => (
        <div key={oldStart}>
          <small>Line {oldStart}</small>
          {lines.map((line, place) => {
            const Tag = line[0] === '+' ? 'ins' : line[0] === '-' ? 'del' : 'span';
            return line[0] !== '\\' && <Tag key={place}>{`${line[0]} ${line.slice(1)}`}</Tag>;
          })}
        </div>
      )) ?? then}
    </pre>
  );
}

function Versions({ versions }: { versions: readonly Version[] }): ReactNode {
  const keys = [...new Set([...[target()].filter(isFile), ...versions.toReversed()].map(keyOf))];
  const [key, setKey] = useState(keys[0]);
  const [place, setPlace] = useState(0);
  if (!key) return <p className={kit.empty}>Earlier versions of your files gather here as you work.</p>;
  const file = fileOfKey(key);
  const choices = earlierTextsOf(app.files, file, versions);
  const chosen = choices.at(place);

  function restore(text: string): void {
    app.layout.showDialog(null);
    app.changes
      .putFile(file, text, `Restored ${file.path}.`)
      .catch((error) => app.notices.report('change', error));
  }

  return (
    <div className={styles.history}>
      <div className={styles.side}>
        <select
          className={kit.field}
          aria-label="File"
          value={key}
          onChange={({ target }) => (setKey(target.value), setPlace(0))}
        >
          {keys.map((each) => (
            <option key={each} value={each}>
              {fileKey(fileOfKey(each))}
              {app.files.textOf(fileOfKey(each)) === undefined && ' (gone)'}
            </option>
          ))}
        </select>
        <fieldset className={forms.choices} aria-label="Versions">
          {choices.map(({ title, occasion }, at) => (
            <label key={at}>
              <input type="radio" name="version" checked={at === place} onChange={() => setPlace(at)} />
              <strong>{title}</strong>
              <span>{occasion}</span>
            </label>
          ))}
        </fieldset>
      </div>
      {chosen ? (
        <div className={styles.main}>
          <Comparison now={app.files.textOf(file)} then={chosen.text} />
          <div className={forms.actions}>
            <p>
              {app.packs.find(file.pack) ? 'The present text is kept as a version.' : 'Its pack is gone.'}
            </p>
            <Button icon={Download} onClick={() => download(fileName(file), chosen.text, 'text/plain')}>
              Download
            </Button>
            <Button
              primary
              icon={Undo2}
              disabled={!app.packs.find(file.pack)}
              onClick={() => restore(chosen.text)}
            >
              Restore
            </Button>
          </div>
        </div>
      ) : (
        <p className={kit.empty}>This file has no other version yet.</p>
      )}
    </div>
  );
}

/** Earlier versions of any file, deleted ones included. */
export function History(): ReactNode {
  const [versions, setVersions] = useState<readonly Version[] | null>(null);
  useEffect(() => void app.saved.versions().then(setVersions), []);
  return (
    <Modal title="History" className={styles.dialog}>
      {versions && <Versions versions={versions} />}
    </Modal>
  );
}
