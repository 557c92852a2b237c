// The speed of a game of teams: eight bots of 26 tasks each, their radio, and a referee.
import { scenario } from '../test/scenario';
import { cpuMs, type Measure } from './measure';

const WARM_UP_S = 20;
const SECONDS = 60;

export const measure: Measure = () => {
  const flight = scenario({ mission: 'ctf', params: { 'score limit': 10 } }).fly(WARM_UP_S);
  const spentMs = cpuMs(() => flight.fly(SECONDS));
  return [{ name: 'ctf, 4 against 4', value: (1000 * SECONDS) / spentMs, unit: '× real time', atLeast: 5 }];
};
