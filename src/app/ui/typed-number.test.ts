import { expect, it } from 'vitest';
import { readNumber } from './typed-number';

it.each([
  ['4,500', 4500],
  ['1 234 567.5', 1234567.5],
  ['4,5', 4.5],
  ['0,500', 0.5],
  ['−90', -90],
  ['4e-4', 0.0004],
  ['4,50,0', NaN],
  ['high', NaN],
  ['0x10', NaN],
  ['', NaN],
])('reads "%s" as %d', (typed, number) => expect(readNumber(typed)).toBe(number));
