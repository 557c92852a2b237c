// The rules of each game, in scenes that put the bots where a rule applies. Whole games are in the soak.
import { describe, expect, it } from 'vitest';
import { hurt, kill, runCommand, teleport } from '../../src/sim';
import { scenario } from '../scenario';
import { auditWeights, board, botNamed, doing, examplePack, variant } from './games';

/** A game with just these bots, as `{ name: side }`, just after they have spawned. */
function game(mission, bots, data = {}, scene = {}) {
  const join = Object.entries(bots).map(([bot, side]) => ({ bot, side }));
  return variant(mission, { join, bots: 0, respawn_s: 0, ...data }, scene).ticks(7);
}

const markerOf = (flight, name) =>
  flight.entity('referee').annotations.markers.find((each) => each.name === name);
const scoresOf = (flight) => flight.world.sides.slice(1).map(({ score }) => score);
const cellOf = (flight, name) =>
  board(flight.fly(0.7), 'Scoreboard')
    .find((row) => row[0] === name)
    .at(-1);

/** Puts a bot on a marker, for long enough for the referee to see it there. */
function touch(flight, name, marker) {
  teleport(flight.world, botNamed(flight, name), markerOf(flight, marker).at);
  return flight.ticks(7);
}

function shoot(flight, killer, victim) {
  kill(flight.world, botNamed(flight, victim), 'gun', killer && botNamed(flight, killer).id);
  return flight.ticks(14);
}

/** The task that a bot flies once the queue has been round. */
const settlesOn = (flight, name) => doing(botNamed(flight.fly(2), name));

const DUEL = { Vex: 'blue', Cinder: 'red' };

it.each(['ctf', 'hold'])('in %s every task weighs what the table says', (mission) => {
  const offTable = new Set<string>();
  const flight = scenario({ mission }).fly(3, (world) => auditWeights(world, offTable));
  expect([[...offTable], flight.report.errors]).toEqual([[], []]);
});

describe('ctf', () => {
  const capture = (flight) => touch(touch(flight, 'Vex', 'red flag'), 'Vex', 'blue flag');

  it('goes on after one capture, and is won by the second', () => {
    const flight = capture(game('ctf', DUEL));
    expect([scoresOf(flight), flight.report.match]).toEqual([[1, 0], null]);
    expect(capture(flight).report.match).toMatchObject({
      winner: 'blue',
      scores: [{ score: 2 }, { score: 0 }],
    });
  });

  it('has the carrier run and its enemy hunt, and then return the flag that it drops', () => {
    const flight = touch(game('ctf', DUEL, { respawn_s: 60 }), 'Vex', 'red flag');
    teleport(flight.world, botNamed(flight, 'Vex'), markerOf(flight, 'blue_supply').at);
    expect([settlesOn(flight, 'Vex'), doing(botNamed(flight, 'Cinder'))]).toEqual([
      'capture flag',
      'kill flag carrier',
    ]);
    expect(settlesOn(shoot(flight, null, 'Vex'), 'Cinder')).toBe('return flag');
    expect(touch(flight, 'Cinder', 'red flag').printed.at(-1)).toBe('Cinder returns the red flag');
  });

  it("gives no capture while a team's own flag is away, until the stand-off has lasted too long", () => {
    const flight = touch(game('ctf', DUEL, { standoff_s: 1 }), 'Cinder', 'blue flag');
    teleport(flight.world, botNamed(flight, 'Cinder'), markerOf(flight, 'red_supply').at);
    expect(scoresOf(touch(touch(flight, 'Vex', 'red flag'), 'Vex', 'blue flag stand'))).toEqual([0, 0]);
    expect(scoresOf(flight.fly(1))).toEqual([1, 0]);
  });

  it('goes to the leader when time is up, and plays on while the teams are level', () => {
    const flight = game('ctf', DUEL, { time_limit_s: 1 }).fly(2);
    expect(flight.report.match).toBeNull();
    expect(capture(flight).report.match.winner).toBe('blue');
  });

  it('shows on the scoreboard a skill that is set for one side', () => {
    const flight = game('ctf', DUEL, {}, { params: { 'side:red/skill': 0.2 } }).fly(0.7);
    expect(board(flight, 'Scoreboard').map((row) => row[4])).toEqual(['', '0.90', '', '0.20']);
  });
});

