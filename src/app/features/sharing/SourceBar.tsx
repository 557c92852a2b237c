import { Film, FolderOpen, Link2, RotateCcw, Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { isBlank } from '../../state/storage/workspace';
import { Button, CommandButton } from '../../ui/Button';
import { backToDraft, backToFolder } from './index';
import styles from './sharing.module.css';

const ICONS = { link: Link2, replay: Film, draft: FolderOpen, served: FolderOpen };

/** Says what is open in place of the home source, and leads back to that. */
export function SourceBar(): ReactNode {
  const source = useStore(app.source, ({ current }) => current)!;
  const holdsFiles = useStore(app.files, ({ workspace }) => !isBlank(workspace));
  const changed = useStore(app.saved, () => !isBlank(app.saved.workspaceOf(source.id)));
  const [busy, setBusy] = useState(false);
  const { kind, name } = source;
  const Icon = ICONS[kind];
  const back = app.source.home().kind === 'served' ? backToFolder : backToDraft;

  function keep(): void {
    setBusy(true);
    import('../../state/links')
      .then(({ keepLink }) => keepLink(app))
      .catch((error) => app.notices.report('link', error, 'The link could not be kept. '))
      .finally(() => setBusy(false));
  }

  return (
    <section className={styles.bar} aria-label={kind === 'link' ? 'Shared link' : 'What is open'}>
      <Icon aria-hidden />
      <p>
        <strong>{kind === 'link' ? 'A shared link' : name}.</strong>{' '}
        {kind !== 'draft' && (
          <span>
            {changed
              ? `Your changes to this ${kind} are saved with it, apart from your draft.`
              : 'Your own draft is untouched.'}
          </span>
        )}
      </p>
      {changed && kind !== 'draft' && (
        <Button
          icon={RotateCcw}
          onClick={() => app.changes.dropAll().catch((error) => app.notices.report('change', error))}
        >
          Drop my changes
        </Button>
      )}
      {kind === 'link' && holdsFiles && (
        <Button icon={Save} disabled={busy} onClick={keep}>
          Keep in my draft
        </Button>
      )}
      <CommandButton command={back}>{back.name}</CommandButton>
    </section>
  );
}
