// One seed of each of the tasks pack's missions, and the packs that its guide builds.
import { describe, expect, it } from 'vitest';
import { hurt } from '../../src/sim';
import { expectMet } from '../expectations';
import { scenario } from '../scenario';
import { examplePack, flyHiddenPath, tallyOf, tasksFlown } from './games';

/** Each stock task's base weight and, for an objective, the least and the most that it weighs with bonuses. */
const STOCK = {
  'return flag': [5001, 5101, 5321],
  'capture flag': [5000, 5100, 5320],
  'kill flag carrier': [4800, 4800, 5120],
  'mounted escort': [4700],
  'return turret fire': [4675],
  'need item badly': [4650],
  'return fire': [4600],
  'detect mine': [4500],
  'taunt victim': [4400],
  'need item': [4350],
  'destroy turret': [4300],
  'defend flag': [3900, 4000, 4220],
  'grab flag': [3850, 3950, 4170],
  'mortar turret': [3400, 3500, 3600],
  'escort capper': [3250, 3350, 3470],
  'repair generator': [3200, 3300, 3620],
  'laze object': [3200, 3300, 3400],
  'attack generator': [3100, 3200, 3520],
  'defend generator': [3100, 3200, 3420],
  'repair turret': [3100, 3200, 3420],
  'found enemy': [3000],
  'attack inventory': [2900, 2800, 2920],
  'found item': [2500],
  patrol: [2000],
  'found tough enemy': [1000],
};

const flights = new Map();
const offTable = new Set();

/** Notes any weight that, apart from a data file's orders, is not what the table says. */
function auditWeights({ tick, entities }) {
  if (tick % 60 !== 0) return;
  for (const { name, weight, parts } of entities.flatMap(({ annotations }) => annotations.weights)) {
    if (weight === 0 || !STOCK[name]) continue;
    const [base, least = 0, most = base] = STOCK[name];
    const part = (wanted) => parts.find((each) => each.name === wanted)?.value ?? 0;
    const own = weight - part('orders');
    if (part('base') !== base || own < least || own > most) offTable.add(`${name} ${weight}`);
  }
}

function flightOf(mission) {
  if (!flights.has(mission))
    flights.set(mission, scenario({ mission, seconds: 900 }).fly(Infinity, auditWeights));
  return flights.get(mission);
}

const MORE_SEEDS = [6, 7, 8];
const GAMES = ['ctf', 'deathmatch', 'hold', 'rabbit'];

describe('the games', { timeout: 600_000 }, () => {
  it.each(GAMES)('%s reaches its score limit, and meets its expectations', (mission) => {
    const flight = flightOf(mission);
    expectMet(flight);
    expect(tallyOf(flight)).toMatchObject({
      winner: expect.any(String),
      crashes: 0,
      errors: 0,
      findings: [],
    });
  });

  it('between them give every stock task the controls, at the weights of the table', () => {
    const flown = new Set(GAMES.flatMap((mission) => [...tasksFlown(flightOf(mission))]));
    const unflown = () => Object.keys(STOCK).filter((name) => !flown.has(name));
    // A short game may end before an escort has joined up, so more are flown for as long as a task is missing.
    for (const seed of MORE_SEEDS) {
      if (unflown().length === 0) break;
      scenario({ mission: 'ctf', seed }).fly(150, ({ tick, entities }) => {
        if (tick % 6 !== 0) return;
        for (const { name, active } of entities.flatMap(({ annotations }) => annotations.weights))
          if (active) flown.add(name);
        return unflown().length === 0;
      });
    }
    expect(unflown()).toEqual([]);
    expect([...offTable]).toEqual([]);
  });
});

it('a SAM site sees a bot on a hidden path for under half as long as one that flies straight', () => {
  const { flight, seenS, arrived } = flyHiddenPath();
  expectMet(flight);
  expect(arrived).toBe(true);
  expect(seenS.hidden).toBeLessThan(seenS.straight / 2);
}, 120_000);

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
}, 120_000);
