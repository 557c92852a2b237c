import type { ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import { FileTree } from '../files/FileTree';
import { Inspector } from '../inspector/Inspector';
import { Guard, lazily } from '../kit/Guard';
import { useLesson } from '../lessons/classroom';
import { Drawer } from '../panels/Drawer';
import { useSceneMode } from '../scene/mode';
import { useLayout } from '../stores/layout';
import { preferences } from '../stores/preferences';
import { Timeline } from '../timeline/Timeline';
import { USUAL_FOOT_PX, useDrawerRoom } from './drawer-room';
import styles from './Page.module.css';
import { Theatre } from './Theatre';

const Editor = lazily(() => import('../editor/Editor'), 'Editor');
const SceneForm = lazily(() => import('../scene/SceneForm'), 'SceneForm');
const LessonPane = lazily(() => import('../lessons/LessonPane'), 'LessonPane');

/** The full page. The theatre lifts the view and timeline over the rest, so nothing is mounted anew. */
export function Desk(): ReactNode {
  const theatre = useLayout((layout) => layout.theatre);
  const editingScene = useSceneMode((mode) => mode.editing);
  const rows = useDefaultLayout({
    id: 'sortie.rows',
    storage: preferences,
    onlySaveAfterUserInteractions: true,
  });
  const lower = useDrawerRoom();
  const inLesson = useLesson() !== undefined;
  const panelIds = [inLesson ? 'lesson' : 'files', 'editor', 'view', 'inspector'];
  const columns = useDefaultLayout({ id: 'sortie.columns', panelIds, storage: preferences });
  const divider = (label: string) => <Separator className={styles.divider} aria-label={label} />;

  return (
    <Group orientation="vertical" className={theatre ? styles.theatreMode : undefined} {...rows}>
      <Panel id="upper" minSize={200} className={styles.pane}>
        <Group {...columns}>
          {inLesson ? (
            <Panel
              key="lesson"
              id="lesson"
              defaultSize={300}
              minSize={240}
              groupResizeBehavior="preserve-pixel-size"
              className={styles.pane}
            >
              <Guard name="The lesson">
                <LessonPane />
              </Guard>
            </Panel>
          ) : (
            <Panel
              key="files"
              id="files"
              defaultSize={140}
              minSize={120}
              collapsible
              groupResizeBehavior="preserve-pixel-size"
              className={styles.pane}
            >
              <FileTree />
            </Panel>
          )}
          {divider(inLesson ? 'Resize the lesson' : 'Resize the files')}
          <Panel id="editor" defaultSize="35%" minSize={200} collapsible className={styles.pane}>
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
            {editingScene ? (
              <Guard name="The scene">
                <SceneForm />
              </Guard>
            ) : (
              <Inspector />
            )}
          </Panel>
        </Group>
      </Panel>
      {divider('Resize the panels')}
      <Panel
        id="lower"
        panelRef={lower}
        defaultSize={USUAL_FOOT_PX}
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