it('deathmatch scores a kill, but not a crash', () => {
  const flight = shoot(game('deathmatch', DUEL, { score_limit: 2 }), null, 'Cinder');
  expect(scoresOf(shoot(flight, 'Vex', 'Cinder'))).toEqual([1, 0, 0, 0]);
  expect(shoot(flight, 'Vex', 'Cinder').report.match.winner).toBe('blue');
});

it.each([
  ['hold', 'Harbour', 'take point'],
  ['rabbit', 'flag', 'keep flag'],
])('%s scores one a second for holding the %s', (mission, marker, task) => {
  const flight = touch(game(mission, DUEL, { score_limit: 3 }), 'Cinder', marker);
  expect([settlesOn(flight, 'Cinder'), flight.report.match]).toEqual([task, null]);
  expect(flight.fly(1.2).report.match.winner).toBe('red');
});

describe('siege', () => {
  function breakIn(flight, name) {
    kill(flight.world, botNamed(flight, 'generator'), 'rocket', null);
    return touch(flight.ticks(7), name, 'switch');
  }

  it('shields the switch while the generator stands, and the bots know it', () => {
    const flight = touch(game('siege', DUEL), 'Vex', 'switch');
    expect(scoresOf(flight)).toEqual([0, 0]);
    teleport(flight.world, botNamed(flight, 'Vex'), markerOf(flight, 'west_supply').at);
    expect([settlesOn(flight, 'Vex'), doing(botNamed(flight, 'Cinder'))]).toEqual([
      'break shield',
      'guard generator',
    ]);
    kill(flight.world, flight.entity('generator'), 'rocket', null);
    expect([settlesOn(flight, 'Vex'), doing(botNamed(flight, 'Cinder'))]).toEqual([
      'touch switch',
      'restore shield',
    ]);
  });

  it('swaps the sides, and the faster wins', () => {
    const flight = breakIn(game('siege', DUEL).fly(3), 'Vex').fly(3.5);
    expect([scoresOf(flight), botNamed(flight, 'generator').faction, cellOf(flight, 'Cinder')]).toEqual([
      [147, 0],
      1,
      'attack',
    ]);
    expect(breakIn(flight, 'Cinder').report.match).toMatchObject({
      winner: 'red',
      scores: [{ score: 147 }, { score: 149 }],
    });
  });

  it('ends once the time to beat has passed', () => {
    expect(breakIn(game('siege', DUEL).fly(1), 'Vex').fly(5).report.match.winner).toBe('blue');
  });
});

describe('hunters', () => {
  const gather = (flight, name, ...flags) =>
    flags.reduce((so, flag) => touch(so, name, `flag${flag}`), flight);

  it('scores n(n+1)/2 for n flags, which a bot takes to the nexus once they would win', () => {
    const flight = gather(game('hunters', { Vex: 'blue' }), 'Vex', 1);
    expect(settlesOn(flight, 'Vex')).toBe('collect flags');
    expect(settlesOn(gather(flight, 'Vex', 2, 3, 4), 'Vex')).toBe('bank flags');
    expect(touch(flight, 'Vex', 'nexus').report.match.scores[0].score).toBe(10);
  });

  it("drops all a victim's flags, and one more", () => {
    const flight = shoot(gather(game('hunters', DUEL), 'Cinder', 5, 6), 'Vex', 'Cinder');
    expect([cellOf(touch(flight, 'Vex', 'Cinder'), 'Vex'), cellOf(flight, 'Cinder')]).toEqual(['3', '0']);
  });

  it('fines a bot that loiters at the nexus, which would rather leave', () => {
    const flight = game('hunters', { Vex: 'blue' });
    flight.fly(22, ({ tick }) => {
      if (tick % 60 === 0) teleport(flight.world, botNamed(flight, 'Vex'), markerOf(flight, 'nexus').at);
    });
    expect([scoresOf(flight)[0], doing(botNamed(flight, 'Vex'))]).toEqual([-1, 'leave nexus']);
  });

  it('in teams, has a bot hand its flags to the mate with the most, and then escort it', () => {
    const flight = game('team_hunters', { Vex: 'blue', Bastion: 'blue' }, { score_limit: 40 });
    gather(gather(flight, 'Vex', 2, 4, 6, 8, 5, 1), 'Bastion', 7, 3);
    flight.fly(40, () => flight.printed.at(-1).includes('hands over'));
    expect(flight.printed.at(-1)).toBe('Bastion hands over to Vex, who has 8');
    expect(settlesOn(flight, 'Bastion')).toBe('escort carrier');
  });
});

