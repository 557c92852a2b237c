import { Download, FileArchive, FolderOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import type { PackRequest } from '../../state/pack-request';
import { Button } from '../../ui/Button';
import { Modal } from '../../ui/Modal';
import forms from '../../ui/forms.module.css';
import kit from '../../ui/kit.module.css';
import { pickFiles, pickFolder } from '../files/opening';
import styles from './sharing.module.css';

function Question({ request }: { request: PackRequest }): ReactNode {
  const { name, other, dispensable } = request;
  const url = request.url ? new URL(request.url) : null;
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState('');
  // What is dropped comes in by the page's one door, whose notices lie behind the dialog.
  const dropFailure = useStore(
    app.notices,
    ({ notices }) => notices.find(({ topic, tone }) => topic === 'open' && tone === 'bad')?.text,
  );

  function attempt(action: () => Promise<void>): void {
    if (busy) return;
    setBusy(true);
    setFailure('');
    action()
      .catch((error: Error) => setFailure(`The pack could not be had. ${error.message}`))
      .finally(() => setBusy(false));
  }

  return (
    <div className={forms.form}>
      {name !== null && (
        <p>
          It was flown with <strong>{name}</strong>, which is too large for a link.{' '}
          {other && 'You have another version of it. '}Drop the pack’s zip or folder here.
        </p>
      )}
      {url && (
        <>
          <p>
            {name === null ? 'It names a pack' : 'It can also be fetched'} at <strong>{url.host}</strong>.
            That site will see your request. Nothing is fetched unless you agree.
          </p>
          <code className={styles.url}>{url.href}</code>
        </>
      )}
      {(failure || dropFailure) && (
        <p role="alert" className={kit.bad}>
          {failure || dropFailure}
        </p>
      )}
      <div className={forms.actions}>
        <Button icon={FileArchive} onClick={pickFiles}>
          Choose a zip…
        </Button>
        <Button icon={FolderOpen} onClick={pickFolder}>
          Choose a folder…
        </Button>
        <p />
        {other && <Button onClick={() => attempt(() => request.supply(other))}>Use my version</Button>}
        {dispensable && <Button onClick={request.skip}>Open without it</Button>}
        <Button onClick={() => app.layout.showDialog(null)}>Cancel</Button>
        {url && (
          <Button primary icon={Download} aria-busy={busy} onClick={() => attempt(request.fetch)}>
            {busy ? 'Fetching…' : 'Fetch it'}
          </Button>
        )}
      </div>
    </div>
  );
}

export function WantedPack(): ReactNode {
  const request = useStore(app.packRequests, (state) => state.request);
  return (
    <Modal title="This link needs a pack" className={styles.share}>
      {request && <Question key={request.name} request={request} />}
    </Modal>
  );
}
