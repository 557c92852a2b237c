import { CircleAlert, CircleCheck, Loader, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { app } from '../common/app';
import { useStore } from '../common/hooks';
import notices from '../common/notices.module.css';
import { FeedbackBadges } from '../features/feedback';
import { mapMode } from '../features/map-editor';
import { Button } from '../ui/Button';
import { Guard, lazily } from '../ui/Guard';
import kit from '../ui/kit.module.css';
import { Outcome } from './Outcome';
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
  const pilots = [...new Set(Object.values(watched.ai))].map((line) => line.replace(/^lua /, ''));
  return (
    <div className={notices.notice} role="status" aria-label="Watching">
      <p>
        Watching {pilots.length > 0 && `${pilots.join(' against ')} on `}
        {watched.mission}, seed {watched.seed}
        {watched.start > 0 && `, start ${watched.start}`}.
      </p>
      <Button onClick={() => app.run.fly()}>Back to my run</Button>
    </div>
  );
}
