import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Panel } from '../common/feature';
import { useRecorded } from '../common/hooks';
import styles from '../common/panels.module.css';
import { airspace, tower } from '../features/airspace';
import { arena, tuner } from '../features/arena';
import { consolePanel } from '../features/console';
import { script, whyNot } from '../features/debugger';
import { boards } from '../features/debugger/boards';
import { findings } from '../features/debugger/findings';
import { params } from '../features/debugger/params';
import { expectations } from '../features/expectations';
import { problems } from '../features/files/problems';
import { plots } from '../features/plots';
import { useFlight } from '../flight/flight';
import { clock } from '../state/wording';
import { showPanel, useLayout } from '../stores/layout';
import { Guard } from '../ui/Guard';

export const PANELS: readonly Panel[] = [
  consolePanel,
  findings,
  script,
  whyNot,
  plots,
  params,
  expectations,
  boards,
  tower,
  airspace,
  problems,
  arena,
  tuner,
];

export function Drawer(): ReactNode {
  const wanted = useLayout((layout) => layout.panel);
  const panels = useRecorded((recording) => PANELS.filter(({ applies }) => applies?.(recording) ?? true));
  const { id, title, Tools, Body } = panels.find(({ id }) => id === wanted) ?? panels[0];
  return (
    <Tabs.Root className={styles.drawer} value={id} onValueChange={showPanel}>
      <div className={styles.bar}>
        <Tabs.List aria-label="Panels">
          {panels.map(({ id, title, Badge }) => (
            <Tabs.Trigger key={id} value={id}>
              {title}
              {Badge && <Badge />}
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
  const starting = useFlight((flight) => flight.starting);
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
