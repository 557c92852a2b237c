// A bot alone, and the parts of a match, each in a small scene.
import { describe, expect, it } from 'vitest';
import { distance } from '../../src/math';
import { hurt, kill } from '../../src/sim';
import { scenario } from '../scenario';
import { board, doing, tasksFlown, variant } from './games';

/** Open sea. */
const top = { anchor: { lat: 10, lon: 10 } };
const BOT = { id: 'solo', type: 'tasks:shrike', pos: [0, 1500, 0], heading: 90, speed: 220 };
const stock = (setup = '') =>
  `local bot, vector = require("bot"), require("vector") bot.become("Vex") bot.add_all(require("task_stock")) compute_control = bot.fly ${setup}`;

describe('a bot alone', () => {
  it('finds and shoots down an enemy in strict mode', () => {
    const objects = [
      { ...BOT, ai: 'lua bot_alone' },
      {
        id: 'prey',
        type: 'starter:tern',
        side: 'red',
        pos: [3500, 1700, 1000],
        speed: 150,
        ai: 'lua straight',
      },
    ];
    const flight = scenario({ objects, top, strict: true }).fly(
      60,
      (_, flown) => flown.entity('prey').death !== null,
    );
    expect(flight.entity('prey').death?.by).toBe(flight.entity('solo').id);
    expect(flight.report.errors).toEqual([]);
  });

  it.each([
    ['that is flagged ai_avoid', false, ''],
    [
      'that it is told of, in strict mode',
      true,
      'bot.hazards = { { pos = get_entity(0).pos, radius = 45 } }',
    ],
  ])('steers round a mine %s', (_, strict, setup) => {
    const errand = `bot.add(bot.task({ name = "errand", base = 3500, steer = function()
      bot.pilot.move_to(vector.offset(bot.home, 9000, 0), "walk") end }))`;
    const objects = [
      { id: 'mine', type: 'tasks:mine', pos: [2400, 1500, 0] },
      { ...BOT, lua: stock(setup + errand) },
    ];
    let nearestM = Infinity;
    const flight = scenario({ objects, top, strict }).fly(14, ({ entities: [mine, bot] }) => {
      nearestM = Math.min(nearestM, bot ? distance(mine.position, bot.position) : 0);
    });
    expect(flight.report.errors).toEqual([]);
    expect(nearestM).toBeGreaterThan(120);
  });

  it('hunts a lost target for as long as it remembers, searches, and then patrols', () => {
    const objects = [
      { ...BOT, lua: stock('bot.memory_s, bot.search_s = 3, 2') },
      { id: 'prey', type: 'starter:tern', side: 'red', pos: [5800, 1500, 0], ai: 'lua straight' },
    ];
    const flight = scenario({ objects, top }).fly(3);
    kill(flight.world, flight.entity('prey'), 'removed', null);
    const partsAfter = (seconds) =>
      flight
        .fly(seconds)
        .entity('solo')
        .annotations.weights.find(({ active }) => active)
        .parts.map(({ name }) => name);
    expect(partsAfter(2)).toContain('out of sight');
    expect(partsAfter(2)).toContain('searching');
    expect(doing(flight.fly(2).entity('solo'))).toBe('patrol');
  });

  it('pulls out of a task that would fly it into the sea', () => {
    const plunge = `bot.add(bot.task({ name = "plunge", base = 5500, steer = function()
      require("autopilot").aim_at(vector.at_altitude(vector.offset(bot.home, 2500, 0), 0)) end }))`;
    const flight = scenario({ objects: [{ ...BOT, lua: stock(plunge) }], top }).fly(20);
    expect(tasksFlown(flight)).toContain('avoid ground');
    expect(flight.entity('solo').death).toBeNull();
  });

  it.each([
    [
      'stop',
      'vector.offset(bot.home, 1000, 0)',
      (gauges) => gauges.speed < 185 && Math.abs(gauges.bank) > 45,
    ],
    ['walk', 'vector.offset(bot.home, 30000, 0)', (gauges) => Math.abs(gauges.speed - 210) < 8],
    ['express', 'vector.offset(bot.home, 30000, 0)', (gauges) => gauges.speed > 275],
    ['gain_height', 'vector.offset(bot.home, 30000, 0)', (gauges) => gauges.altitude > 2600],
  ])('moves in the mode %s', (mode, point, holds) => {
    const lua = stock(
      `bot.add(bot.task({ name = "go", base = 3500, steer = function() bot.pilot.move_to(${point}, "${mode}") end }))`,
    );
    expect(
      scenario({ objects: [{ ...BOT, lua }], top })
        .fly(25)
        .gauges('solo'),
    ).toSatisfy(holds);
  });

  it('mounts a teammate that it knows of by radio', () => {
    const mount = `bot.add(bot.task({ name = "join", base = 3500, steer = function()
      local pos, vel = bot.team.locate(1) if pos then bot.pilot.move_to(pos, "mount", vel) end end }))`;
    const cruise =
      'bot.add(bot.task({ name = "go", base = 3500, steer = function() bot.pilot.move_to(vector.offset(bot.home, 30000, 0)) end }))';
    const objects = [
      { ...BOT, lua: stock(mount) },
      { ...BOT, id: 'lead', pos: [700, 1700, 600], lua: stock(cruise) },
    ];
    const flight = scenario({ objects, top }).fly(40);
    expect(distance(flight.entity('solo').position, flight.entity('lead').position)).toBeLessThan(150);
  });
});

