import { expect, it } from 'vitest';
import { idOf, momentAt, record, strokesOf } from '../../../../test/viewing';
import { altitudeOf, angleBetween, subtract } from '../../../math';
import { runwayNumber } from '../scenery/runways';
import { lobePoint } from './lobe';
import { zoneRim, zones } from './places';
import { threatRangeM } from './threats';
import { turretArcs } from './turrets';

it('a zone stands between its altitudes, takes its owner’s alert level, and tells of its intruder', () => {
  const zone = {
    id: 'border',
    type: 'circle',
    owner: 'red',
    center: [0, 0, 0],
    radius: 40_000,
    alt_floor: 500,
    alt_ceiling: 6000,
  };
  const top = { sides: ['blue', { id: 'red', alert: 'conflict' }], airspace_zones: [zone] };
  const { recording } = record({ objects: [{ id: 'stray', ai: 'lua straight' }], top }, 200);
  for (const point of zoneRim(recording.scene.zones[0], 6000)) {
    expect(altitudeOf(point)).toBeCloseTo(6000, 3);
    expect(Math.hypot(point.x, point.z)).toBeCloseTo(40_000, -3);
  }
  const moment = momentAt(recording, 190, { selectedId: idOf(recording, 'stray') });
  expect(strokesOf(moment, zones.draw).face[0][1]).toBe(
    zones.legend.find(({ text }) => text === 'conflict').colour,
  );
  expect(zones.caption(moment.focus, moment)).toMatch(/^border: hostile, [23] s$/);
});

it('a turret’s bore lies along the rounds that it fires', () => {
  const objects = [
    { id: 'bomber', type: 'starter:albatross', ai: 'lua straight', pos: [0, 3000, 0] },
    { id: 'chaser', side: 'red', ai: 'lua straight', pos: [-600, 3080, 200] },
  ];
  const { recording } = record({ objects, top: { anchor: { lat: 10, lon: 10 } } }, 420);
  const round = recording.events.find(({ kind }) => kind === 'round');
  const bomber = recording.frameAt(round.tick + 1).entity(round.entity);
  const bores = turretArcs(bomber, 100).map((arc, place) => {
    const { azimuth, elevation } = bomber.facet('turrets')[place];
    return subtract(lobePoint(arc, -azimuth, elevation, 100), arc.apex);
  });
  expect(Math.min(...bores.map((bore) => angleBetween(bore, subtract(round.to, round.from))))).toBeLessThan(
    0.03,
  );
});

it('a SAM site has a ring at its missiles’ range, and an aircraft has none', () => {
  const objects = [
    { id: 'sam', type: 'builtin:sam-site', ai: 'sam', start: 'ground', speed: 0 },
    { id: 'jet' },
  ];
  expect(record({ objects }, 2).recording.frameAt(0).entities.map(threatRangeM)).toEqual([
    expect.closeTo(37_040, 0),
    0,
  ]);
});

it('a runway is numbered by its heading', () => {
  expect([90, 4, 356, 274, 270 + 180, -20].map(runwayNumber)).toEqual([9, 36, 36, 27, 9, 34]);
});
