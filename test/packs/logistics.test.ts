// What each docking step, and each mode that uses a port, a bay or the warp drive, achieves.
import { describe, expect, it } from 'vitest';
import { angleBetween, degrees, distance, hypot, noseOf, subtract, toBody } from '../../src/math';
import { hurt, kill } from '../../src/sim';
import { gapToHullM } from '../../src/sim/world/hull';
import { bumpsIn, expectGentleDocking, flyUntil, inSpace, modeOf, rangeM } from '../space';

const CRUISING = '{ throttle = 0.5, rudder = 0.5 }';
const DOCK = { mode: 'dock', target: 'host' };
const PATIENT = { type: 'lancet', hull: 0.4, ammo: 0 };

/** Where one craft is in another's body axes. */
function offsetOf(flight, name, hostName = 'host') {
  const host = flight.entity(hostName);
  return toBody(host.orientation, subtract(flight.entity(name).position, host.position));
}

const hostOf = (flight, name) => flight.world.byId.get(flight.entity(name).ship.berth?.hostId)?.name ?? null;
const said = (flight) => flight.eventsOf('radio').map(({ text }) => text);
const modesOf = (flight, name) =>
  flight.eventsOf('switch').flatMap(({ entity, to }) => (entity === flight.entity(name).id ? to : []));

describe('docking', () => {
  it.each([0, 1])('latches gently to a moving, turning ship on seed %d', (seed) => expectGentleDocking(seed));

  it('goes round the hull to the gate, down the line of the port, sits, and leaves as it came', () => {
    const orders = [DOCK, { mode: 'undock', after: 45 }];
    const flight = inSpace({
      host: { type: 'bastion', hold: CRUISING },
      me: { type: 'tender', at: [60, -130, 0], orders },
    });
    const [host, me] = [flight.entity('host'), flight.entity('me')];
    const [port, mated] = [host.def.ship!.ports[0].position, host.def.ship!.ports[0].position.y + 5];
    const height = () => offsetOf(flight, 'me').y - mated;
    const aside = () => hypot(offsetOf(flight, 'me').x - (port.x - 1), offsetOf(flight, 'me').z);
    /** The greatest value of a measure while the craft stays in a step. */
    const most = (step, measure) => {
      let greatest = -Infinity;
      flyUntil(flight, 'me', `dock/${step}`).fly(60, () => {
        greatest = Math.max(greatest, measure());
        return !modeOf(flight, 'me').startsWith(`dock/${step}`);
      });
      return greatest;
    };

    flyUntil(flight, 'me', 'dock/0 plan');
    expect(me.annotations.shapes.filter(({ kind }) => kind === 'line').length).toBeGreaterThan(2);
    expect(-most('1', () => -gapToHullM(host, host.position, me.position))).toBeGreaterThan(10);
    expect(Math.abs(height() - 24)).toBeLessThan(3);
    expect(most('2', () => (height() < 10 ? aside() : 0))).toBeLessThan(0.3);
    expect(height()).toBeLessThan(2);
    expect(most('3', aside)).toBeLessThan(0.2);
    expect(hostOf(flight, 'me')).toBe('host');
    expect(most('4A', () => Math.abs(height()))).toBeLessThan(0.3);
    expect(flight.seconds).toBeGreaterThan(45);
    expect(most('undock', aside)).toBeLessThan(1);
    expect(height()).toBeGreaterThan(75);
    expect(said(flight)).toEqual(['Docked with host.', 'Clear of host.']);
    expect(bumpsIn(flight)).toEqual([]);
  });

  it('waits to one side while the port is taken, and docks when it is free', () => {
    const flight = inSpace({
      host: { type: 'drover', hold: CRUISING },
      first: { type: 'tender', docked: 'host', orders: { mode: 'fly_to_ship', target: 'mark', after: 20 } },
      me: { type: 'tender', at: [0, 100, 200], orders: DOCK },
      mark: { type: 'picket', at: [-1500, 300, 0], hold: '{}' },
    }).fly(20);
    expect(modeOf(flight, 'me')).toBe('dock/1 approach');
    expect(rangeM(flight, 'me', 'first')).toBeGreaterThan(80);
    flyUntil(flight, 'me', 'dock/4A');
    expect([hostOf(flight, 'me'), hostOf(flight, 'first')]).toEqual(['host', null]);
    expect(bumpsIn(flight)).toEqual([]);
  });

  it('drops an order that names a port that is not there', () => {
    const flight = inSpace({
      host: { type: 'drover', hold: '{}' },
      me: { type: 'tender', at: [0, 200, 0], orders: { ...DOCK, port: 'aft' } },
    });
    expect(modeOf(flight.fly(2), 'me')).toBe('support');
    expect(flight.printed).toEqual(["It cannot dock: host has no port 'aft'."]);
  });
});

