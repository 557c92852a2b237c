import { ChevronDown, ChevronUp } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ReactNode, Suspense, useState } from 'react';
import { app } from '../common/app';
import { PANEL_GROUPS, type PanelGroup } from '../common/feature';
import { useRecorded, useStore } from '../common/hooks';
import styles from '../common/panels.module.css';
import { clock } from '../state/wording';
import { Button, CommandButton } from '../ui/Button';
import { Guard } from '../ui/Guard';
import { togglePanels } from './commands';
import { PANELS } from './features';

const GROUP_NAMES: Readonly<Record<PanelGroup, string>> = { watch: 'Watch', debug: 'Debug', test: 'Test' };

/** The panels at the foot of the page. One group's tabs show at a time, and the others' badges stay in sight. */
export function Drawer(): ReactNode {
  const wanted = useStore(app.layout, (layout) => layout.panel);
  const folded = useStore(app.layout, (layout) => layout.folded);
  const panels = useRecorded((recording) => PANELS.filter(({ applies }) => applies?.(recording) ?? true));
  const { id, group, title, Tools, Body } = panels.find(({ id }) => id === wanted) ?? panels[0];
  const [lastShown, setLastShown] = useState<Partial<Record<PanelGroup, string>>>({});
  if (lastShown[group] !== id) setLastShown({ ...lastShown, [group]: id });
  const panelsOf = (group: PanelGroup) => panels.filter((panel) => panel.group === group);

  return (
    <Tabs.Root className={styles.drawer} value={id} onValueChange={app.layout.showPanel}>
      <div className={styles.bar}>
        <div className={styles.groups} role="group" aria-label="Groups of panels">
          {PANEL_GROUPS.map((each) => {
            const members = panelsOf(each);
            const next = members.find(({ id }) => id === lastShown[each]) ?? members[0];
            return (
              <Button
                key={each}
                label={members.map(({ title }) => title).join(', ')}
                pressed={each === group}
                onClick={() => app.layout.showPanel(next.id)}
              >
                {GROUP_NAMES[each]}
                {each !== group &&
                  members.map(({ id, Badge }) => <Suspense key={id}>{Badge && <Badge />}</Suspense>)}
              </Button>
            );
          })}
        </div>
        <Tabs.List aria-label="Panels">
          {panelsOf(group).map(({ id, title, Badge }) => (
            <Tabs.Trigger key={id} value={id} onClick={() => app.layout.setFolded(false)}>
              {title}
              <Suspense>{Badge && <Badge />}</Suspense>
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Guard key={id} name="The tools">
          {Tools && !folded && <Tools />}
        </Guard>
        <Progress />
        <CommandButton command={togglePanels} icon={folded ? ChevronUp : ChevronDown} />
      </div>
      <Tabs.Content key={id} className={styles.body} value={id} inert={folded}>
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
