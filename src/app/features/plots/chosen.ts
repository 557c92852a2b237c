// Which quantities are plotted, and for which entities.
import { create } from 'zustand';
import { useRecorded } from '../../common/hooks';
import { useSelection } from '../../stores/selection';
import type { Quantity } from './curves';

/** The selected entity is always plotted, and `compared` beside it. */
export const usePlots = create<{
  readonly quantities: readonly Quantity[];
  readonly compared: readonly number[];
}>(() => ({
  quantities: ['channel:altitude', 'channel:airspeed'],
  compared: [],
}));

function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

export function toggleQuantity(quantity: Quantity): void {
  usePlots.setState(({ quantities }) => ({ quantities: toggled(quantities, quantity) }));
}

export function toggleCompared(id: number): void {
  usePlots.setState(({ compared }) => ({ compared: toggled(compared, id) }));
}

/** The selected entity first. */
export function usePlotted(): number[] {
  const selected = useSelection((selection) => selection.id);
  const compared = usePlots((plots) => plots.compared);
  return useRecorded(
    (recording) => [...new Set([selected ?? -1, ...compared])].filter((id) => recording?.entities.has(id)),
    [selected, compared],
  );
}
