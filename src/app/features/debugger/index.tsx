// The panels that say why a pilot did what it did, and the card that compares a flight with its ghost.
import { Ghost, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { app } from '../../common/app';
import { dismissGhost, restart } from '../../common/commands';
import type { Feature, Panel } from '../../common/feature';
import { useRecorded, useStore } from '../../common/hooks';
import styles from '../../common/notices.module.css';
import { firstDivergence, sameUpTo } from '../../state/recording';
import { clock } from '../../state/wording';
import { Button, CommandButton } from '../../ui/Button';
import { lazily } from '../../ui/Guard';
import kit from '../../ui/kit.module.css';
import { compareEdit } from '../arena';
import { boards } from './boards';
import { findings } from './findings';
import { params } from './params';

const script: Panel = {
  id: 'script',
  group: 'debug',
  title: 'Script',

  heightPx: 300,
  Body: lazily(() => import('./Script'), 'Script'),
};

const whyNot: Panel = {
  id: 'why-not',
  group: 'debug',
  title: 'Why not',

  heightPx: 300,
  Tools: lazily(() => import('./WhyNot'), 'Pair'),
  Body: lazily(() => import('./WhyNot'), 'Reasons'),
};

/** Where the flight parts from the one before the last change. It stays, so it keeps clear of the task bars. */
function GhostCard(): ReactNode {
  const ghost = useStore(app.playback.transport, (transport) => transport.ghost);
  const [tick, sameTick] = useRecorded(
    (recording) =>
      recording && ghost ? [firstDivergence(recording, ghost), sameUpTo(recording, ghost)] : [null, null],
    [ghost],
  );
  if (!ghost) return null;
  return (
    <div className={styles.notice} style={{ alignSelf: 'flex-end' }} role="status" aria-label="Ghost">
      <Ghost className={kit.faint} aria-hidden />
      {tick === null ? (
        <p>
          {sameTick === null
            ? 'The flight is the same as before.'
            : `The flight is the same up to ${clock(sameTick, 0)}.`}
        </p>
      ) : (
        <Button
          label={`Go to ${clock(tick)}`}
          onClick={() => app.playback.step(tick - Math.floor(app.playback.tick))}
        >
          Differs from tick {tick}
        </Button>
      )}
      <CommandButton command={compareEdit} />
      <CommandButton command={restart} />
      <CommandButton command={dismissGhost} icon={X} />
    </div>
  );
}

export const debuggerFeature: Feature = {
  panels: [findings, script, whyNot, params, boards],
  Card: GhostCard,
};
