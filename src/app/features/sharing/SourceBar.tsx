import { Link2, Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { leaveLink } from '../../commands/workspace';
import { changesToLink } from '../../sharing/follow';
import { keepLink } from '../../sharing/keep';
import { isEmpty } from '../../state/workspace';
import { useFiles } from '../../stores/files';
import { report } from '../../stores/notices';
import { Button, CommandButton } from '../../ui/Button';
import { useWorkspace } from '../../workspace/workspace';
import styles from './sharing.module.css';

/** Says that a link is on show, and leads back to the draft. */
export function VisitBar(): ReactNode {
  const hasPacks = useWorkspace().packs.size > 0;
  const hasEdits = Object.keys(useFiles(({ edits }) => edits)).length > 0;
  const [busy, setBusy] = useState(false);

  function keep(): void {
    setBusy(true);
    keepLink()
      .catch((error) => report('link', error, 'The link could not be kept. '))
      .finally(() => setBusy(false));
  }

  return (
    <section className={styles.bar} aria-label="Shared link">
      <Link2 aria-hidden />
      <p>
        <strong>A shared link.</strong>{' '}
        <span>
          {isEmpty(changesToLink())
            ? 'Your own draft is untouched.'
            : 'Your changes to it are not in your draft until you keep them.'}
        </span>
      </p>
      {(hasPacks || hasEdits) && (
        <Button icon={Save} disabled={busy} onClick={keep}>
          Keep in my draft
        </Button>
      )}
      <CommandButton command={leaveLink}>{leaveLink.name}</CommandButton>
    </section>
  );
}
