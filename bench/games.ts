// The speed of a game of teams: eight bots of 26 tasks each, their radio, and a referee.
import { scenario } from '../test/scenario';
import { bestMs, type Measure } from './measure';

const [TRIES, SECONDS] = [5, 60];

export const measure: Measure = () => {
  const spentMs = bestMs(TRIES, () =>
    scenario({ mission: 'ctf', params: { 'score limit': 10 } }).fly(SECONDS),
  );
  return [{ name: 'ctf, 4 against 4', value: (1000 * SECONDS) / spentMs, unit: '× real time', atLeast: 5 }];
};
