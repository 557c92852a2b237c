import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Recording } from '../../run';
import { Button } from '../kit/Button';
import kit from '../kit/kit.module.css';
import { SideMark } from '../kit/SideMark';
import { eventsOf } from '../playback/events';
import { useRecorded } from '../playback/hooks';
import { playback } from '../playback/playback';
import { counted } from '../playback/wording';
import { showPanel } from '../stores/layout';
import styles from './Notices.module.css';

const VERDICTS = {
  success: { text: 'Mission success', tone: kit.good },
  failure: { text: 'Mission failure', tone: kit.bad },
  incomplete: { text: 'Time is up', tone: undefined },
  track: { text: 'End of the recording', tone: undefined },
};

function endingAt(recording: Recording | null, tick: number) {
  if (!recording) return null;
  const [event] = eventsOf(recording, 'outcome');
  if (event) return tick >= event.tick ? { recording, tick: event.tick, outcome: event.outcome } : null;
  const { status, lastTick } = recording;
  return status.done && tick >= lastTick
    ? ({ recording, tick: lastTick, outcome: status.hash ? 'incomplete' : 'track' } as const)
    : null;
}

function survivors(recording: Recording, tick: number) {
  const crafts = [...recording.entities.values()].filter(
    (info) => !info.projectileKind && info.spawnTick <= tick,
  );
  return recording.scene.sides.flatMap((side, faction) => {
    const own = crafts.filter((info) => info.faction === faction);
    const alive = own.filter(({ death }) => !death || death.tick > tick || death.cause === 'departed');
    return own.length ? [{ side, faction, alive: alive.length, total: own.length }] : [];
  });
}

/** How the mission ended, beside who was left: a timer can declare success over a smoking hole. */
export function Outcome(): ReactNode {
  const ending = useRecorded((recording) => endingAt(recording, playback.tick));
  if (!ending) return null;
  const { text, tone } = VERDICTS[ending.outcome];
  const { findings } = ending.recording.status;
  return (
    <div className={styles.outcome} role="status" aria-label="Outcome">
      <strong className={tone}>{text}</strong>
      {survivors(ending.recording, ending.tick).map(({ side, faction, alive, total }) => (
        <span key={faction}>
          <SideMark faction={faction} />
          {side}: {alive} of {total} alive
        </span>
      ))}
      {findings.length > 0 && (
        <Button icon={TriangleAlert} onClick={() => showPanel('findings')}>
          {counted(findings.length, 'finding')}
        </Button>
      )}
    </div>
  );
}
