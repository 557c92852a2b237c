// Which quantities are plotted, and for which entities.
import type { Quantity, Recording } from '../../../run/recording';
import { app } from '../../common/app';
import { useRecorded, useStore } from '../../common/hooks';
import { createStore } from '../../state/store';

const [store, set] = createStore({
  quantities: ['channel:altitude', 'channel:airspeed'] as readonly Quantity[],
});

export const chosenPlots = store;

function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

export function toggleQuantity(quantity: Quantity): void {
  set(({ quantities }) => ({ quantities: toggled(quantities, quantity) }));
}

/** The selected entity first. */
export function plottedIn(
  recording: Recording | null,
  selected: number | null,
  compared: readonly number[],
): number[] {
  return [...new Set([selected ?? -1, ...compared])].filter((id) => recording?.entities.has(id));
}

export function usePlotted(): number[] {
  const selected = useStore(app.selection, (selection) => selection.id);
  const compared = useStore(app.selection, (selection) => selection.compared);
  return useRecorded((recording) => plottedIn(recording, selected, compared), [selected, compared]);
}
