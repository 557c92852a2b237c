// The banner at the end of a run.
import { ClipboardList, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Recording } from '../../run';
import { groupFindings } from '../../run/findings/groups';
import { describeMatch } from '../../sim/world/progress';
import { app } from '../common/app';
import { useRecorded } from '../common/hooks';
import { SideMark } from '../common/links';
import styles from '../common/notices.module.css';
import { eventsOf, isCraft } from '../state/recording';
import { counted } from '../state/wording';
import { Button } from '../ui/Button';
import kit from '../ui/kit.module.css';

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
  const crafts = [...recording.entities.values()].filter((info) => isCraft(info) && info.spawnTick <= tick);
  return recording.scene.sides.flatMap((side, faction) => {
    const own = crafts.filter((info) => info.faction === faction);
    const alive = own.filter(({ death }) => !death || death.tick > tick || death.cause === 'departed');
    return own.length ? [{ side, faction, alive: alive.length, total: own.length }] : [];
  });
}

/** A match's winner, or how a mission ended beside who was left: a timer can declare success over a smoking hole. */
export function Outcome(): ReactNode {
  const ending = useRecorded((recording) => endingAt(recording, app.playback.tick));
  if (!ending) return null;
  const { recording, tick, outcome } = ending;
  const { text, tone } = VERDICTS[outcome];
  const { findings, match } = recording.status;
  const sides = survivors(recording, tick);
  const findingCount = groupFindings(findings).length;
  return (
    <div className={styles.outcome} role="status" aria-label="Outcome">
      {match ? (
        <strong>
          {match.winner !== null && <SideMark faction={recording.scene.sides.indexOf(match.winner)} />}
          {describeMatch(match)}
        </strong>
      ) : (
        <div>
          <strong className={tone}>{text}</strong>
          {sides.map(({ side, faction, alive, total }) => (
            <span key={faction}>
              <SideMark faction={faction} />
              {side}: {alive} of {total} alive
            </span>
          ))}
        </div>
      )}
      {app.run.get().flown && sides.some(({ alive, total }) => alive < total) && (
        <Button
          icon={ClipboardList}
          label="Show the debrief"
          onClick={() => app.layout.showPanel('debrief')}
        />
      )}
      {findingCount > 0 && (
        <Button icon={TriangleAlert} onClick={() => app.layout.showPanel('findings')}>
          {counted(findingCount, 'finding')}
        </Button>
      )}
    </div>
  );
}
