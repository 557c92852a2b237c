import type { ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import { FileTree } from '../files/FileTree';
import { Inspector } from '../inspector/Inspector';
import { Guard, lazily } from '../kit/Guard';
import { Drawer } from '../panels/Drawer';
import { useLayout } from '../stores/layout';
import { preferences } from '../stores/preferences';
import { Timeline } from '../timeline/Timeline';
import styles from './Page.module.css';
import { Theatre } from './Theatre';

const Editor = lazily(() => import('../editor/Editor'), 'Editor');

/** The full page. The theatre lifts the view and timeline over the rest, so nothing is mounted anew. */
export function Desk(): ReactNode {
  const theatre = useLayout((layout) => layout.theatre);
  const rows = useDefaultLayout({ id: 'sortie.rows', storage: preferences });
  const columns = useDefaultLayout({ id: 'sortie.columns', storage: preferences });
  const divider = (label: string) => <Separator className={styles.divider} aria-label={label} />;

  return (
    <Group orientation="vertical" className={theatre ? styles.theatreMode : undefined} {...rows}>
      <Panel id="upper" minSize={200} className={styles.pane}>
        <Group {...columns}>
          <Panel
            id="files"
            defaultSize={140}
            minSize={120}
            collapsible
            groupResizeBehavior="preserve-pixel-size"
            className={styles.pane}
          >
            <FileTree />
          </Panel>
          {divider('Resize the files')}
          <Panel id="editor" defaultSize="33%" minSize={200} collapsible className={styles.pane}>
            <Guard name="The editor">
              <Editor />
            </Guard>
          </Panel>
          {divider('Resize the editor')}
          <Panel id="view" minSize={320} className={styles.pane}>
            <Theatre />
          </Panel>
          {divider('Resize the inspector')}
          <Panel
            id="inspector"
            defaultSize={228}
            minSize={200}
            collapsible
            groupResizeBehavior="preserve-pixel-size"
            className={styles.pane}
          >
            <Inspector />
          </Panel>
        </Group>
      </Panel>
      {divider('Resize the panels')}
      <Panel
        id="lower"
        defaultSize={212}
        minSize={96}
        groupResizeBehavior="preserve-pixel-size"
        className={styles.pane}
      >
        <div className={styles.timeline}>
          <Timeline />
        </div>
        <Drawer />
      </Panel>
    </Group>
  );
}
