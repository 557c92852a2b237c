const SERIES_COLOURS = 8;

const places = new Map<string, number>();

export function seriesToken(place: number): string {
  return `--series-${place % SERIES_COLOURS}`;
}

/** A task or a mode keeps one colour in the bars, on the timeline and in the plots, from run to run. */
export function taskToken(name: string): string {
  if (!places.has(name)) places.set(name, places.size);
  return seriesToken(places.get(name)!);
}
