import { expect, it } from 'vitest';
import { scenario } from '../../../../test/scenario';
import { describeCommands } from '../../../sim';
import { complete } from './completion';

const { world } = scenario({ objects: [{ id: 'lead' }, { id: 'wing' }] });
const commands = describeCommands(world.stage);

it.each([
  ['set_', ['set_weather', 'set_time']],
  ['weather', ['set_weather']],
  ['SET_WEATHER  st', ['SET_WEATHER storm']],
  ['kill ', ['kill 0', 'kill 1']],
  ['kill wi', ['kill 1']],
  ['spawn albat', ['spawn starter:albatross']],
  ['spawn t 0 0 ', []],
  ['spawn t 0 0 0 --faction 1 ', ['spawn t 0 0 0 --faction 1 --ai']],
  ['spawn t 0 0 0 --ai lua strai', ['spawn t 0 0 0 --ai lua straight']],
  ['nonsense ', []],
])('completes "%s"', (line, lines) => {
  expect(complete(line, commands, world.entities).offers.map((offer) => offer.line)).toEqual(lines);
});
