import { describe, expect, it } from 'vitest';
import { distance } from '../src/math';
import { basePack } from '../test/outside';
import { flying, span } from '../test/packs/autopilot';
import { BASE_AIRCRAFT } from '../test/packs/fights';

describe.skipIf(!basePack.present).each(BASE_AIRCRAFT)('on %s', (type) => {
  it('holds a five-minute orbit within 50 m of its altitude', () => {
    const flight = flying(type, 'autopilot.orbit(start, 5000)');
    const centre = flight.entity('own').position;
    const height = span(flight, 300, ({ motion }) => motion.heightM);
    expect(height.least).toBeGreaterThan(2950);
    expect(height.most).toBeLessThan(3050);
    expect(Math.abs(distance(flight.entity('own').position, centre) - 5000)).toBeLessThan(50);
  });
});
