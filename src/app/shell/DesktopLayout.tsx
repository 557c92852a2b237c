import { type ReactNode, useEffect, useRef } from 'react';
import { Group, Panel, Separator, useDefaultLayout, usePanelRef } from 'react-resizable-panels';
import { app } from '../common/app';
import { useRecorded, useStore } from '../common/hooks';
import { FileTree } from '../features/files/FileTree';
import { useLesson } from '../features/lessons';
import { mapMode } from '../features/map-editor';
import { Inspector } from '../inspector/Inspector';
import { Timeline } from '../timeline/Timeline';
import { lanesOf } from '../timeline/marks';
import { Guard, lazily } from '../ui/Guard';
import { Drawer } from './Drawer';
import styles from './Page.module.css';
import { ViewPane } from './ViewPane';
import { FEATURES, PANELS } from './features';

const Editor = lazily(() => import('../editor/Editor'), 'Editor');
const SceneForm = lazily(() => import('../features/map-editor/SceneForm'), 'SceneForm');
const LessonPane = lazily(() => import('../features/lessons/LessonPane'), 'LessonPane');

/** The full page. View-only mode lifts the view and timeline over the rest, so nothing is mounted anew. */
export function DesktopLayout(): ReactNode {
  const viewOnly = useStore(app.layout, (layout) => layout.viewOnly);
  const editingScene = useStore(mapMode, (mode) => mode.editing);
  const rows = useDefaultLayout({
    id: 'sortie.rows',
    storage: app.preferences,
    onlySaveAfterUserInteractions: true,
  });
  const lower = useDrawerRoom();
  const inLesson = useLesson() !== undefined;
  const panelIds = [inLesson ? 'lesson' : 'files', 'editor', 'view', 'inspector'];
  const columns = useDefaultLayout({ id: 'sortie.columns', panelIds, storage: app.preferences });
  const divider = (label: string) => <Separator className={styles.divider} aria-label={label} />;

  return (
    <Group orientation="vertical" className={viewOnly ? styles.viewOnly : undefined} {...rows}>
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
            <ViewPane />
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
              <Inspector features={FEATURES} />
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

/** The height of the page's foot, timeline included, until its divider is moved. */
export const USUAL_FOOT_PX = 212;
/** How much taller the timeline is with a lane of curves. As in Page.module.css. */
const CURVES_PX = 58;
/** The most of the window's height that a panel is lent. */
const LARGEST_SHARE = 0.5;

/**
 * Lends the chosen panel and the timeline the height that they ask for, and takes it back afterwards, unless the
 * divider was moved meanwhile. The result is the `panelRef` of the pane that holds the drawer.
 */
export function useDrawerRoom(): ReturnType<typeof usePanelRef> {
  const pane = usePanelRef();
  const loan = useRef<{ ownPx: number; lentPx: number }>(null);
  const panelPx = useStore(app.layout, ({ panel }) => PANELS.find(({ id }) => id === panel)?.heightPx);
  const selected = useStore(app.selection, ({ id }) => id);
  const tall = useRecorded((recording) => lanesOf(recording).some(({ curves }) => curves), [selected]);
  const wantedPx = tall ? (panelPx ?? USUAL_FOOT_PX) + CURVES_PX : (panelPx ?? 0);

  useEffect(() => {
    if (!pane.current || (!wantedPx && !loan.current)) return;
    const nowPx = pane.current.getSize().inPixels;
    const ownPx = loan.current && Math.abs(loan.current.lentPx - nowPx) < 2 ? loan.current.ownPx : nowPx;
    const lentPx = Math.max(ownPx, Math.min(wantedPx, LARGEST_SHARE * innerHeight));
    loan.current = { ownPx, lentPx };
    pane.current.resize(lentPx);
  }, [pane, wantedPx]);

  return pane;
}
