// What is on the screen besides the source and its run: notices, the layout, and how the 3D view is set up.
import { createStore, type Scope, type Store, wasAborted } from './store';

/** A message that floats over the page. Good news fades; the rest stays until it is dismissed or outdated. */
export interface Notice {
  /** A notice replaces the last one on its topic. */
  readonly topic: string;
  readonly tone: 'good' | 'warn' | 'bad' | 'busy';
  readonly text: string;
  readonly action?: { readonly name: string; run(): void };
  /** It goes when this is aborted: by default, with the source. Null is for news of the page itself. */
  readonly until?: AbortSignal | null;
}

export interface Notices extends Store<{ readonly notices: readonly Notice[] }> {
  notify(notice: Notice): void;
  dismiss(topic: string): void;
  /** Tells the user of a failure. One that was aborted has been explained by whatever aborted it. */
  report(topic: string, error: unknown, lead?: string, until?: AbortSignal | null): void;
}

const FADE_MS = 6000;

export function createNotices(sourceScope: Scope): Notices {
  const [store, set] = createStore({ notices: [] as readonly Notice[] });

  function remove(goes: (notice: Notice) => boolean): void {
    const { notices } = store.get();
    if (notices.some(goes)) set({ notices: notices.filter((notice) => !goes(notice)) });
  }

  function notify(notice: Notice): void {
    const { topic, tone, until = sourceScope.signal } = notice;
    if (until?.aborted) return;
    set(({ notices }) => ({ notices: [...notices.filter((other) => other.topic !== topic), notice] }));
    const end = () => remove((other) => other === notice);
    until?.addEventListener('abort', end);
    if (tone === 'good') setTimeout(end, FADE_MS);
  }

  return {
    ...store,
    notify,
    dismiss: (topic) => remove((notice) => notice.topic === topic),
    report(topic, error, lead = '', until) {
      if (wasAborted(error)) return remove((notice) => notice.topic === topic && notice.tone === 'busy');
      notify({
        topic,
        tone: 'bad',
        text: lead + (error instanceof Error ? error.message : String(error)),
        until,
      });
    },
  };
}

interface LayoutState {
  /** The id of the bottom panel that shows. */
  readonly panel: string;
  /** Only the panels' tabs show, and the view has their height. */
  readonly folded: boolean;
  /** The id of the open dialog. */
  readonly dialog: string | null;
  /** The view and the timeline have the page to themselves. */
  readonly viewOnly: boolean;
}

export interface Layout extends Store<LayoutState> {
  showPanel(panel: string): void;
  setFolded(folded: boolean): void;
  showDialog(dialog: string | null): void;
  setViewOnly(viewOnly: boolean): void;
}

export function createLayout(sourceScope: Scope): Layout {
  const [store, set] = createStore<LayoutState>({
    panel: 'console',
    folded: false,
    dialog: null,
    viewOnly: false,
  });
  sourceScope.onEnd(() => set({ dialog: null }));
  return {
    ...store,
    showPanel: (panel) => set({ panel, folded: false, viewOnly: false }),
    setFolded: (folded) => set({ folded }),
    showDialog: (dialog) => set({ dialog }),
    setViewOnly: (viewOnly) => set({ viewOnly }),
  };
}

export const CAMERAS = ['chase', 'cockpit', 'orbit', 'map', 'director'] as const;

export type CameraMode = (typeof CAMERAS)[number];

/** How the 3D view is set up. It is plain data, so that a link can hold it. */
export interface Viewing {
  readonly camera: CameraMode;
  /** Where the user has dragged and zoomed the camera, in the view's own terms. Null is the mode's default. */
  readonly pose: Readonly<Record<string, number>> | null;
  /** By overlay id. One that is absent is in its default state. */
  readonly overlays: Readonly<Record<string, boolean>>;
}

export interface ViewSetup extends Store<Viewing> {
  setCamera(camera: CameraMode): void;
  setPose(pose: Viewing['pose']): void;
  setOverlay(id: string, shown: boolean): void;
  /** A camera that this release lacks gives the director. */
  restore(viewing: Omit<Viewing, 'camera'> & { readonly camera: string }): void;
}

export function createViewSetup(): ViewSetup {
  const [store, set] = createStore<Viewing>({ camera: 'director', pose: null, overlays: {} });
  return {
    ...store,
    setCamera: (camera) => set({ camera, pose: null }),
    setPose: (pose) => set({ pose }),
    setOverlay: (id, shown) => set(({ overlays }) => ({ overlays: { ...overlays, [id]: shown } })),
    restore: ({ camera, pose, overlays }) =>
      set({ camera: CAMERAS.find((each) => each === camera) ?? 'director', pose, overlays }),
  };
}
