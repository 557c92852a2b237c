import { Ghost, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../commands/CommandButton';
import { dismissGhost, restart } from '../commands/revising';
import { firstDivergence } from '../flight/ghost';
import { Button } from '../kit/Button';
import kit from '../kit/kit.module.css';
import { useRecorded } from '../playback/hooks';
import { playback, useTransport } from '../playback/playback';
import { clock } from '../playback/wording';
import styles from './Notices.module.css';

/** Where the flight parts from the one before the last change. It stays, so it keeps clear of the task bars. */
export function GhostCard(): ReactNode {
  const ghost = useTransport((transport) => transport.ghost);
  const [tick, done] = useRecorded(
    (recording) => [recording && ghost && firstDivergence(recording, ghost), recording?.status.done] as const,
    [ghost],
  );
  if (!ghost) return null;
  return (
    <div className={styles.notice} style={{ alignSelf: 'flex-end' }} role="status" aria-label="Ghost">
      <Ghost className={kit.faint} aria-hidden />
      {tick === null ? (
        <p>{done ? 'The flight is the same as before.' : 'The flight is the same so far.'}</p>
      ) : (
        <Button
          label={`Go to ${clock(tick)}`}
          onClick={() => playback.step(tick - Math.floor(playback.tick))}
        >
          Differs from tick {tick}
        </Button>
      )}
      <CommandButton command={restart} />
      <CommandButton command={dismissGhost} icon={X} />
    </div>
  );
}
