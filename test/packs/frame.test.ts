// The frame of the modes pack: its steps, its queue of orders, and what all modes share.
import { describe, expect, it } from 'vitest';
import { runCommand } from '../../src/sim';
import {
  craft,
  drone,
  flyUntil,
  inSpace,
  modeOf,
  modesOf,
  ORBIT_M,
  pilotWith,
  rangeOf,
  spanOf,
  speedOf,
  switchesOf,
  wasStruck,
} from './pilots';

const me = (more = {}, type = 'lancet') => craft('me', type, 'blue', [0, 0, 0], more);
const withOrders = (orders, others = [], own = me(), scene = {}) =>
  inSpace([own, ...others], { orders: { me: orders } }, scene);
const FAR = { mode: 'waypoints', points: [[9000, ORBIT_M, 0]] };
const GUN_ONLY = { loadout: ['fleet:laser', '-', '-'] };
const queueOf = (flight, name = 'me') =>
  flight
    .entity(name)
    .annotations.boards[0].rows.slice(1)
    .map((row) => row.join(' '));
const hitsOn = (flight, name) =>
  flight.eventsOf('hit').filter(({ entity }) => entity === flight.entity(name).id);

describe('orders', () => {
  it('are carried out by priority, and one that was put aside goes on from where it was', () => {
    const points = [
      [300, ORBIT_M, 0],
      [300, ORBIT_M, 1500],
    ];
    const flight = withOrders([
      { mode: 'waypoints', points },
      { mode: 'still', priority: 70, after: 9, seconds: 4 },
    ]).fly(10);
    expect(queueOf(flight)).toEqual(['70 still  active', '50 waypoints  queued']);
    expect(Math.abs(((flight.fly(7).gauges('me').heading + 180) % 360) - 180)).toBeLessThan(15);
    expect(switchesOf(flight, 'me').at(-1)).toMatchObject({ to: 'waypoints', reason: 'back to its order' });
  });

  it.each([
    [{ mode: 'dance' }, 'this craft has no such mode'],
    [{ target: 'me' }, 'this craft has no such mode'],
    [{ mode: 'guard' }, 'it names no target'],
    [{ mode: 'guard', target: 'nobody' }, "there is no ship or wing named 'nobody'"],
    [{ mode: 'guard', target: [1, 2] }, 'there is no ship or wing named'],
    [{ mode: 'waypoints' }, 'it has no points'],
    [{ mode: 'waypoints', points: [[1, 'two', 3]] }, 'point 1 is not [east, altitude, north]'],
  ])('that are impossible are dropped with the reason: %o', (order, reason) => {
    const flight = withOrders([{ ...order, priority: 90 }, FAR]).fly(0.5);
    expect(flight.printed).toEqual([expect.stringContaining(reason)]);
    expect(modeOf(flight, 'me')).toBe('waypoints');
    expect(flight.report.errors).toEqual([]);
  });

  it('come from the console, for a craft or its wing, and can be withdrawn', () => {
    const others = [
      craft('mate', 'lancet', 'blue', [0, 0, 200]),
      craft('ward', 'drover', 'blue', [0, -300, 0], drone()),
    ];
    const flight = inSpace([me(), ...others], { wings: { alpha: ['me', 'mate'] } }).fly(1);
    const order = (line) => {
      expect(runCommand(flight.world, `order ${line}`).ok).toBe(true);
      flight.fly(1);
      return ['me', 'mate'].map((name) => modeOf(flight, name).split('/')[0]);
    };
    expect(order('me safety')).toEqual(['safety', 'still']);
    expect(order('1 guard ward --wing')).toEqual(['guard', 'guard']);
    expect(queueOf(flight)).toEqual(['80 guard ward active']);
    expect(order('me clear')).toEqual(['still', 'guard']);
    expect(runCommand(flight.world, 'order mat still').text).toMatch(/No living entity.*mate/);
  });

  it('come by radio from its own side, and from no other', () => {
    const sender = (side) => {
      const lua =
        'function compute_control(_, tick) if tick == 5 then sortie.send("order", { mode = "safety" }, 0) end return {} end';
      return modeOf(inSpace([me(), craft('boss', 'tender', side, [8000, 0, 0], { lua })]).fly(1), 'me');
    };
    expect([sender('blue'), sender('red')]).toEqual(['safety/fly_there', 'still']);
  });
});

