import { expect, test } from 'vitest';
import {
  alertLevelOf,
  createSides,
  factionOf,
  relationOf,
  scoreObjective,
  setAlertLevel,
  setRelationship,
} from './sides';

const three = () =>
  createSides([
    { id: 'blue', allies: ['green'], alert: 'elevated' },
    { id: 'red', allies: [], alert: 'peacetime' },
    { id: 'green', allies: [], alert: 'peacetime' },
  ]);

test('sides count from 1, and are hostile unless either names the other', () => {
  const sides = three();
  expect(['blue', 'green', 'mauve'].map((id) => factionOf(sides, id))).toEqual([1, 3, 0]);
  expect([0, 1, 2, 3, 99].map((other) => relationOf(sides, 3, other))).toEqual([
    'neutral',
    'friendly',
    'hostile',
    'friendly',
    'hostile',
  ]);
  expect([relationOf(sides, 99, 0), relationOf(sides, 99, 99)]).toEqual(['neutral', 'friendly']);
});

test('a relation is set both ways, and bad arguments do nothing', () => {
  const sides = three();
  for (const [a, b, relation] of [
    ['blue', 'blue', 'hostile'],
    ['blue', 'neutral', 'hostile'],
    ['blue', 'red', 'cordial'],
    ['mauve', 'red', 'hostile'],
  ])
    setRelationship(sides, a, b, relation);
  expect(sides).toEqual(three());
  setRelationship(sides, 'red', 'blue', 'neutral');
  expect([relationOf(sides, 1, 2), relationOf(sides, 2, 1)]).toEqual(['neutral', 'neutral']);
});

test('alert levels and scores ignore what they do not know', () => {
  const sides = three();
  setAlertLevel(sides, 'red', 'conflict');
  setAlertLevel(sides, 'blue', 'panic');
  setAlertLevel(sides, 'mauve', 'conflict');
  expect(['blue', 'red', 'mauve'].map((id) => alertLevelOf(sides, id))).toEqual([
    'elevated',
    'conflict',
    'peacetime',
  ]);
  for (const faction of [-1, 2, 2, 9]) scoreObjective(sides, faction, 3);
  expect(sides.map(({ score }) => score)).toEqual([0, 0, 6, 0]);
});