describe('the death of one ship of a pair', () => {
  const STEPS = ['0 plan', '1 approach', '2 align', '3 latch', '4 service', '4A hold', 'undock'];
  const reach = (step) => {
    const orders = step === '4A hold' ? DOCK : undefined;
    const host = { ...PATIENT, orders: { mode: 'still' } };
    return flyUntil(
      inSpace({ host, me: { type: 'tender', at: [0, 90, 0], orders } }),
      'me',
      `dock/${step}`,
    ).ticks(3);
  };

  it.each(
    STEPS.flatMap((step) => [
      [step, 'host', 'me', 'support'],
      [step, 'me', 'host', 'still'],
    ]),
  )('at step %s, of %s, leaves %s free and back in %s', (step, victim, survivor, mode) => {
    const flight = reach(step);
    kill(flight.world, flight.entity(victim), 'gun', null);
    flight.fly(2);
    const { ship, death, hp } = flight.entity(survivor);
    expect([death, ship!.berth, ship!.riders.size]).toEqual([null, null, 0]);
    expect(modeOf(flight, survivor).split('/')[0]).toBe(mode);
    expect(flight.fly(1).entity(survivor).hp).toBe(hp);
    expect(flight.report.errors).toEqual([]);
  });
});

describe('a rearm', () => {
  it('serves callers in turn, and each ends whole, armed and free', () => {
    const flight = inSpace({
      early: { ...PATIENT, at: [300, 0, 0] },
      late: { type: 'maul', at: [0, 0, 120] },
      tender: { type: 'tender' },
    }).fly(2);
    hurt(flight.world, flight.entity('late'), { points: 100, cause: 'over-g', by: null });
    flight.fly(100, () => flight.eventsOf('undock').length === 2).fly(6);
    const [early, late] = [flight.entity('early'), flight.entity('late')];
    expect(flight.eventsOf('dock').map(({ host }) => host)).toEqual([early.id, late.id]);
    expect([early.hp, late.hp]).toEqual([early.def.maxHp, late.def.maxHp]);
    expect(early.armament!.stations.every(({ rounds, weapon }) => rounds === (weapon?.rounds ?? 0))).toBe(
      true,
    );
    expect(['early', 'late', 'tender'].map((name) => modeOf(flight, name).split('/')[0])).toEqual([
      'still',
      'still',
      'support',
    ]);
    expect(bumpsIn(flight)).toEqual([]);
  });

  it.each([
    ['while it is latched', 'sortie.scan().hull > 0.6', 1],
    ['on the way', 'tick > 60', 0],
  ])('aborts when the receiver speeds away %s', (_, when, latches) => {
    const flight = inSpace({
      host: { ...PATIENT, hold: `{ throttle = ${when} and 1 or 0 }` },
      me: { type: 'tender', at: [0, 90, 0], orders: { mode: 'rearm', target: 'host' } },
    });
    flyUntil(flight, 'me', 'dock/undock');
    expect(flight.gauges('host').speed).toBeGreaterThan(40);
    flyUntil(flight, 'me', 'support', 12);
    expect([hostOf(flight, 'me'), flight.eventsOf('dock').length]).toEqual([null, latches]);
    expect(said(flight)).toContain('Breaking off: host is moving too fast.');
    expect(flight.entity('host').hp).toBeLessThan(75);
    expect(flight.entity('me').hp).toBe(flight.entity('me').def.maxHp);
  });

  it('is not asked for while an enemy is near', () => {
    const flight = inSpace({
      host: PATIENT,
      tender: { type: 'tender', at: [-400, 0, 0] },
      foe: { type: 'mantis', side: 'red', at: [1200, 0, 0], hold: '{ throttle = tick > 300 and 1 or 0 }' },
    }).fly(5);
    expect(modesOf(flight, 'tender').join()).not.toContain('dock');
    expect(rangeM(flyUntil(flight, 'tender', 'dock'), 'host', 'foe')).toBeGreaterThan(1500);
  });

  it('is cancelled by a coming blast', () => {
    const flight = inSpace({
      host: PATIENT,
      tender: { type: 'tender', at: [0, 0, 1500] },
      hulk: { type: 'drover', at: [0, 0, -150], hold: '{}' },
    });
    flyUntil(flight, 'host', 'be_repaired');
    hurt(flight.world, flight.entity('hulk'), { points: 1e6, cause: 'gun', by: null });
    expect(modeOf(flight.fly(1), 'host')).toMatch(/^flee_blast/);
    flyUntil(flight, 'tender', 'support', 3);
  });
});

