// Flies a mission, and notes where everything went.
import { type MapPoint, TICKS_PER_SECOND } from '../../src/math';
import type { Library } from '../../src/pack';
import { Run, specToTest } from '../../src/run';
import type { Terrain } from '../../src/sim';
import { Chart } from './chart';

const SAMPLE_TICKS = 20;
/** Time for a whole orbit, even where a test is content with less. A lesson is shown as far as it is judged. */
const LEAST_SECONDS = 130;
/** A long flight of many craft is a scribble, so it is cut at this many craft-seconds. */
const MOST_CRAFT_SECONDS = 700;

export interface Track {
  readonly kind: 'craft' | 'fixed' | 'projectile' | 'asteroid';
  readonly faction: number;
  readonly points: MapPoint[];
  destroyed: boolean;
}

export interface Survey {
  readonly chart: Chart;
  readonly terrain: Terrain;
  readonly hour: number;
  readonly tracks: readonly Track[];
}

export function flyOver(library: Library, mission: string): Survey {
  const spec = specToTest(library, mission);
  const leastS = mission.includes(':lessons/') ? 0 : LEAST_SECONDS;
  const run = Run.start(library, { ...spec, seconds: Math.max(spec.seconds, leastS) });
  const { world } = run;
  const { terrain, mission: def } = world.stage;
  const chart = new Chart(def.objects[0].position);
  const tracks = new Map<number, Track>();

  for (let craftTicks = 0; !run.done && craftTicks < MOST_CRAFT_SECONDS * TICKS_PER_SECOND;) {
    if (world.tick % SAMPLE_TICKS === 0) {
      for (const { id, faction, motion, projectile, ship, position } of world.entities) {
        const kind = projectile
          ? 'projectile'
          : ship?.def.role === 'asteroid'
            ? 'asteroid'
            : motion
              ? 'craft'
              : 'fixed';
        if (!tracks.has(id)) tracks.set(id, { kind, faction, points: [], destroyed: false });
        tracks.get(id)!.points.push(chart.placeOf(position));
        if (kind === 'craft') craftTicks += SAMPLE_TICKS;
      }
    }
    for (const event of run.step().events) {
      const track = event.kind === 'death' && tracks.get(event.entity);
      if (!track) continue;
      track.points.push(chart.placeOf(event.position));
      track.destroyed = event.cause !== 'departed' && event.cause !== 'removed';
    }
  }
  return { chart, terrain, hour: def.time.hour, tracks: [...tracks.values()] };
}
