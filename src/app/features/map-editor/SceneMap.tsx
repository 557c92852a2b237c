import { MapPinPlus, Plus, Redo2, Scan, Trash2, Undo2, ZoomIn, ZoomOut } from 'lucide-react';
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { altitudeOf, type WorldVector } from '../../../math';
import type { MissionDef } from '../../../pack';
import { useStore } from '../../common/hooks';
import { Button } from '../../ui/Button';
import { useSize } from '../../ui/size';
import type { ScreenPoint } from '../../view/core/lens';
import { heldShot } from '../../view/held-shot';
import { Lines, ScaleBar } from './Lines';
import { ARROWS, CLICK_PX, type Drag, Piece } from './Piece';
import { Chart, type Framing, framingOf } from './chart';
import type { MissionFile } from './mission-file';
import styles from './scene.module.css';
import {
  elevationAt,
  mapSession,
  placeAt,
  redo,
  removeSelected,
  startSession,
  stopEditing,
  takeHistoryKeys,
  type Tool,
  undo,
} from './session';

const PAN_PX = 30;
const ZOOM_KEYS: Readonly<Record<string, number>> = { PageUp: -0.5, PageDown: 0.5 };

/** A piece nearer the edge than this is brought to the middle when it has the focus. */
const MARGIN_PX = 16;

/** A scene that starts above this is in orbit, and is drawn at its own altitude rather than on the ground. */
const ORBIT_M = 50_000;

const HINTS: Readonly<Record<NonNullable<Tool>, string>> = {
  object: 'Click to place a copy, or aim with the arrows and press Enter',
  waypoint: 'Click, or aim with the arrows and press Enter. Esc ends the route',
};

async function framed(mission: MissionDef): Promise<Framing> {
  const altitudeM = altitudeOf(mission.objects[0].position);
  const levelM = altitudeM > ORBIT_M ? altitudeM : await elevationAt(framingOf(mission, 0).centre);
  return framingOf(mission, levelM);
}

/** The scene editor's map. It lies over the 3D view, which draws the ground for it, and works without that too. */
export function SceneMap(): ReactNode {
  const scene = useStore(mapSession, (session) => session.scene);
  const [started, setStarted] = useState(false);
  useEffect(() => {
    setStarted(true);
    return startSession();
  }, []);
  return started && scene && <Board scene={scene} />;
}

