// Mouse, touch and keys, as changes to the camera's adjustment and to the selection.
import { addScaled, clamp } from '../../math';
import { app } from '../common/app';
import { CAMERA_BY_MODE } from './cameras';
import { type Adjustment, adjustmentOf } from './cameras/camera';
import { viewClicks } from './clicks';
import type { ScreenPoint } from './core/lens';
import type { Moment } from './core/moment';
import { onScreen } from './on-screen';
import { entityAt, groundAt } from './picking';

const RADIANS_PER_PX = 0.006;

/** A press that moves less than this is a click. */
const CLICK_PX = 5;

/** Each arrow key, as a drag in pixels. */
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -20],
  ArrowDown: [0, 20],
};
const ZOOM_KEYS: Readonly<Record<string, number>> = { PageUp: -0.5, PageDown: 0.5 };

function adjust(change: (now: Adjustment) => Partial<Adjustment>): void {
  const now = adjustmentOf(app.viewing.get().pose);
  app.viewing.setPose({ ...adjustmentOf({ ...now, ...change(now) }) });
}

export function resetCamera(): void {
  app.viewing.setPose(null);
}

function zoomBy(doublings: number): void {
  adjust(({ zoom }) => ({
    zoom: clamp(zoom + doublings, ...CAMERA_BY_MODE[app.viewing.get().camera].zoom),
  }));
}

function drag({ lens }: Moment, x: number, y: number): void {
  const pixelM = lens.focusM / lens.focalPx;
  adjust(({ yaw, pitch, eastM, northM }) =>
    app.viewing.get().camera === 'map'
      ? { eastM: eastM - x * pixelM, northM: northM + y * pixelM }
      : { yaw: yaw + x * RADIANS_PER_PX, pitch: pitch - y * RADIANS_PER_PX },
  );
}

/** A click in the sky means a point this far beyond the camera's subject. */
const SKY_M = 3000;

/** Says whether a feature took it. */
function offerClick(moment: Moment, pixel: ScreenPoint, secondary: boolean): boolean {
  const { lens, recording } = moment;
  const ground = recording.scene.space ? null : groundAt(moment, pixel);
  const point = ground ?? addScaled(lens.eye, lens.ray(pixel), lens.focusM + SKY_M);
  return viewClicks.get().take({ entity: entityAt(moment, pixel), point, secondary });
}

/** Listens on the view's surface until the signal is aborted. */
export function listenForGestures(surface: HTMLElement, signal: AbortSignal): void {
  const pointers = new Map<number, ScreenPoint>();
  let travelPx = 0;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type], moment: Moment) => void,
  ) => {
    surface.addEventListener(type, (event) => onScreen.moment && handle(event, onScreen.moment), {
      signal,
      passive: false,
    });
  };
  const placeOf = ({ offsetX, offsetY }: MouseEvent) => ({ x: offsetX, y: offsetY });

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    travelPx = pointers.size === 0 ? 0 : Infinity;
    pointers.set(event.pointerId, placeOf(event));
  });
  on('pointermove', (event, moment) => {
    const [from, to] = [pointers.get(event.pointerId), placeOf(event)];
    if (!from) {
      surface.style.cursor = viewClicks.get().awaited() ? 'crosshair' : entityAt(moment, to) ? 'pointer' : '';
      return;
    }
    pointers.set(event.pointerId, to);
    travelPx += Math.hypot(to.x - from.x, to.y - from.y);
    if (travelPx < CLICK_PX) return;
    const other = [...pointers.values()].find((point) => point !== to);
    if (!other) return drag(moment, to.x - from.x, to.y - from.y);
    const [before, after] = [from, to].map(({ x, y }) => Math.hypot(x - other.x, y - other.y) + 1);
    zoomBy(Math.log2(before / after));
  });
  on('pointerup', (event, moment) => {
    if (!pointers.has(event.pointerId) || travelPx >= CLICK_PX || offerClick(moment, placeOf(event), false))
      return;
    const entity = entityAt(moment, placeOf(event));
    if (entity) app.selection.select(entity.info.id);
  });
  on('contextmenu', (event, moment) => {
    // The keyboard's menu key and a long touch raise it too, and point at nothing in particular.
    if (event.button === 2 && offerClick(moment, placeOf(event), true)) event.preventDefault();
  });
  on('lostpointercapture', (event) => pointers.delete(event.pointerId));
  on('dblclick', resetCamera);
  on('wheel', (event) => {
    event.preventDefault();
    // A pinch on a touchpad arrives as small steps with Ctrl; a wheel may count in lines.
    zoomBy(event.deltaY * (event.deltaMode ? 0.1 : event.ctrlKey ? 0.015 : 0.003));
  });
  on('keydown', (event, moment) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) drag(moment, ...ARROWS[event.key]);
    else if (event.key in ZOOM_KEYS) zoomBy(ZOOM_KEYS[event.key]);
    else if (event.key === '0') resetCamera();
    else return;
    event.preventDefault();
  });
}
