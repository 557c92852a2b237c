// Looks for the starts on which a mission goes wrong. It is made of independent `search`es, which is what lets it be
// sharded. Their failures are grouped by cause, and `shrink` simplifies one of each, for a `mission-file`.
import type { FlightRunner } from '../arena/runner';
import { isInShard, type Shard } from '../arena/tournament';
import type { Failure } from '../arena/trial';
import { listed } from '../expectations/expectation';
import type { StartValues } from '../spec';
import { numberText, settingText, type StartVariable, valueText } from '../starts/variables';
import { type Hunt, search, SEARCH_FLIGHTS, type SearchFlight } from './search';
import { shrink, type Shrunk } from './shrink';

export const DEFAULT_HUNT_FLIGHTS = 200;

/** One way of failing, at its simplest. */
export interface HuntedFailure extends Failure {
  /** Such as "blue hits the ground when it starts at 900 m (1,000 m passes)". */
  readonly text: string;
  readonly seed: number;
  /** Only the variables that must differ from the mission as written. */
  readonly values: StartValues;
  /** How many of the searches' flights failed in this way, and the first search in which one did. */
  readonly count: number;
  readonly search: number;
  readonly shrinkFlights: number;
}

export interface HuntResult {
  /** Those of the searches. Shrinking takes more. */
  readonly flights: number;
  /** The commonest first. */
  readonly failures: readonly HuntedFailure[];
}

function textOf({ failure, values, passing, seed }: Shrunk, hunt: Hunt): string {
  const changed = hunt.variables.filter(({ id }) => id in values);
  const clause = (variable: StartVariable): string => {
    const { id, kind } = variable;
    return `${settingText(variable, values[id], failure.headline)}${id in passing ? ` (${valueText(kind, passing[id])} passes)` : ''}`;
  };
  const onFilling = values.filling ? `, with filling ${values.filling}` : '';
  const onSeed = `${onFilling}${seed === hunt.spec.seed ? '' : `, on seed ${seed}`}`;
  if (changed.length === 0) return `${failure.headline} in the mission as written${onSeed}`;
  if (changed.length > 3)
    return `${failure.headline} on a start that differs in ${changed.length} ways${onSeed}`;
  const clauses = changed.map(clause).map((text, place, all) => {
    const opening = /^.*? starts /.exec(text)?.[0];
    return opening && all[place - 1]?.startsWith(opening) ? text.slice(opening.length) : text;
  });
  return `${failure.headline} when ${listed(clauses)}${onSeed}`;
}

function inOrder(failures: readonly HuntedFailure[]): HuntedFailure[] {
  return failures.toSorted((a, b) => b.count - a.count || (a.cause < b.cause ? -1 : 1));
}

/** The result depends on the hunt alone, not on the runner. `onFailure` hears each as soon as it has been shrunk. */
export async function hunt(
  runner: FlightRunner,
  plan: Hunt,
  { shard, onFailure }: { shard?: Shard; onFailure?: (failure: HuntedFailure) => void } = {},
): Promise<HuntResult> {
  const numbers = Array.from({ length: Math.ceil(plan.runs / SEARCH_FLIGHTS) }, (_, number) => number);
  const searches = numbers
    .filter((number) => isInShard(number, shard))
    .map((number) => search(runner, plan, number));
  const flights = (await Promise.all(searches)).flat();

  const groups = new Map<string, { flight: SearchFlight; failure: Failure }[]>();
  for (const flight of flights) {
    for (const failure of flight.result.failures) {
      if (!groups.has(failure.cause)) groups.set(failure.cause, []);
      groups.get(failure.cause)!.push({ flight, failure });
    }
  }
  const failures = await Promise.all(
    [...groups.values()].map(async (group): Promise<HuntedFailure> => {
      // The sooner a flight fails, the less has happened that a change could upset.
      const first = group[0].flight.search;
      const [{ flight, failure }] = group
        .filter((each) => each.flight.search === first)
        .sort((a, b) => (a.failure.seconds ?? plan.spec.seconds) - (b.failure.seconds ?? plan.spec.seconds));
      const shrunk = await shrink(runner, plan, { seed: flight.seed, values: flight.result.values }, failure);
      const { seed, values, flights: shrinkFlights } = shrunk;
      const text = textOf(shrunk, plan);
      const found = {
        ...shrunk.failure,
        text,
        seed,
        values,
        count: group.length,
        search: first,
        shrinkFlights,
      };
      onFailure?.(found);
      return found;
    }),
  );
  return { flights: flights.length, failures: inOrder(failures) };
}

/** What one hunt would have given, from those of its shards. A host may have added to each failure. */
export function mergeHunts(shards: readonly HuntResult[]): HuntResult {
  const byCause = new Map<string, HuntedFailure>();
  for (const failure of shards.flatMap(({ failures }) => failures).sort((a, b) => a.search - b.search)) {
    const earlier = byCause.get(failure.cause);
    byCause.set(failure.cause, earlier ? { ...earlier, count: earlier.count + failure.count } : failure);
  }
  return {
    flights: shards.reduce((sum, { flights }) => sum + flights, 0),
    failures: inOrder([...byCause.values()]),
  };
}

export function huntSummaryOf({ flights, failures }: HuntResult): string {
  const flown = `${numberText(flights)} flight${flights === 1 ? '' : 's'}`;
  if (failures.length === 0) return `Nothing went wrong in ${flown}.`;
  return `Found ${failures.length} way${failures.length === 1 ? '' : 's'} to fail in ${flown}.`;
}
