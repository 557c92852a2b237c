import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { radians, type WorldVector } from '../../../math';
import { sideToken } from '../../common/colours';
import { useStore } from '../../common/hooks';
import { SideMark } from '../../common/links';
import type { ScreenPoint } from '../../view/core/lens';
import type { Chart } from './chart';
import { compassPoint, type Handle, type MissionFile, positionOf } from './mission-file';
import { setKey } from './objects';
import { move } from './placing';
import styles from './scene.module.css';
import { change, mapSession, selectHandle } from './session';

/** A press that moves less than this is a click. */
export const CLICK_PX = 4;

export const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const TURNS: Readonly<Record<string, number>> = { KeyQ: -1, KeyE: 1 };

/** How far a key moves and turns, without and with Shift. */
const STEP = { px: [10, 1], degrees: [15, 1] };

const AIRCRAFT = 'M0-12l2.2 7L11 3v2.5L2.2 3.5L2 8l3 2.5V12L0 11l-5 1v-1.5L-2 8l-.2-4.5L-11 5.5V3l8.8-8z';
const SURFACE_UNIT = 'M0-10l6 5v13H-6V-5z';

/** Where a drag has got to. The file changes only when it ends. */
export interface Drag {
  readonly handle: Handle;
  readonly position?: WorldVector;
  readonly headingDeg?: number;
}

export function sameHandle(a: Handle, b: Handle): boolean {
  return a.object === b.object && a.waypoint === b.waypoint;
}

export function sideColour({ mission }: MissionFile, object: number): string {
  const { side } = mission.objects[object];
  return `var(${sideToken(mission.sides.findIndex(({ id }) => id === side) + 1)})`;
}

interface PieceProps {
  scene: MissionFile;
  chart: Chart;
  handle: Handle;
  drag: Drag | null;
  onDrag(drag: Drag | null): void;
  /** Asks for a point to be on the screen. */
  onShow(point: WorldVector): void;
}

/** An object or a waypoint on the map. */
export function Piece({ scene, chart, handle, drag, onDrag, onShow }: PieceProps): ReactNode {
  const { object, waypoint } = handle;
  const { id, side, type, headingRad } = scene.mission.objects[object];
  const selected = useStore(mapSession, (session) => sameHandle(session.selected, handle));
  const flies = useStore(
    mapSession,
    ({ choices }) => choices.types.find((other) => other.id === type)?.flies ?? true,
  );
  const press = useRef<{ from: ScreenPoint; turning: boolean; drag: Drag | null }>(null);
  const own = drag && sameHandle(drag.handle, handle) ? drag : null;
  const position = positionOf(scene, handle);
  const headingDeg = own?.headingDeg ?? compassPoint(headingRad);
  const home = chart.pixelOf(position);
  const { x, y } = own?.position ? chart.pixelOf(own.position) : home;

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    if (event.button !== 0 || mapSession.get().tool) return;
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    const turning = (event.target as HTMLElement).classList.contains(styles.tiller);
    press.current = { from: { x: event.clientX, y: event.clientY }, turning, drag: null };
    selectHandle(handle);
  }

  function onPointerMove({ clientX, clientY, currentTarget, shiftKey }: PointerEvent<HTMLElement>): void {
    const held = press.current;
    if (!held) return;
    const [across, down] = [clientX - held.from.x, clientY - held.from.y];
    if (!held.drag && Math.hypot(across, down) < CLICK_PX) return;
    if (held.turning) {
      const { left, top } = currentTarget.offsetParent!.getBoundingClientRect();
      const exact = compassPoint(chart.headingToward(position, { x: clientX - left, y: clientY - top }));
      held.drag = { handle, headingDeg: shiftKey ? exact : (Math.round(exact / 5) * 5) % 360 };
    } else
      held.drag = { handle, position: chart.pointAt({ x: home.x + across, y: home.y + down }) ?? position };
    onDrag(held.drag);
  }

  function onPointerUp(): void {
    const { position, headingDeg } = press.current?.drag ?? {};
    if (position) change((scene) => move(scene, handle, position));
    if (headingDeg !== undefined) change(({ text }) => setKey(text, object, 'heading', headingDeg));
  }

  function release(): void {
    press.current = null;
    onDrag(null);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const fine = Number(event.shiftKey);
    if (event.key in ARROWS) {
      const [across, down] = ARROWS[event.key].map((sign) => sign * STEP.px[fine]);
      const point = chart.pointAt({ x: x + across, y: y + down });
      if (point && change((scene) => move(scene, handle, point), 'nudge')) onShow(point);
    } else if (event.code in TURNS && waypoint === undefined) {
      const heading = (headingDeg + TURNS[event.code] * STEP.degrees[fine] + 360) % 360;
      change(({ text }) => setKey(text, object, 'heading', heading), 'turn');
    } else if (event.key === 'Escape' && press.current) release();
    else return;
    event.preventDefault();
  }

  const style = { translate: `${x}px ${y}px`, '--side': sideColour(scene, object) } as CSSProperties;
  return (
    <button
      type="button"
      className={styles.piece}
      style={style}
      aria-label={
        waypoint === undefined ? `${id}, heading ${headingDeg}°` : `Waypoint ${waypoint + 1} of ${id}`
      }
      aria-current={selected}
      onFocus={() => {
        if (!mapSession.get().tool) selectHandle(handle);
        if (!press.current) onShow(position);
      }}
      onLostPointerCapture={release}
      {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
    >
      {waypoint === undefined ? (
        <>
          <span
            className={styles.body}
            style={{ rotate: `${chart.angleOf(own?.position ?? position, radians(headingDeg))}rad` }}
          >
            {selected && <span className={styles.tiller} title="Drag to turn" />}
            <svg viewBox="-14 -14 28 28" aria-hidden>
              <path d={flies ? AIRCRAFT : SURFACE_UNIT} />
            </svg>
          </span>
          <span className={styles.tag}>
            <SideMark faction={scene.mission.sides.findIndex((other) => other.id === side) + 1} />
            {id}
            {own?.headingDeg !== undefined && ` ${headingDeg}°`}
          </span>
        </>
      ) : (
        <span className={styles.waypoint}>{waypoint + 1}</span>
      )}
    </button>
  );
}
