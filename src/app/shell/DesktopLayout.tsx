import { type CSSProperties, type PropsWithChildren, type ReactNode, useEffect, useRef } from 'react';
import { Group, Panel, Separator, useDefaultLayout, usePanelRef } from 'react-resizable-panels';
import { app } from '../common/app';
import { useStore } from '../common/hooks';
import { FileTree } from '../features/files/FileTree';
import { useLesson } from '../features/lessons';
import { mapMode } from '../features/map-editor';
import { Inspector } from '../inspector/Inspector';
import { Timeline, useTimelineHeight } from '../timeline/Timeline';
import { LEAST_TIMELINE_PX } from '../timeline/marks';
import { CommandButton } from '../ui/Button';
import { Guard, lazily } from '../ui/Guard';
import { Drawer } from './Drawer';
import styles from './Page.module.css';
import { ViewPane } from './ViewPane';
import { fileTree, toggleFiles } from './commands';
import { FEATURES, PANELS } from './features';

const Editor = lazily<'Editor', PropsWithChildren>(() => import('../editor/Editor'), 'Editor');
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
  const timelinePx = useTimelineHeight();
  const lower = useDrawerRoom(timelinePx - LEAST_TIMELINE_PX);
  const inLesson = useLesson() !== undefined;
  const filesShown = useStore(fileTree, ({ shown }) => shown) && !inLesson;
  const folded = useStore(app.layout, (layout) => layout.folded);
  const panelIds = [...(inLesson ? ['lesson'] : filesShown ? ['files'] : []), 'editor', 'view', 'inspector'];
  const columns = useDefaultLayout({ id: 'sortie.columns', panelIds, storage: app.preferences });
  const divider = (label: string) => <Separator className={styles.divider} aria-label={label} />;

  return (
    <Group
      orientation="vertical"
      className={viewOnly ? styles.viewOnly : undefined}
      style={{ '--timeline-height': `${timelinePx}px` } as CSSProperties}
      {...rows}
    >
      <Panel id="upper" minSize={200} className={styles.pane}>
        <Group {...columns}>
          {inLesson && (
            <>
              <Panel
                id="lesson"
                defaultSize={280}
                minSize={240}
                groupResizeBehavior="preserve-pixel-size"
                className={styles.pane}
              >
                <Guard name="The lesson">
                  <LessonPane />
                </Guard>
              </Panel>
              {divider('Resize the lesson')}
            </>
          )}
          {filesShown && (
            <>
              <Panel
                id="files"
                defaultSize={150}
                minSize={120}
                groupResizeBehavior="preserve-pixel-size"
                className={styles.pane}
              >
                <FileTree />
              </Panel>
              {divider('Resize the files')}
            </>
          )}
          <Panel
            id="editor"
            defaultSize={inLesson ? '28%' : '32%'}
            minSize={200}
            collapsible
            className={styles.pane}
          >
            <Guard name="The editor">
              <Editor>
                {!inLesson && (
                  <CommandButton command={toggleFiles} pressed={filesShown}>
                    {!filesShown && 'Files'}
                  </CommandButton>
                )}
              </Editor>
            </Guard>
          </Panel>
          {divider('Resize the editor')}
          <Panel id="view" minSize={320} className={styles.pane}>
            <ViewPane />
          </Panel>
          {divider('Resize the inspector')}
          <Panel
            id="inspector"
            defaultSize={220}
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
      <Separator className={styles.divider} aria-label="Resize the panels" disabled={folded} />
      <Panel
        id="lower"
        panelRef={lower}
        defaultSize={USUAL_FOOT_PX}
        minSize={FOLDED_FOOT_PX}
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
const USUAL_FOOT_PX = 200;
/** The timeline and the panels' tabs. */
const FOLDED_FOOT_PX = 100;
/** The most of the window's height that a panel is lent. */
const LARGEST_SHARE = 0.5;

/**
 * Lends the chosen panel and the timeline the height that they ask for, and takes it back afterwards, unless the
 * divider was moved meanwhile. Folding takes the panel's height in the same way. The result is the `panelRef` of the pane that holds the drawer.
 */
function useDrawerRoom(extraLanesPx: number): ReturnType<typeof usePanelRef> {
  const pane = usePanelRef();
  const loan = useRef<{ ownPx: number; lentPx: number }>(null);
  const panelPx = useStore(app.layout, ({ panel }) => PANELS.find(({ id }) => id === panel)?.heightPx);
  const folded = useStore(app.layout, (layout) => layout.folded);
  const footPx = folded ? FOLDED_FOOT_PX : panelPx;
  const wantedPx = extraLanesPx ? (footPx ?? USUAL_FOOT_PX) + extraLanesPx : (footPx ?? 0);

  useEffect(() => {
    if (!pane.current || (!wantedPx && !loan.current)) return;
    const nowPx = pane.current.getSize().inPixels;
    const ownPx = loan.current && Math.abs(loan.current.lentPx - nowPx) < 2 ? loan.current.ownPx : nowPx;
    const lentPx = folded ? wantedPx : Math.max(ownPx, Math.min(wantedPx, LARGEST_SHARE * innerHeight));
    loan.current = { ownPx, lentPx };
    pane.current.resize(lentPx);
  }, [pane, wantedPx, folded]);

  return pane;
}