describe('bounty', () => {
  /** Each hunts the next. */
  const hunt = () => game('bounty', { Vex: 'blue', Cinder: 'red', Bastion: 'green', Moss: 'gold' });

  it('gives a new target after each kill, until a bot has had them all', () => {
    const flight = hunt();
    const victims = [1, 2, 3].map(() => {
      const target = cellOf(flight, 'Vex');
      shoot(flight, 'Vex', target);
      return target;
    });
    expect([victims.sort(), flight.report.match.winner]).toEqual([['Bastion', 'Cinder', 'Moss'], 'blue']);
  });

  it('lets a bot kill its pursuer for nothing, and takes back a bounty for a bystander', () => {
    const flight = shoot(shoot(hunt(), 'Vex', 'Moss'), 'Vex', 'Cinder');
    expect(scoresOf(flight)[0]).toBe(1);
    expect([scoresOf(shoot(flight, 'Vex', 'Cinder'))[0], cellOf(flight, 'Vex')]).toEqual([0, 'suspended']);
  });

  it('suspends a bot that only hits a bystander', () => {
    const flight = hunt();
    expect(settlesOn(flight, 'Vex')).toBe('hunt target');
    hurt(flight.world, flight.entity('Bastion'), { points: 1, cause: 'gun', by: flight.entity('Vex').id });
    expect(settlesOn(flight, 'Vex')).not.toBe('hunt target');
    expect(cellOf(flight, 'Vex')).toBe('suspended');
  });
});

it('defend and destroy scores each target, turns a side to its last one, and ends with that', () => {
  const flight = game('defend_destroy', { Vex: 'blue', Tinker: 'red' });
  const wreck = (name) => kill(flight.world, flight.entity(name), 'rocket', null);
  expect(settlesOn(flight, 'Tinker')).toBe('destroy target');
  ['red_north', 'red_turret'].forEach(wreck);
  expect([settlesOn(flight, 'Tinker'), scoresOf(flight)]).toEqual(['defend target', [2, 0]]);
  wreck('red_south');
  expect(flight.fly(1).report.match.winner).toBe('blue');
});

describe('practice ctf', () => {
  const set = (tick, name, value) => ({ tick, kind: 'param', name, value });
  const tasksOf = ({ world }) =>
    world.entities
      .filter(({ motion }) => motion)
      .map(doing)
      .sort();

  it('follows its sliders in flight, and each bot keeps to its role', () => {
    const inputs = [set(150, 'blue attackers', 0), set(150, 'blue defenders', 2), set(150, 'turrets on', 0)];
    const flight = scenario({ mission: 'practice_ctf', inputs }).fly(2.4);
    expect(tasksOf(flight)).toEqual(['defend flag', 'grab flag', 'grab flag']);
    expect(tasksOf(flight.fly(2.5))).toEqual(['defend flag', 'defend flag', 'defend flag']);
    expect(flight.entity('red_turret').controller.label).toBe('lua stand_by');
  });

  it('has no winner, and resets the flags when it is told to', () => {
    const flight = scenario({ mission: 'practice_ctf' }).ticks(14);
    for (let count = 0; count < 4; count++) touch(touch(flight, 'Vex', 'red flag'), 'Vex', 'blue flag');
    expect([scoresOf(flight), flight.report.outcome]).toEqual([[4, 0], 'incomplete']);
    expect(markerOf(touch(flight, 'Vex', 'red flag'), 'red flag').rider).not.toBeNull();
    touch(flight, 'Vex', 'red_supply');
    runCommand(flight.world, 'order referee reset_flags');
    expect(markerOf(flight.ticks(14), 'red flag').rider).toBeNull();
  });
});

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
