import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { insertItem, removeValue, setValue } from './yaml-edits';

test.each([
  ['a:   1   # one\nb: 2.50\n', ['a'], 7, 'a:   7   # one\nb: 2.50\n'],
  ['a: [ 1,2 , 3 ]\n', ['a', 1], -5, 'a: [ 1,-5 , 3 ]\n'],
  ["a: 'x'\n", ['a'], 'y', "a: 'y'\n"],
  ['a: { b: 1 }\n', ['a', 'c'], 'x, y', 'a: { b: 1, c: "x, y" }\n'],
  ['a: 1\n', ['a'], 'true', 'a: "true"\n'],
  ['a: 1 # one\n# end\n', ['b', 'c'], 'd', 'a: 1 # one\nb: { c: d }\n# end\n'],
  ['a: 1\r\nb: 2', ['c'], 3, 'a: 1\r\nb: 2\r\nc: 3'],
  ['a:\nb: 2\n', ['a', 'c'], 3, 'a: { c: 3 }\nb: 2\n'],
  ['a: # none\n', ['a'], 3, 'a: 3 # none\n'],
  [
    '- a: 1\n  b:\n    - 2\n\n# next\n- a: 3\n',
    [0, 'c'],
    4,
    '- a: 1\n  b:\n    - 2\n  c: 4\n\n# next\n- a: 3\n',
  ],
  ['a: {\n  b: 1 # one\n}\n', ['a', 'c'], 2, 'a: {\n  b: 1, # one\n  c: 2,\n}\n'],
  ['a: &p [1, 2]\nb: *p\n', ['b', 0], 9, 'a: &p [1, 2]\nb: [9, 2]\n'],
  ['a: &p [1, 2]\nb: *p\n', ['a', 0], 9, 'a: &p [9, 2]\nb: [1, 2]\n'],
  ['a: &p 1\nb: *p\nc: 2\n', ['c'], 9, 'a: &p 1\nb: *p\nc: 9\n'],
])('setting a value in %j', (text, path, value, result) => {
  expect(setValue(text, path, value)).toBe(result);
});

test.each([
  ['a: [1, 2]\n', 1, 9, 'a: [1, 9, 2]\n'],
  ['a: []\n', 0, [1, 2], 'a: [[1, 2]]\n'],
  ['b: 1\n', 0, [1, 2], 'b: 1\na: [[1, 2]]\n'],
  ['a:\n- { b: 1 } # one\n', 1, { b: 2 }, 'a:\n- { b: 1 } # one\n- { b: 2 }\n'],
  ['a:\r\n  - b: 1\r\n', 1, { b: 2, c: [3] }, 'a:\r\n  - b: 1\r\n  - b: 2\r\n    c: [3]\r\n'],
])('inserting an item in %j', (text, index, value, result) => {
  expect(insertItem(text, ['a'], index, value)).toBe(result);
});

test.each([
  ['a: 1\n# about b\nb: 2 # two\nc: 3\n', ['b'], 'a: 1\n# about b\nc: 3\n'],
  ['- a: 1\n  b: 2\n', [0, 'a'], '- b: 2\n'],
  ['a: { b: 1, c: 2 }\n', ['a', 'c'], 'a: { b: 1 }\n'],
  ['a: # list\n  - 1\nb: 2\n', ['a', 0], 'a: [] # list\nb: 2\n'],
  ['- &x { a: 1 }\n- *x\n', [0], '- { a: 1 }\n'],
  ['a: 1\n', ['b'], 'a: 1\n'],
])('removing a value from %j', (text, path, result) => {
  expect(removeValue(text, path)).toBe(result);
});

test('in any layout, an edit does to the data what it would do to plain objects', () => {
  const value = fc.oneof(fc.integer(), fc.string(), fc.array(fc.integer(), { minLength: 1, maxLength: 3 }));
  const item = fc.record({ a: value, b: value, c: value }, { requiredKeys: ['a', 'b'] });
  const layout = fc.record({
    collectionStyle: fc.constantFrom('block', 'flow'),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(20, 200),
  });
  const law = fc.property(
    fc.array(item, { minLength: 1, maxLength: 3 }),
    layout,
    value,
    fc.nat(),
    (list, options, next, pick) => {
      const text = stringify({ list, after: 1 }, options as object);
      const at = pick % list.length;
      const { a: _a, ...rest } = list[at];
      const holding = (list: unknown[]) => ({ list, after: 1 });
      expect(parse(setValue(text, ['list', at, 'c'], next))).toEqual(
        holding(list.with(at, { ...list[at], c: next })),
      );
      expect(parse(removeValue(text, ['list', at, 'a']))).toEqual(holding(list.with(at, rest as never)));
      expect(parse(removeValue(text, ['list', at]))).toEqual(holding(list.toSpliced(at, 1)));
      expect(parse(insertItem(text, ['list'], at, { a: next }))).toEqual(
        holding(list.toSpliced(at, 0, { a: next } as never)),
      );
    },
  );
  fc.assert(law, { seed: 1, numRuns: 100 });
});
