// `sortie run --csv`. It reads the recording that the page would play, so its numbers are the page's.
import { didYouMean } from '../../pack';
import { UnusableInput } from '../../run';
import {
  CHANNEL_QUANTITIES,
  detailOf,
  namesIn,
  type Quantity,
  recordedCurvesOf,
  type Recording,
  toCsv,
} from '../../run/recording';

const USUAL_VALUES = ['altitude', 'airspeed', 'heading', 'g', 'plots'];

/** As an expectation spells it. */
function wordFor(channel: Quantity): string {
  return detailOf(channel).replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** A name is a channel before it is a script's plot, unless it is written `plot:NAME`. */
function quantitiesNamed(name: string, plots: readonly string[]): Quantity[] {
  const channel = CHANNEL_QUANTITIES.find((each) => wordFor(each) === name);
  if (channel) return [channel];
  if (name === 'weights') return [name];
  const chosen = name === 'plots' ? plots : plots.filter((plot) => [plot, `plot:${plot}`].includes(name));
  if (name === 'plots' || chosen.length > 0) return chosen.map((plot) => `script:${plot}` as const);
  const known = [...CHANNEL_QUANTITIES.map(wordFor), 'weights', 'plots', ...plots];
  throw new UnusableInput(
    `There is no value or plot "${name}".${didYouMean(name, known) || ` There are: ${known.join(', ')}.`}`,
  );
}

/** `values` are those of `--values`, each a name or a list of names with commas. */
export function csvOf(recording: Recording, ids: readonly number[], values: readonly string[]): string {
  const plotsById = new Map(ids.map((id) => [id, namesIn(recording, id, 'plots')]));
  const plots = [...new Set([...plotsById.values()].flat())];
  const names = values.flatMap((text) =>
    plots.includes(text) ? text : text.split(',').map((name) => name.trim()),
  );
  const quantities = (names.length > 0 ? names : USUAL_VALUES).flatMap((name) =>
    quantitiesNamed(name, plots),
  );
  const rows = { length: recording.status.ticks };
  const columns = [...new Set(quantities)].flatMap((quantity) => {
    const owners = quantity.startsWith('script:')
      ? ids.filter((id) => plotsById.get(id)!.includes(detailOf(quantity)))
      : ids;
    return recordedCurvesOf(recording, quantity, owners).map(({ label, at }) => ({
      quantity,
      label,
      values: Float64Array.from(rows, (_, tick) => at(tick)),
    }));
  });
  if (columns.length === 0)
    throw new UnusableInput(
      `There is nothing to write: no aircraft here has ${names.join(' or ') || 'any values'}.`,
    );
  return toCsv(columns, recording.stride);
}