function Board({ scene }: { scene: MissionFile }): ReactNode {
  const {
    tool,
    selected,
    history: { past, future },
    fault,
  } = useStore(mapSession);
  const surface = useRef<HTMLDivElement>(null);
  const press = useRef<{ from: ScreenPoint; chart: Chart; moved: boolean }>(null);
  const { width, height } = useSize(surface);
  const [framing, setFraming] = useState<Framing | null>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  const chart = useMemo(
    () => (framing && width > 0 ? new Chart(framing, width, height) : null),
    [framing, width, height],
  );
  const frameAll = () => void framed(mapSession.get().scene!.mission).then(setFraming);

  useEffect(() => {
    frameAll();
    surface.current!.focus();
    return () => heldShot.hold(null);
  }, []);
  useEffect(() => heldShot.hold(chart?.shot ?? null), [chart]);

  function pixelOf({ clientX, clientY }: { clientX: number; clientY: number }): ScreenPoint {
    const { left, top } = surface.current!.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function show(point: WorldVector): void {
    if (!chart) return;
    const { x, y } = chart.pixelOf(point);
    if (Math.min(x, y, chart.widthPx - x, chart.heightPx - y) < MARGIN_PX)
      setFraming({ ...chart.framing, centre: point });
  }

  function take(next: Tool): void {
    mapSession.takeTool(next === tool ? null : next);
    surface.current!.focus();
  }

  function place(pixel: ScreenPoint): void {
    const point = chart?.pointAt(pixel);
    if (point) placeAt(point);
  }

  function remove(): void {
    surface.current!.focus();
    removeSelected();
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || !chart) return;
    surface.current!.setPointerCapture(event.pointerId);
    press.current = { from: pixelOf(event), chart, moved: false };
  }

  function onPointerMove(event: PointerEvent): void {
    const held = press.current;
    if (!held) return;
    const { x, y } = pixelOf(event);
    held.moved ||= Math.hypot(x - held.from.x, y - held.from.y) >= CLICK_PX;
    if (held.moved) setFraming(held.chart.panned(x - held.from.x, y - held.from.y));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, shiftKey, defaultPrevented } = event;
    if (!chart || defaultPrevented || ctrlKey || metaKey || altKey) return;
    const stepPx = shiftKey ? -PAN_PX / 10 : -PAN_PX;
    if (key in ARROWS) setFraming(chart.panned(ARROWS[key][0] * stepPx, ARROWS[key][1] * stepPx));
    else if (key in ZOOM_KEYS) setFraming(chart.zoomed(ZOOM_KEYS[key]));
    else if (key === '0') frameAll();
    else if (key === 'Enter' && tool) place(chart.middle);
    else if (key === 'Delete' || key === 'Backspace') remove();
    else if (key === 'Escape' && tool) take(null);
    else if (key === 'Escape') stopEditing();
    else return;
    event.preventDefault();
  }

  const { objects } = scene.mission;
  const handles = objects.flatMap(({ route }, object) =>
    [undefined, ...(route ?? []).keys()].map((waypoint) => ({ object, waypoint })),
  );
  return (
    <div className={styles.board} onKeyDown={takeHistoryKeys}>
      <div className={styles.tools} role="group" aria-label="Scene tools">
        <Button icon={Plus} pressed={tool === 'object'} disabled={!!fault} onClick={() => take('object')}>
          Add object
        </Button>
        <Button
          icon={MapPinPlus}
          pressed={tool === 'waypoint'}
          disabled={!!fault || objects[selected.object].player}
          onClick={() => take('waypoint')}
        >
          Add waypoints
        </Button>
        <Button icon={Trash2} label="Remove" shortcut="Delete" disabled={!!fault} onClick={remove} />
        <Button icon={Undo2} label="Undo" shortcut="Ctrl+Z" disabled={past.length === 0} onClick={undo} />
        <Button
          icon={Redo2}
          label="Redo"
          shortcut="Ctrl+Shift+Z"
          disabled={future.length === 0}
          onClick={redo}
        />
        <Button icon={ZoomIn} label="Zoom in" onClick={() => chart && setFraming(chart.zoomed(-1))} />
        <Button icon={ZoomOut} label="Zoom out" onClick={() => chart && setFraming(chart.zoomed(1))} />
        <Button icon={Scan} label="Show everything" shortcut="0" onClick={frameAll} />
      </div>
      <div
        ref={surface}
        className={styles.surface}
        data-theme="dark"
        data-placing={tool ?? undefined}
        role="application"
        tabIndex={0}
        aria-label="Scene map"
        aria-description="Tab goes to each object. Arrows move it, Q and E turn it, and Delete removes it."
        onPointerUp={(event) => press.current?.moved === false && place(pixelOf(event))}
        onLostPointerCapture={() => (press.current = null)}
        onWheel={(event) =>
          chart && setFraming(chart.zoomed(event.deltaY * (event.deltaMode ? 0.1 : 0.003), pixelOf(event)))
        }
        {...{ onPointerDown, onPointerMove, onKeyDown }}
      >
        {chart && <Lines {...{ scene, chart, drag }} />}
        {chart &&
          handles.map((handle) => (
            <Piece
              key={`${handle.object}/${handle.waypoint}`}
              {...{ scene, chart, handle, drag }}
              onDrag={setDrag}
              onShow={show}
            />
          ))}
      </div>
      <p className={styles.hint} role="status">
        {tool ? HINTS[tool] : 'Drag to move, or use Tab and the arrows. Q and E turn.'}
      </p>
      {chart && <ScaleBar metresPerPixel={chart.metresPerPixel} />}
    </div>
  );
}