describe('a match', () => {
  it('joins bots by name and by place, on a given team or the smaller, and fills up within the skill range', () => {
    const join = [{ bot: 'pip', side: 'red' }, { bot: 7 }, { bot: 'Vex', side: 'red' }];
    const rows = board(variant('ctf', { join, bots: 4, skill: [0.1, 0.2] }).ticks(1), 'Scoreboard');
    expect(rows.map(([name, , , , skill]) => `${name} ${skill}`.trim())).toEqual([
      'BLUE',
      'Tinker 0.50',
      'Cinder 0.19',
      'RED',
      'Pip 0.40',
      'Vex 0.90',
    ]);
  });

  it.each([
    [{ join: [{ bot: 'Nobody' }] }, 'there is no bot "Nobody"'],
    [{ join: [{ bot: 1, side: 'pink' }] }, 'no side "pink"'],
    [{ objectives: 'absent' }, 'no data/absent.toml'],
  ])('names a mistake in its data: %j', (data, message) => {
    expect(variant('ctf', data).ticks(10).report.errors).toMatchObject([
      { text: expect.stringContaining(message) },
    ]);
  });

  it('gives a place to the best-suited bot, frees it at a death, and brings the bot back', () => {
    const join = ['Vex', 'Bastion', 'Pip'].map((bot) => ({ bot, side: 'blue' }));
    const flight = variant('ctf', { join, bots: 0, respawn_s: 4 }).fly(2);
    const holders = (kind) => board(flight, 'blue objectives').find((row) => row[0] === kind)[4];
    expect([holders('defend flag'), holders('grab flag')]).toEqual(['Bastion', 'Vex, Pip']);
    expect(flight.eventsOf('radio').map(({ text }) => text)).toEqual(
      expect.arrayContaining(['Taking station at blue flag.', "I'LL GO FOR RED FLAG!"]),
    );
    kill(flight.world, flight.entity('Bastion'), 'removed', null);
    flight.fly(2);
    expect(holders('defend flag')).toBe('');
    flight.fly(4);
    expect(holders('defend flag')).toMatch(/^Bastion#/);
  });

  it('cuts the turrets’ power with their generator, which a bot rebuilds on a data file’s orders', () => {
    const files = {
      'data/orders.toml':
        '[[objective]]\nside = "blue"\nkind = "repair generator"\ntarget = "blue_generator"\nbonus = 900',
    };
    const flight = variant(
      'ctf',
      { join: [{ bot: 'Tinker' }], bots: 0, objectives: 'orders' },
      { files },
    ).fly(0.2);
    const turret = flight.entity('blue_turret');
    kill(flight.world, flight.entity('blue_generator'), 'removed', null);
    flight.fly(0.5);
    expect(turret.controller.label).toBe('lua stand_by');
    flight.fly(60, () => turret.controller.label !== 'lua stand_by');
    expect(flight.printed).toContain('blue_generator is rebuilt');
    expect(turret.controller.label).toMatch(/^sam/);
  });

  it('sends a hurt bot to its supply point, which heals it', () => {
    const flight = variant('ctf', { join: [{ bot: 'Vex' }], bots: 0 }).fly(3);
    const bot = flight.entity('Vex');
    hurt(flight.world, bot, { points: 40, cause: 'gun', by: null });
    const places = () => board(flight, 'blue objectives').filter((row) => row[4] === 'Vex').length;
    flight.fly(4);
    expect([doing(bot), places()], 'an interrupt keeps its place at first').toEqual(['return fire', 1]);
    flight.fly(6);
    expect([doing(bot), places()], 'and leaves it in the end').toEqual(['need item', 0]);
    flight.fly(60, () => bot.hp === bot.def.maxHp);
    expect(bot.hp).toBe(bot.def.maxHp);
  });
});
