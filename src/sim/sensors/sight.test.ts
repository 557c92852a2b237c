import { expect, test } from 'vitest';
import { atan2, cos, sin } from '../../math';
import { roughAngle } from './sight';

test('a rough angle is within 0.0001 of the true one, all the way round', () => {
  const errors = Array.from({ length: 20_000 }, (_, step) => {
    const [y, x] = [sin(step / 3000), cos(step / 3000)];
    return Math.abs(roughAngle(y, x) - Math.abs(atan2(y, x)));
  });
  expect(Math.max(...errors)).toBeLessThan(1e-4);
});
