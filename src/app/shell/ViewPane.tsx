import { CircleAlert, CircleCheck, Loader, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Recording } from '../../run';
import { app } from '../common/app';
import { useRecorded, useStore } from '../common/hooks';
import { SideMark } from '../common/links';
import notices from '../common/notices.module.css';
import { FeedbackBadges } from '../features/feedback';
import { mapMode } from '../features/map-editor';
import { eventsOf, isCraft } from '../state/recording';
import { counted } from '../state/wording';
import { Button } from '../ui/Button';
import { Guard, lazily } from '../ui/Guard';
import kit from '../ui/kit.module.css';
import styles from './Page.module.css';
import { FEATURES } from './features';

const Viewport = lazily(() => import('../view/Viewport'), 'Viewport');
const SceneMap = lazily(() => import('../features/map-editor/SceneMap'), 'SceneMap');

/** The 3D view, and the messages that float over it. */
export function ViewPane(): ReactNode {
  const editing = useStore(mapMode, (mode) => mode.editing);
  return (
    <section className={styles.viewPane} aria-label="View">
      <Guard name="The view">
        <Viewport />
      </Guard>
      {!editing && <FeedbackBadges />}
      {editing && (
        <Guard name="The map">
          <SceneMap />
        </Guard>
      )}
      <div className={styles.messages}>
        {!editing && <Outcome />}
        <Watched />
        {FEATURES.map(({ Card }, place) => Card && <Card key={place} />)}
        <Notices />
      </div>
    </section>
  );
}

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

/** How the mission ended, beside who was left: a timer can declare success over a smoking hole. */
function Outcome(): ReactNode {
  const ending = useRecorded((recording) => endingAt(recording, app.playback.tick));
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
        <Button icon={TriangleAlert} onClick={() => app.layout.showPanel('findings')}>
          {counted(findings.length, 'finding')}
        </Button>
      )}
    </div>
  );
}

const ICONS = { good: CircleCheck, warn: TriangleAlert, bad: CircleAlert, busy: Loader };

function Notices(): ReactNode {
  const shown = useStore(app.notices, (state) => state.notices);
  return shown.map(({ topic, tone, text, action }) => {
    const Icon = ICONS[tone];
    return (
      <div key={topic} className={notices.notice} role={tone === 'bad' ? 'alert' : 'status'}>
        <Icon className={kit[tone]} aria-hidden />
        <p>{text}</p>
        {action && <Button onClick={action.run}>{action.name}</Button>}
        <Button icon={X} label="Dismiss" onClick={() => app.notices.dismiss(topic)} />
      </div>
    );
  });
}

/** Says so while the flight on show is not that of the top bar. */
function Watched(): ReactNode {
  const watched = useStore(app.run, (run) => run.watched);
  if (!watched) return null;
  return (
    <div className={notices.notice} role="status" aria-label="Watching">
      <p>
        Watching {[...new Set(Object.values(watched.ai))].join(' against ')} on {watched.mission}, seed{' '}
        {watched.seed}
        {watched.start > 0 && `, start ${watched.start}`}.
      </p>
      <Button onClick={() => app.run.fly()}>Back to my run</Button>
    </div>
  );
}
