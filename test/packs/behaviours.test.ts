// The modes pilot's finer behaviours. Each scene is flown with the behaviour and, by `data.without`, without it.
import { describe, expect, it } from 'vitest';
import { hurt, lethalityOf } from '../../src/sim';
import {
  craft,
  drone,
  flyUntil,
  inSpace,
  modeOf,
  modesOf,
  ORBIT_M,
  rangeOf,
  said,
  spanOf,
  wasStruck,
} from './pilots';

const me = (more = {}, type = 'lancet') => craft('me', type, 'blue', [0, 0, 0], more);
const withAndWithout = (behaviour, scene) => [{}, { without: [behaviour] }].map(scene);
const reasonsOf = (flight, name = 'me') =>
  flight
    .entity(name)
    .annotations.boards.find(({ title }) => title === 'Reasons')
    ?.rows.slice(1)
    .map(([, text]) => text) ?? [];
const launchesOf = (flight) => flight.eventsOf('launch').map(({ weapon }) => weapon);
const CHASE = { me: [{ mode: 'chase', target: 'foe' }] };

function strike(flight, attacker, victim, points) {
  const { id, faction } = flight.entity(attacker);
  hurt(flight.world, flight.entity(victim), { points, cause: 'gun', by: id, faction });
  return flight;
}

describe('a friendly hit', () => {
  const FRIENDLY_FIRE = { settings: { friendlyFire: true } };
  const beside = (data) =>
    inSpace([me(), craft('mate', 'maul', 'blue', [500, 0, 0], drone())], data, FRIENDLY_FIRE).fly(1);

  it('brings a complaint, and then an attack on the offender', () => {
    const [on, off] = withAndWithout('friendly_hit', (data) => strike(beside(data), 'mate', 'me', 25).fly(1));
    expect([said(on), modeOf(on, 'me')]).toEqual([['mate, check your fire.'], 'still']);
    for (const flight of [on, off]) strike(flight, 'mate', 'me', 25).fly(4);
    expect(reasonsOf(on)).toEqual(['mate has hit it too often, and is a target']);
    expect([wasStruck(on, 'mate'), wasStruck(off, 'mate'), said(off)]).toEqual([true, false, []]);
  });

  it('fades, so the same two hits are forgiven if they come far apart', () => {
    const flight = strike(strike(beside({}), 'mate', 'me', 25).fly(15), 'mate', 'me', 25).fly(2);
    expect([said(flight).length, modesOf(flight, 'me')]).toEqual([2, ['none', 'still']]);
  });

  it('costs the offender its turn at the support ship', () => {
    const [on, off] = withAndWithout('friendly_hit', (data) => {
      const caller = craft('caller', 'lancet', 'blue', [900, 0, 0], { hull: 0.3 });
      const flight = flyUntil(
        inSpace([me({}, 'tender'), caller], data, FRIENDLY_FIRE),
        'me',
        'dock/1 approach',
      );
      return strike(flight, 'caller', 'me', 10).fly(5);
    });
    expect(said(on)).toContain('Breaking off: caller has fired on it.');
    expect([modeOf(on, 'me'), modeOf(off, 'me')]).toEqual(['support', 'dock/1 approach']);
  });
});

