// A flight log's fixes as a replay stores them: whole steps from one to the next, which deflate well.
import { FIX_WIDTH, type FlightLog } from '../flight-log/flight-log';
import type { Tolerance } from '../flight-log/writer';
import { isStored, type StoredReplay } from './schema';

/** The track is for watching. Exact values come from the rerun. */
export const TRACK_TOLERANCE: Tolerance = { metres: 0.5, degrees: 1 };

/** Steps to the unit, by column: the tick, a tenth of a metre or so of place, the attitude, and the channels. */
const STEPS = [1, 1e6, 1e6, 10, 10, 10, 10, 10, 1, 10, 100, 10, 10, 100, 1, 100];

function columnOf(fixes: readonly number[], column: number): (number | null)[] {
  let before = 0;
  return Array.from({ length: fixes.length / FIX_WIDTH }, (_, fix) => {
    const steps = Math.round(fixes[fix * FIX_WIDTH + column] * STEPS[column]);
    if (!Number.isFinite(steps)) return null;
    const change = steps - before;
    before = steps;
    return change;
  });
}

function fixesOf(columns: readonly (readonly (number | null)[])[]): number[] {
  const sums = columns.map(() => 0);
  return columns[0].flatMap((_, fix) =>
    columns.map(({ [fix]: change }, column) =>
      change == null ? NaN : (sums[column] += change) / STEPS[column],
    ),
  );
}

export function storeTrack({ scene, hour, weather, trails, events }: FlightLog): StoredReplay['track'] {
  // A rerun builds the graph again.
  const { navigation: _, ...lasting } = scene;
  return {
    scene: lasting,
    hour,
    weather,
    trails: trails.map(({ info, fixes }) => ({
      info,
      columns: STEPS.map((_, column) => columnOf(fixes, column)),
    })),
    events: events.filter(isStored),
  };
}

export function flightLogOf({ track, ticks, outcome }: StoredReplay): FlightLog {
  const trails = track.trails.map(({ info, columns }) => ({
    info: { ...info, death: null },
    fixes: fixesOf(columns),
  }));
  return { ...track, ticks, outcome, trails };
}
