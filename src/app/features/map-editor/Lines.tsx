import type { ReactNode } from 'react';
import { TICKS_PER_SECOND, type WorldVector } from '../../../math';
import { app } from '../../common/app';
import { sideToken } from '../../common/colours';
import { useRecorded } from '../../common/hooks';
import { rangeText } from '../../view/overlays/overlay';
import { type Drag, sameHandle, sideColour } from './Piece';
import type { Chart } from './chart';
import { type MissionFile, positionOf } from './mission-file';
import styles from './scene.module.css';

/** How much of the flight is previewed, how finely, and for how many objects at most. */
const PREVIEW = { ticks: 60 * TICKS_PER_SECOND, stepTicks: TICKS_PER_SECOND / 2, objects: 40 };

/** The ground tracks of the mission's objects in the last flight, as far as that has been flown. */
function useTracks(): { id: number; faction: number; points: WorldVector[] }[] {
  const [recording, lastTick] = useRecorded(
    (recording) => [recording, Math.min(recording?.lastTick ?? 0, PREVIEW.ticks)] as const,
  );
  if (!recording || recording !== app.playback.recording) return [];
  const ticks = Array.from(
    { length: lastTick / PREVIEW.stepTicks + 1 },
    (_, step) => step * PREVIEW.stepTicks,
  );
  return [...recording.entities.values()]
    .filter(({ spawnTick, projectileKind }) => spawnTick === 0 && !projectileKind)
    .slice(0, PREVIEW.objects)
    .map(({ id, faction }) => ({
      id,
      faction,
      points: ticks.flatMap((tick) => recording.poseAt(id, tick)?.position ?? []),
    }));
}

/** Each route, and the first minute of each object's flight. */
export function Lines({
  scene,
  chart,
  drag,
}: {
  scene: MissionFile;
  chart: Chart;
  drag: Drag | null;
}): ReactNode {
  const tracks = useTracks();
  const through = (points: readonly WorldVector[]) =>
    points
      .map((point) => chart.pixelOf(point))
      .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
      .join(' ');
  const routeOf = (object: number, route: readonly unknown[]) =>
    [undefined, ...route.keys()].map((waypoint) => {
      const handle = { object, waypoint };
      return (drag && sameHandle(drag.handle, handle) && drag.position) || positionOf(scene, handle);
    });

  return (
    <svg className={styles.lines} aria-hidden>
      {tracks.map(({ id, faction, points }) => (
        <polyline
          key={id}
          className={styles.track}
          points={through(points)}
          stroke={`var(${sideToken(faction)})`}
        />
      ))}
      {scene.mission.objects.map(
        ({ id, route }, object) =>
          route && (
            <polyline
              key={id}
              className={styles.route}
              points={through(routeOf(object, route))}
              stroke={sideColour(scene, object)}
            />
          ),
      )}
    </svg>
  );
}

/** The longest round distance that fits in 100 pixels. */
export function ScaleBar({ metresPerPixel }: { metresPerPixel: number }): ReactNode {
  const mostM = 100 * metresPerPixel;
  const decadeM = 10 ** Math.floor(Math.log10(mostM));
  const lengthM = [5, 2, 1].find((times) => times * decadeM <= mostM)! * decadeM;
  return (
    <p className={styles.scale}>
      <span style={{ width: lengthM / metresPerPixel }}>{rangeText(lengthM)}</span>
    </p>
  );
}
