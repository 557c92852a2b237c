import { test } from 'vitest';
import { expectOrderlyAirfield } from '../test/busy-airfield';

test.each([1, 2, 3, 4, 5])('the busy airfield keeps order on seed %d', (seed) => expectOrderlyAirfield(seed));
