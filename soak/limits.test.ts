import { expect, test } from 'vitest';
import { BOMBS } from '../test/lua/bombs';
import { failureOf, loadState } from '../test/lua/states';

test.each(BOMBS)('%s is stopped on the same tick and instruction every time', (_, kind, body) => {
  const fail = () => failureOf(loadState(`function tick() ${body} end`));
  const first = fail();
  expect(first).toMatchObject({ kind });
  expect(fail()).toEqual(first);
});