describe('the frame', () => {
  it('runs its steps in order', () => {
    const lua = `local log = {}
      local function spy(module, name, label)
        local real = module[name]
        module[name] = function(...) log[#log + 1] = label return real(...) end
      end
      local real_require, logistics = require, nil
      function require(name)
        local module = real_require(name)
        if name == "logistics" then spy(module, "warping", "warp") spy(module, "be_repaired", "repair") end
        if name == "orders" then spy(module, "review", "orders") end
        if name == "mode_none" then spy(module, "think", "mode") end
        return module
      end
      for name, label in pairs({ blasts = "blast", last_collision = "recover", balance_shields = "shields", shots = "dodge" }) do
        spy(sortie, name, label)
      end
      require("pilot")
      world.timer(0.1, function() print(table.concat(log, " ")) end)`;
    expect(inSpace([me({ lua })]).fly(0.2).printed).toEqual([
      'warp orders blast repair recover shields mode dodge',
    ]);
  });

  it('blows up a crippled craft that nobody comes for', () => {
    const own = me(
      pilotWith(
        'local scan = sortie.scan function sortie.scan(idx) local s = scan(idx) s.disabled = true return s end',
      ),
    );
    const flight = inSpace([own]);
    expect(flight.fly(55).entity('me').death).toBeNull();
    expect(flight.fly(10).entity('me').death).not.toBeNull();
  });

  it('runs from a dying big ship, whose shockwave hurts a craft that stays', () => {
    const ship = craft('ship', 'drover', 'red', [0, 0, 120], { ...drone(), loadout: ['-'], hull: 0.01 });
    const lua = 'function compute_control(_, tick) return { trigger = tick < 120 } end';
    const killer = craft('killer', 'lancet', 'blue', [-700, 0, 120], { lua });
    const [stays, runs] = [me(drone()), me()].map((own) =>
      withOrders([{ mode: 'still' }], [ship, killer], own).fly(12),
    );
    expect(wasStruck(stays, 'me')).toBe(true);
    expect(wasStruck(runs, 'me')).toBe(false);
    expect(modesOf(runs, 'me')).toEqual(['none', 'still', 'flee_blast', 'still']);
  });

  it('backs off a big ship that it has run into, and resumes', () => {
    const ship = craft('ship', 'drover', 'blue', [27, 0, 0], { ...drone(), heading: 0 });
    const flight = withOrders([FAR], [ship], me({ speed: 14 }));
    flyUntil(flyUntil(flight, 'me', 'recover', 3), 'me', 'waypoints', 6);
    expect(rangeOf(flight, 'me', 'ship')).toBeGreaterThan(80);
  });

  it('drops a target that is put on the ignore list, until that lapses', () => {
    const foe = craft('foe', 'mantis', 'red', [2500, 0, 0], drone());
    const flight = withOrders(
      [
        { mode: 'chase', target: 'foe' },
        { mode: 'ignore', target: 'foe', after: 2, seconds: 3 },
      ],
      [foe],
    );
    expect([1.8, 2, 3].map((seconds) => modeOf(flight.fly(seconds), 'me'))).toEqual([
      'chase/attack',
      'still',
      'chase/attack',
    ]);
  });

  it('departs when it has nothing left to fire and no support', () => {
    const foe = craft('foe', 'maul', 'red', [600, 0, 0], drone(0.5));
    const flight = withOrders([{ mode: 'chase', target: 'foe' }], [foe], me({ ...GUN_ONLY, ammo: 0.01 }));
    expect(flight.fly(40, () => Boolean(flight.entity('me').death)).entity('me').death?.cause).toBe(
      'departed',
    );
    expect(flight.report.findings).toEqual([]);
  });

  it('dodges a rocket that would hit', () => {
    const lua =
      'function compute_control(_, tick) return { throttle = 0.1, weapon_station = 2, release = tick == 120 } end';
    const shooter = craft('shooter', 'mantis', 'red', [-700, 0, 0], { lua, speed: 9 });
    const [stays, dodges] = [me(drone()), me()].map((own) =>
      withOrders([{ mode: 'still' }], [shooter], own).fly(7),
    );
    expect(wasStruck(stays, 'me')).toBe(true);
    expect(wasStruck(dodges, 'me')).toBe(false);
  });

  it('answers a hit by chasing the attacker or, unarmed, by running', () => {
    const lua = 'function compute_control(_, tick) return { trigger = tick > 60 and tick < 90 } end';
    const shooter = craft('shooter', 'mantis', 'red', [-300, 0, 0], { lua });
    const [armed, unarmed] = ['lancet', 'tender'].map((type) =>
      withOrders([FAR], [shooter], me({}, type)).fly(2),
    );
    expect(switchesOf(armed, 'me')[2]).toMatchObject({ to: 'chase/attack', reason: 'hit by shooter' });
    expect(modeOf(unarmed, 'me')).toBe('evade/run');
    expect(flyUntil(armed, 'me', 'waypoints').entity('shooter').death).not.toBeNull();
  });
});

