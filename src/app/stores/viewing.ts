import { create } from 'zustand';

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

export const useViewing = create<Viewing>(() => ({ camera: 'director', pose: null, overlays: {} }));

export function setCamera(camera: CameraMode): void {
  useViewing.setState({ camera, pose: null });
}

export function setOverlay(id: string, shown: boolean): void {
  useViewing.setState(({ overlays }) => ({ overlays: { ...overlays, [id]: shown } }));
}
