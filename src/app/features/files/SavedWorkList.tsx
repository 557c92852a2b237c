import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import type { OriginRecord } from '../../state/storage/format';
import { difference, EMPTY_WORKSPACE, isBlank, type Workspace } from '../../state/storage/workspace';
import { counted } from '../../state/wording';
import { Button } from '../../ui/Button';
import { Modal } from '../../ui/Modal';
import forms from '../../ui/forms.module.css';
import kit from '../../ui/kit.module.css';
import styles from './History.module.css';
import { downloadWork } from './downloads';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const KINDS = {
  link: 'Changes to a link',
  replay: 'Changes to a replay',
  served: 'Changes under sortie open',
  deleted: 'Deleted pack',
};

function reopen({ id, name, origin }: OriginRecord): Promise<void> {
  if (origin.kind === 'deleted') return app.changes.restorePack(id);
  return app.source.open(origin.kind === 'replay' ? { kind: 'recording', file: origin.file, name } : origin);
}

function Row({ record, workspace }: { record: OriginRecord; workspace: Workspace }): ReactNode {
  const { id, name, timeMs, origin } = record;
  const [sure, setSure] = useState(false);
  const current = useStore(app.source, (source) => source.current?.id === id);
  const holds = [
    workspace.packs.size > 0 && counted(workspace.packs.size, 'pack'),
    workspace.files.size > 0 && counted(workspace.files.size, 'edited file'),
  ];

  function open(): void {
    app.layout.showDialog(null);
    reopen(record).catch((error) => app.notices.report('open', error, `${name} cannot be opened. `));
  }

  return (
    <li>
      <p>
        <strong>{name}</strong>
        <span className={kit.faint}>
          {[KINDS[origin.kind], ...holds, WHEN.format(timeMs)].filter(Boolean).join(' · ')}
        </span>
      </p>
      <Button
        icon={Trash2}
        label="Delete for good"
        disabled={current}
        className={sure ? kit.bad : undefined}
        onBlur={() => setSure(false)}
        onClick={() => (sure ? app.saved.amend(id, difference(workspace, EMPTY_WORKSPACE)) : setSure(true))}
      >
        {sure && 'Delete for good?'}
      </Button>
      <Button icon={Download} label="Download its text files" onClick={() => downloadWork(id)} />
      <Button disabled={current || (origin.kind === 'served' && !app.served.entries())} onClick={open}>
        {origin.kind === 'deleted' ? 'Restore' : 'Open'}
      </Button>
    </li>
  );
}

/** All that is stored besides the draft: changes to links and replays, and packs that were deleted. */
export function SavedWorkList(): ReactNode {
  const { origins } = useStore(app.saved);
  const records = [...origins.values()]
    .filter(({ id }) => !isBlank(app.saved.workspaceOf(id)))
    .sort((a, b) => b.timeMs - a.timeMs);
  return (
    <Modal title="Saved work" className={styles.saved}>
      <div className={forms.form}>
        {records.length === 0 && (
          <p className={kit.empty}>
            Your changes to links and replays gather here, and so do the packs that you delete.
          </p>
        )}
        <ul>
          {records.map((record) => (
            <Row key={record.id} record={record} workspace={app.saved.workspaceOf(record.id)} />
          ))}
        </ul>
      </div>
    </Modal>
  );
}
