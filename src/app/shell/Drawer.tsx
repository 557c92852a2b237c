import { Tabs } from 'radix-ui';
import { type ReactNode, Suspense } from 'react';
import { app } from '../common/app';
import { useRecorded, useStore } from '../common/hooks';
import styles from '../common/panels.module.css';
import { clock } from '../state/wording';
import { Guard } from '../ui/Guard';
import { PANELS } from './features';

export function Drawer(): ReactNode {
  const wanted = useStore(app.layout, (layout) => layout.panel);
  const panels = useRecorded((recording) => PANELS.filter(({ applies }) => applies?.(recording) ?? true));
  const { id, title, Tools, Body } = panels.find(({ id }) => id === wanted) ?? panels[0];
  return (
    <Tabs.Root className={styles.drawer} value={id} onValueChange={app.layout.showPanel}>
      <div className={styles.bar}>
        <Tabs.List aria-label="Panels">
          {panels.map(({ id, title, Badge }) => (
            <Tabs.Trigger key={id} value={id}>
              {title}
              <Suspense>{Badge && <Badge />}</Suspense>
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Guard key={id} name="The tools">
          {Tools && <Tools />}
        </Guard>
        <Progress />
      </div>
      <Tabs.Content key={id} className={styles.body} value={id}>
        <Guard name={title}>
          <Body />
        </Guard>
      </Tabs.Content>
    </Tabs.Root>
  );
}

/** How far the worker has flown and, at the end, the hash by which two runs can be compared. */
function Progress(): ReactNode {
  const starting = useStore(app.run, (flight) => flight.starting);
  const status = useRecorded((recording) => recording?.status);
  if (starting || !status) return <p className={styles.progress}>{starting && 'starting…'}</p>;
  if (!status.hash) return <p className={styles.progress}>recorded track</p>;
  if (!status.done) return <p className={styles.progress}>flown to {clock(status.ticks, 0)}</p>;
  return (
    <p className={styles.progress} title="The same packs, mission, seed and input give this hash everywhere">
      hash <code data-testid="hash">{status.hash}</code>
    </p>
  );
}
