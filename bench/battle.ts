// The heaviest bundled mission: 26 spacecraft, all flown by the modes pack.
import { scenario } from '../test/scenario';
import { cpuMs, type Measure } from './measure';

/** The fight is at its thickest, and few craft have died. */
const SECONDS = 60;

export const measure: Measure = () => {
  const flight = scenario({ mission: 'battle' });
  const ms = cpuMs(() => flight.fly(SECONDS));
  return [
    {
      name: 'battle, its first minute',
      value: (1000 * flight.seconds) / ms,
      unit: '× real time',
      atLeast: 2,
    },
  ];
};
