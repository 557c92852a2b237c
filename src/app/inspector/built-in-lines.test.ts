import { expect, test } from 'vitest';
import { BUILTIN_CONTROLLERS } from '../../sim/controllers/assign';
import { AIMED_CONTROLLERS } from './built-in-lines';

test('the page knows every built-in controller that takes a target', () => {
  const aimed = BUILTIN_CONTROLLERS.filter(({ usage }) => usage.startsWith('target'));
  expect(AIMED_CONTROLLERS.toSorted()).toEqual(aimed.map(({ name }) => name).sort());
});
