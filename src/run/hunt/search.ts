// One search of a hunt. It first flies the mission's numbered starts, which cover their ranges evenly. It then takes the
// flights that came nearest to failing, and pushes their starts further the same way.
import { clamp, noise } from '../../math';
import type { FlightRunner } from '../arena/runner';
import type { TrialResult, TrialSpec } from '../arena/trial';
import type { StartValues } from '../spec';
import { roundStep, roundTo, type StartVariable } from '../starts/variables';

export interface Hunt {
  /** Its seed is the first of those flown. */
  readonly spec: TrialSpec;
  readonly variables: readonly StartVariable[];
  /** Flights for all the searches together. */
  readonly runs: number;
}

/** All that a hunt varies. */
export interface Candidate {
  readonly seed: number;
  readonly values: StartValues;
}

export function specOfCandidate({ spec }: Pick<Hunt, 'spec'>, { seed, values }: Candidate): TrialSpec {
  return { ...spec, seed, startValues: values };
}

export interface SearchFlight {
  readonly search: number;
  readonly seed: number;
  readonly result: TrialResult;
}

export const SEARCH_FLIGHTS = 50;
const EVEN_FLIGHTS = 30;
/** Flights that are steered by the same knowledge. */
const GENERATION = 5;

/** The nearest misses, as a share of all flights, whose starts show which way to push. */
const ELITE_SHARE = 0.25;
/** Of a variable's range. */
const JITTER = 0.15;
/** A push that ends in the ground is halved, so many times. */
const PUSHES = 4;

function valueIn({ result }: SearchFlight, { id, written }: StartVariable): number {
  return result.values[id] ?? written;
}

/** The margins that differ between flights, and so can be steered by. */
function marginsOf(flights: readonly SearchFlight[]): string[] {
  const names = new Set(flights.flatMap(({ result }) => Object.keys(result.margins)));
  return [...names]
    .filter((name) => new Set(flights.map(({ result }) => result.margins[name])).size > 2)
    .sort();
}

/** From the nearest miss, onward in the direction in which the near misses lie from the rest. */
function pushed(
  variables: readonly StartVariable[],
  nearestFirst: readonly SearchFlight[],
  reach: number,
  draw: (stream: number) => number,
): StartValues {
  const elite = nearestFirst.slice(0, Math.ceil(ELITE_SHARE * nearestFirst.length));
  const entries = variables.map((variable, place) => {
    const { id, min, max } = variable;
    const mean = (flights: readonly SearchFlight[]): number =>
      flights.reduce((sum, flight) => sum + valueIn(flight, variable), 0) / flights.length;
    const push = (mean(elite) - mean(nearestFirst)) * (1 + draw(0)) + JITTER * (max - min) * draw(place + 1);
    const value = roundTo(valueIn(elite[0], variable) + reach * push, roundStep(variable, 500));
    return [id, clamp(value, min, max)];
  });
  // A template keeps its filling.
  return { ...elite[0].result.values, ...Object.fromEntries(entries) };
}

export async function search(runner: FlightRunner, hunt: Hunt, number: number): Promise<SearchFlight[]> {
  const { spec, variables, runs } = hunt;
  const budget = Math.min(SEARCH_FLIGHTS, runs - number * SEARCH_FLIGHTS);
  const seedOf = (flight: number): number => (spec.seed + number * SEARCH_FLIGHTS + flight) >>> 0;
  const flights: SearchFlight[] = [];

  async function flyStart(flight: number, start: number): Promise<SearchFlight> {
    const seed = seedOf(flight);
    return { search: number, seed, result: await runner.trial({ ...spec, seed, start }) };
  }

  async function steer(flight: number): Promise<SearchFlight> {
    // A flight that has already failed would only lead to the same failure. If all have, it is there to stay.
    const fewest = Math.min(...flights.map(({ result }) => result.failures.length));
    const sound = flights.filter(({ result }) => result.failures.length === fewest);
    const margins = variables.length > 0 ? marginsOf(sound) : [];
    const margin = margins[flight % margins.length];
    const nearestFirst = sound
      .filter(({ result }) => margin in result.margins)
      .sort((a, b) => a.result.margins[margin] - b.result.margins[margin]);
    for (let push = 0; push < PUSHES && nearestFirst.length > 0; push++) {
      const { seed } = nearestFirst[0];
      const values = pushed(variables, nearestFirst, 1 / (1 << push), (stream) =>
        noise(seedOf(flight), push, 0, stream),
      );
      const result = await runner.trial(specOfCandidate(hunt, { seed, values }));
      if (!result.hazard) return { search: number, seed, result };
    }
    // With nothing to steer by, it takes a start that no search's even flights have.
    return flyStart(flight, (seedOf(flight) + 0x4000_0000) >>> 0);
  }

  const even = Array.from({ length: Math.min(budget, EVEN_FLIGHTS) }, (_, flight) => {
    const index = number * EVEN_FLIGHTS + flight;
    return flyStart(flight, index === 0 ? 0 : (spec.seed + index) >>> 0);
  });
  flights.push(...(await Promise.all(even)));
  while (flights.length < budget) {
    const size = Math.min(GENERATION, budget - flights.length);
    flights.push(...(await Promise.all(Array.from({ length: size }, (_, n) => steer(flights.length + n)))));
  }
  return flights;
}