describe('lethality', () => {
  /** Two enemies abreast, of which the farther may have just hurt a bystander. */
  const threatened = (own, data, points = 300) => {
    const others = [
      craft('near', 'maul', 'red', [450, 150, 120], drone()),
      craft('deadly', 'maul', 'red', [550, 150, -120], drone()),
      craft('victim', 'haven', 'blue', [-6000, 0, 0], drone()),
    ];
    return strike(inSpace([own, ...others], data).ticks(1), 'deadly', 'victim', points);
  };
  const firstStruck = (flight) => {
    const struck = () => ['near', 'deadly'].filter((name) => wasStruck(flight, name));
    flight.fly(15, () => struck().length > 0);
    return struck();
  };

  it('rises with the damage dealt, and fades', () => {
    const flight = threatened(me(drone()), {}, 100);
    const lethality = () => lethalityOf(flight.world, flight.entity('deadly'));
    expect(lethality()).toBe(0.5);
    flight.fly(20);
    expect(lethality()).toBeCloseTo(1 / (1 + Math.E), 3);
  });

  it.each(['lancet', 'picket'])('has a %s that may choose go for the more lethal enemy', (type) => {
    const [on, off] = withAndWithout('lethality', (data) =>
      threatened(me({}, type), { ...data, skill: { me: 'ace' } }),
    );
    expect([firstStruck(on), firstStruck(off)]).toEqual([['deadly'], ['near']]);
    expect(reasonsOf(on)).toContain('deadly is more lethal than near');
  });

  it('does the same for a turret', () => {
    const [deadly, idle] = [300, 1].map((points) => threatened(me(drone(), 'drover'), {}, points));
    expect([firstStruck(deadly), firstStruck(idle)]).toEqual([['deadly'], ['near']]);
  });
});

describe('asteroids', () => {
  /** Each rock is `[name, east, up, north]`, and drifts south at 40 m/s. */
  const thrower = (rocks) =>
    craft('thrower', 'picket', 'blue', [-5000, 0, 0], {
      lua: `function compute_control(_, tick) if tick == 0 then ${rocks.map(([name, east, up, north]) => `sortie.spawn({ type = "fleet:asteroid", name = "${name}", pos = sortie.place(${east}, ${ORBIT_M + up}, ${north}), heading = 180, speed = 40 })`).join(' ')} end return {} end`,
    });
  const ward = craft('ward', 'drover', 'blue', [300, 0, 0], { ...drone(), loadout: ['-'] });
  const guarding = (data, ...more) =>
    inSpace(
      [
        me(),
        ward,
        thrower([
          ['later', 330, 0, 900],
          ['wide', 0, 200, 500],
          ['sooner', 270, 0, 700],
        ]),
        ...more,
      ],
      { ...data, orders: { me: [{ mode: 'guard', target: 'ward' }] }, skill: { me: 'ace' } },
    );

  it('a guard shoots those that would hit its ward, the soonest first, and leaves the rest', () => {
    const [on, off] = withAndWithout('asteroids', (data) => guarding(data).fly(26));
    const deaths = ['sooner', 'later', 'wide'].map((name) => on.entity(name).death);
    expect(deaths.map((death) => death?.cause)).toEqual(['gun', 'gun', undefined]);
    expect(deaths[0].tick).toBeLessThan(deaths[1].tick);
    expect(reasonsOf(on)).toEqual(['later will hit ward']);
    expect([on, off].map((flight) => flight.entity('ward').hp)).toEqual([850, 850 - 2 * 220]);
  });

  it('but an enemy comes first', () => {
    const flight = guarding({}, craft('foe', 'maul', 'red', [300, 0, -900], drone())).fly(4);
    expect(modeOf(flight, 'me')).toMatch(/^chase/);
  });

  it('another pilot steers round them', () => {
    const [on, off] = withAndWithout('asteroids', (data) =>
      inSpace([me({ heading: 0, speed: 70 }), thrower([['rock', 0, 0, 900]])], {
        ...data,
        orders: { me: [{ mode: 'waypoints', points: [[0, ORBIT_M, 3000]] }] },
      }).ticks(1),
    );
    expect(spanOf(on, 11, () => rangeOf(on, 'me', 'rock')).least).toBeGreaterThan(30);
    expect([reasonsOf(on), off.fly(11).entity('me').death?.cause]).toEqual([
      ['steering round rock'],
      'collision',
    ]);
  });
});