it('path: passes each point of a path that is fixed to a turning ship', () => {
  const offsets = [
    [-200, 0, 90],
    [0, 100, 0],
    [200, 0, -90],
  ];
  const orders = { mode: 'path', target: 'host', offsets, speed: 25 };
  const flight = inSpace({
    host: { type: 'bastion', hold: CRUISING },
    me: { type: 'lancet', at: [500, 0, 700], orders },
  });
  const nearestM = offsets.map(() => Infinity);
  flyUntil(flight, 'me', 'path').fly(90, () => {
    offsets.forEach(
      ([x, y, z], at) =>
        (nearestM[at] = Math.min(nearestM[at], distance(offsetOf(flight, 'me'), { x, y, z }))),
    );
    return modeOf(flight, 'me') !== 'path';
  });
  expect(Math.max(...nearestM)).toBeLessThan(15);
  expect(nearestM[2]).toBeLessThan(3);
  expect(bumpsIn(flight)).toEqual([]);
});

describe('a bay', () => {
  const HAVEN = { type: 'haven', hold: '{ throttle = 1, rudder = 1 }', speed: 14 };
  const doorOf = (flight, bay) => flight.entity('host').ship.doors[bay].open;

  it('holds craft until they have orders, lets them out one at a time through open doors, and shuts', () => {
    const parked = { type: 'lancet', bay: 'host', orders: { mode: 'guard', target: 'host', after: 4 } };
    const flight = inSpace({ host: HAVEN, one: parked, two: parked }).fly(3.9);
    expect([modeOf(flight, 'one'), doorOf(flight, 0)]).toEqual(['bay_emerge/parked', 0]);
    flyUntil(flight, 'one', 'path');
    expect([doorOf(flight, 0), hostOf(flight, 'two')]).toEqual([1, 'host']);
    expect(rangeM(flyUntil(flight, 'two', 'path'), 'one', 'two')).toBeGreaterThan(70);
    expect(offsetOf(flyUntil(flight, 'two', 'guard'), 'two').x).toBeGreaterThan(400);
    expect(doorOf(flight.fly(4), 0)).toBe(0);
    expect(bumpsIn(flight)).toEqual([]);
  });

  it('takes in craft that are ordered to depart, from any side, without a scratch', () => {
    const places = [
      [700, 0, 0],
      [0, 300, 100],
      [-900, 0, 0],
    ];
    const wing = places.map((at, place) => [
      `e${place}`,
      { type: place ? 'lancet' : 'maul', at, orders: { mode: 'depart' } },
    ]);
    const flight = inSpace({ host: HAVEN, ...Object.fromEntries(wing) });
    flight.fly(120, (world) => {
      expect(bumpsIn(flight)).toEqual([]);
      return world.entities.length === 1;
    });
    const host = flight.entity('host');
    expect(flight.eventsOf('death').map(({ cause }) => cause)).toEqual(['departed', 'departed', 'departed']);
    expect(gapToHullM(host, host.position, flight.eventsOf('death')[2].position)).toBe(0);
  });

  it('that is lost leaves the craft to warp out', () => {
    const flight = inSpace({
      host: HAVEN,
      me: { type: 'lancet', at: [2500, 0, 0], orders: { mode: 'depart' } },
    });
    kill(flyUntil(flight, 'me', 'bay_depart').world, flight.entity('host'), 'gun', null);
    expect(flyUntil(flight, 'me', 'warp_out/run-up').fly(4).entity('me').death?.cause).toBe('departed');
  });
});

it('warp out: turns off a blocked line, gathers speed, and leaves alive', () => {
  const flight = inSpace({
    me: { type: 'lancet', orders: { mode: 'depart' } },
    wall: { type: 'bastion', at: [600, 0, 0], heading: 0, hold: '{}' },
  });
  const me = flight.entity('me');
  const blocked = noseOf(me.orientation);
  flight.fly(15, () => !!me.death);
  expect(me.death?.cause).toBe('departed');
  expect(degrees(angleBetween(blocked, me.velocity))).toBeGreaterThan(15);
  expect([flight.gauges('me').speed > 350, me.damage.lastCollision]).toEqual([true, null]);
});
