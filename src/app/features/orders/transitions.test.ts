import { expect, it } from 'vitest';
import { graphOf } from './transitions';

it('adds up the time in each mode and the transitions taken, with submodes together', () => {
  const names = ['chase/attack', 'guard', 'chase/avoid', 'chase/attack', 'guard'];
  const switches = names.map((to, place) => ({
    tick: 10 * place,
    from: names[place - 1] ?? '',
    to,
    reason: '',
  }));
  const { nodes, edges, latest } = graphOf(switches, 45);
  expect(nodes.map(({ name, ticks }) => `${name} ${ticks}`)).toEqual([
    'chase/attack 20',
    'chase/avoid 10',
    'guard 15',
  ]);
  expect(edges.map(({ from, to, count }) => [from, to, count])).toEqual([
    [0, 2, 2],
    [2, 1, 1],
    [1, 0, 1],
  ]);
  expect(latest).toBe(switches[4]);
});

it('is empty before the first switch', () => {
  expect(graphOf([], 0)).toEqual({ nodes: [], edges: [], latest: undefined });
});