describe('linked guns', () => {
  /** Whether the second gun fires, from a fighter that is held still at a range. */
  function shoot(rangeM, data, setup = '') {
    const lua = `require("pilot") require("mind").default = { mode = "sentry_gun" } ${setup}`;
    const own = me({ lua, loadout: ['fleet:laser', '-', '-', 'fleet:laser'] });
    const flight = inSpace(
      [own, craft('foe', 'drover', 'red', [rangeM, 0, 0], { ...drone(), loadout: ['-'] })],
      data,
    );
    const [first, , , second] = flight.fly(4).entity('me').armament.stations;
    expect(first.rounds).toBeLessThan(600);
    return { flight, first, second, linked: second.rounds < 600 };
  }
  const [ACE, ROOKIE] = ['ace', 'rookie'].map((me) => ({ skill: { me } }));

  it('fire together at a close shot, and singly at a long one, as skill has it', () => {
    const [on, off] = withAndWithout('linked_guns', (data) => shoot(400, { ...ACE, ...data }));
    const [long, timid] = [shoot(700, ACE), shoot(400, ROOKIE)];
    expect([on, off, long, timid].map(({ linked }) => linked)).toEqual([true, false, false, false]);
    expect([on, long].map(({ flight }) => reasonsOf(flight))).toEqual([
      ['guns linked: the shot is close and sure'],
      ['guns single: the shot is long'],
    ]);
  });

  it('fire singly once rounds are short', () => {
    const { flight, first, second } = shoot(400, ACE);
    first.rounds = second.rounds = 100;
    expect(reasonsOf(flight.fly(3))).toEqual(['guns single: rounds are short']);
    expect(first.rounds).toBeLessThan(second.rounds);
  });
});

describe('a good time', () => {
  const freighter = (id, north) =>
    craft(id, 'drover', 'red', [1500, 0, north], { ...drone(), loadout: ['-'] });
  const GOOD_TIME = { side: 'blue', weapon: 'fleet:torpedo', target: 'foe' };

  it('keeps the weapon back until it comes', () => {
    const [on, off] = withAndWithout('good_times', (data) =>
      inSpace([me({}, 'maul'), freighter('foe', 0)], {
        ...data,
        orders: CHASE,
        good_times: [{ ...GOOD_TIME, after: 6 }],
      }).fly(5.9),
    );
    expect([launchesOf(on), launchesOf(off)]).toEqual([[], ['fleet:torpedo']]);
    expect(reasonsOf(on)).toEqual(['torpedo kept back: it is no good time for one on foe']);
    expect(launchesOf(on.fly(1))).toEqual(['fleet:torpedo']);
  });

  it('is for its own ship and side, and up to its number in flight', () => {
    const launched = (goodTime) => {
      const bombers = [me({}, 'maul'), craft('mate', 'maul', 'blue', [0, 0, 150])];
      const data = { orders: { blue: CHASE.me }, good_times: [{ ...GOOD_TIME, ...goodTime }] };
      return launchesOf(inSpace([...bombers, freighter('foe', 0)], data).fly(5)).length;
    };
    expect([{ most: 1 }, { most: 2 }, { target: 'another' }, { side: 'red', most: 1 }].map(launched)).toEqual(
      [1, 2, 0, 2],
    );
  });
});

it('a pilot holds its missile while enough is already homing on the target', () => {
  const lua =
    'function compute_control(_, tick) return { weapon_station = 1, release = tick == 80 or tick == 115 } end';
  const shotsAt = (hull, data) => {
    const others = [
      craft('mate', 'lancet', 'blue', [-500, 0, 100], { lua }),
      craft('foe', 'mantis', 'red', [1100, 0, 0], { ...drone(), hull }),
    ];
    const orders = { me: [{ mode: 'still', priority: 60, seconds: 2 }, ...CHASE.me] };
    return inSpace([me(), ...others], { ...data, orders, skill: { me: 'ace' } }).fly(3.5);
  };
  const [on, off] = withAndWithout('payload', (data) => shotsAt(0.5, data));
  expect([on, off, shotsAt(1, {})].map((flight) => launchesOf(flight).length)).toEqual([2, 3, 3]);
  expect(reasonsOf(on)).toEqual(['missile held: enough is already homing on foe']);
});