describe('all modes share', () => {
  it("formation, at the slowest member's speed", () => {
    const mates = [
      craft('two', 'lancet', 'blue', [-200, 50, -200]),
      craft('three', 'maul', 'blue', [-100, 0, 200]),
    ];
    const flight = inSpace([me(), ...mates], {
      wings: { alpha: ['me', 'two', 'three'] },
      orders: { alpha: [FAR] },
    }).fly(35);
    expect(speedOf(flight, 'me')).toBeCloseTo(0.8 * 65, 0);
    for (const name of ['two', 'three'])
      expect(Math.abs(rangeOf(flight, 'me', name) - 46 * Math.SQRT2)).toBeLessThan(5);
    expect(rangeOf(flight, 'two', 'three')).toBeGreaterThan(85);
  });

  it('leaving a leader who flies wildly', () => {
    const lua =
      'function compute_control(_, tick) return { throttle = 0.7, elevator = tick > 300 and 1 or 0 } end';
    const flight = inSpace([craft('leader', 'lancet', 'blue', [60, 0, 60], { lua }), me()], {
      wings: { alpha: ['leader', 'me'] },
      orders: { me: [FAR] },
    });
    expect(modeOf(flight.fly(4), 'me')).toBe('waypoints/formation');
    expect(rangeOf(flight.fly(12), 'me', 'leader')).toBeGreaterThan(500);
  });

  it.each([0, 45, 90])('going round a capital ship that lies at %d° across the way', (heading) => {
    const ship = craft('ship', 'bastion', 'blue', [700, 0, 0], { ...drone(), heading });
    const flight = withOrders([{ mode: 'waypoints', points: [[1500, ORBIT_M, 0]] }], [ship]);
    expect(modesOf(flyUntil(flight, 'me', 'still'), 'me')).toEqual(['none', 'waypoints', 'none', 'still']);
    expect(flight.entity('me').hp).toBe(100);
  });

  it('a cap on how many attack one ship', () => {
    const wing = [0, 1, 2, 3].map((place) => craft(`blue${place}`, 'lancet', 'blue', [0, 0, 100 * place]));
    const flight = inSpace([...wing, craft('foe', 'mantis', 'red', [3000, 0, 0], drone())]).fly(6);
    expect(wing.filter(({ id }) => modeOf(flight, id).startsWith('chase'))).toHaveLength(2);
  });

  it.each([
    ['lancet', 'mantis', 'fleet:needle'],
    ['lancet', 'drover', 'fleet:sleet'],
    ['maul', 'drover', 'fleet:torpedo'],
    ['maul', 'mantis', undefined],
  ])('the choice of weapon: a %s against a %s launches %s', (type, target, weapon) => {
    const flight = withOrders(
      [{ mode: 'chase', target: 'foe' }],
      [craft('foe', target, 'red', [1500, 0, 0], drone())],
      me({}, type),
    );
    const launched = new Set();
    flight.fly(14, ({ entities }) =>
      entities.forEach(({ projectile }) => projectile && launched.add(projectile.weapon.id)),
    );
    expect([...launched]).toEqual(weapon ? [weapon] : []);
  });

  it('holding fire while a friend is in the way', () => {
    const foe = craft('foe', 'maul', 'red', [600, 0, 0], drone());
    const [blocked, clear] = [0, 100].map((north) => {
      const flight = inSpace([
        me({}, 'picket'),
        foe,
        craft('friend', 'tender', 'blue', [300, 0, north], drone()),
      ]);
      return spanOf(flight, 5, () => Number(flight.entity('me').controls.trigger)).most;
    });
    expect([blocked, clear]).toEqual([0, 1]);
  });

  it('the afterburner, to close on a distant target', () => {
    const flight = withOrders(
      [{ mode: 'chase', target: 'foe' }],
      [craft('foe', 'mantis', 'red', [4000, 0, 0], drone())],
    );
    expect(spanOf(flight, 6, () => speedOf(flight, 'me')).most).toBeGreaterThan(140);
  });

  it('skill: an ace fires sooner and hits more than a rookie', () => {
    const [ace, rookie] = ['ace', 'rookie'].map((skill) => {
      const foe = craft('foe', 'maul', 'red', [700, 0, 0], drone());
      return hitsOn(inSpace([me({}, 'picket'), foe], { skill: { blue: skill } }).fly(10), 'foe');
    });
    expect(ace.length).toBeGreaterThan(2 * rookie.length);
    expect(ace[0].tick).toBeLessThan(rookie[0]?.tick ?? Infinity);
  });
});
