import { expect } from 'vitest';
import type { Flight } from './scenario';

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The debrief's shots, hits and kills are those of the run's events, which are what a recording holds. */
export function expectDebriefAddsUp(flight: Flight) {
  const { shots, entities } = flight.report;
  const shooters = new Set(
    [...flight.eventsOf('round'), ...flight.eventsOf('launch')].map(({ entity }) => entity),
  );
  const hits = flight.eventsOf('hit').filter(({ by }) => shooters.has(by));
  expect({
    rounds: sum(shots.map(({ rounds }) => rounds)),
    hits: sum(shots.map(({ hits }) => hits)),
    kills: shots.flatMap(({ by, kills }) => kills.map((name) => `${by} ${name}`)).sort(),
  }).toEqual({
    rounds: flight.eventsOf('round').length + flight.eventsOf('launch').length,
    hits: hits.length,
    kills: entities.flatMap(({ id, death }) => (death?.by ? `${death.by} ${id}` : [])).sort(),
  });
}
