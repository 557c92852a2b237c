// The rules of each game, in scenes that put the bots where a rule applies. Whole games are in the soak.
import { expect, it } from 'vitest';
import { hurt } from '../../src/sim';
import { scenario } from '../scenario';
import { examplePack } from './games';

it('the guide’s pack adds a task to ctf, on every respawn, and the task mends a teammate', () => {
  const flight = scenario({ mission: 'ctf_repair', packs: [examplePack('field_repair')] }).fly(1);
  const patient = flight.entity('Vex');
  hurt(flight.world, patient, { points: 15, cause: 'gun', by: null });
  flight.fly(30, () => patient.hp === patient.def.maxHp);
  expect(patient.hp).toBe(patient.def.maxHp);
  expect(flight.eventsOf('switch')).toContainEqual(
    expect.objectContaining({
      to: 'repair wingman',
      source: expect.objectContaining({ pack: 'field_repair' }),
    }),
  );

  hurt(flight.world, patient, { points: 1000, cause: 'gun', by: null });
  const reborn = flight.fly(16).world.entities.find(({ name }) => name.startsWith('Vex#'));
  expect(reborn.annotations.weights.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['grab flag', 'repair wingman']),
  );
  expect(flight.report.errors).toEqual([]);
});
