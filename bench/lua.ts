// One call of `ace`, here, in the reference interpreter and in stock fengari, over the same recorded fight.
import { referenceLua } from '../test/reference-lua';
import { aceSource, recordInputs, type Timing } from './lua/inputs';
import { timeReference, timeSortie, timeStockFengari } from './lua/interpreters';
import type { Figure, Measure } from './measure';

const SECONDS = 60;

export const measure: Measure = () => {
  const source = aceSource();
  const inputs = recordInputs(SECONDS);
  const ours = timeSortie(source, inputs, 20);
  const figures: Figure[] = [{ name: 'One call of ace', value: ours.microseconds, unit: 'µs' }];

  function compare(name: string, theirs: Timing): number {
    if (!(Math.abs(theirs.elevatorSum / ours.elevatorSum - 1) < 1e-6))
      throw new Error(`${name} flew differently.`);
    figures.push({ name: `The same in ${name}`, value: theirs.microseconds, unit: 'µs' });
    return theirs.microseconds;
  }

  if (referenceLua.present) {
    const value = ours.microseconds / compare('the reference interpreter', timeReference(source, inputs, 20));
    figures.push({ name: 'Time against the reference interpreter', value, unit: '×', atMost: 4 });
  }
  const value = compare('stock fengari', timeStockFengari(source, inputs, 3)) / ours.microseconds;
  figures.push({ name: 'Speed against stock fengari', value, unit: '×', atLeast: 5 });
  return figures;
};
