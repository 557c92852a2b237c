import { expect } from 'vitest';
import type { Flight } from './scenario';

/** Flies on until the mission's own `expect:` list is judged, and asserts that it is met. */
export function expectMet(flight: Flight) {
  flight.fly(flight.run.judged ? 0 : Infinity, () => flight.run.judged);
  const { verdicts } = flight.run;
  expect(verdicts.length).toBeGreaterThan(0);
  expect(
    verdicts.filter(({ status }) => status !== 'pass').map(({ name, detail }) => `${name}: ${detail}`),
  ).toEqual([]);
}
