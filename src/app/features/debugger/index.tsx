import { Ghost, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { dismissGhost, restart } from '../../common/commands';
import type { Panel } from '../../common/feature';
import { useRecorded } from '../../common/hooks';
import styles from '../../common/notices.module.css';
import { firstDivergence } from '../../flight/ghost';
import { playback, useTransport } from '../../state/playback';
import { clock } from '../../state/wording';
import { Button, CommandButton } from '../../ui/Button';
import { lazily } from '../../ui/Guard';
import kit from '../../ui/kit.module.css';

export const script: Panel = {
  id: 'script',
  title: 'Script',

  heightPx: 300,
  Body: lazily(() => import('./Script'), 'Script'),
};

export const whyNot: Panel = {
  id: 'why-not',
  title: 'Why not',

  heightPx: 300,
  Tools: lazily(() => import('./WhyNot'), 'Pair'),
  Body: lazily(() => import('./WhyNot'), 'Reasons'),
};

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
