import { describe, expect, it } from 'vitest';
import { inSpace, rangeM } from '../../../test/space';
import {
  addScaled,
  altitudeOf,
  degrees,
  distance,
  length,
  noise,
  noseOf,
  scale,
  toBody,
  toWorld,
  unit,
  vector,
} from '../../math';
import { copyData, explainShots, heal, hurt, kill } from '..';
import { balanceShields } from '../damage/shields';
import { alongRayToHullM, gapToHullM, placeOn } from '../world/hull';
import { partnerOf } from './docking';

const IDLE = '{}';
const FIRING = { type: 'lancet', side: 'red', hold: '{ trigger = true }' };
const bodyVelocity = ({ orientation, velocity }) => toBody(orientation, velocity);
const strike = (flight, name, points, from = vector(1, 0, 0)) => {
  const victim = flight.entity(name);
  const direction = toWorld(victim.orientation, scale(from, -1));
  hurt(flight.world, victim, { points, cause: 'gun', by: null, direction });
};

describe('a spacecraft', () => {
  it('follows the throttle and the side thrusters with its stated lag, and never falls', () => {
    const flight = inSpace({ me: { type: 'lancet', hold: '{ throttle = 1, side_thrust = -1 }' } }).ticks(42);
    expect(bodyVelocity(flight.entity('me')).x).toBeCloseTo(90 * (1 - 1 / Math.E), 6);
    const { x, y, z } = bodyVelocity(flight.fly(12).entity('me'));
    expect([x, y, z].map((part) => Math.round(100 * part) / 100 + 0)).toEqual([90, 0, -25]);
    expect(altitudeOf(flight.entity('me').position)).toBeGreaterThanOrEqual(400_000);
  });

  it('turns on the spot at its stated rates, and reverses on the speedbrake', () => {
    const flight = inSpace({
      turner: { type: 'lancet', hold: '{ rudder = 1 }' },
      backer: { type: 'lancet', at: [0, 0, 500], hold: '{ speedbrake = 1 }' },
    }).fly(3);
    const before = flight.gauges('turner').heading;
    expect(flight.fly(1).gauges('turner').heading - before).toBeCloseTo(65, 1);
    expect(flight.gauges('turner').speed).toBe(0);
    expect(bodyVelocity(flight.entity('backer')).x).toBeCloseTo(-25, 0);
  });

  it('burns its afterburner until the reserve is spent, and relights only after a rest', () => {
    const flight = inSpace({ me: { type: 'lancet', hold: '{ throttle = 1, afterburner = true }' } }).fly(5.9);
    expect(flight.gauges('me').speed).toBeCloseTo(150, 0);
    expect(flight.fly(2.5).entity('me').motion!.afterburner).toBe(false);
    expect(flight.fly(0.8).entity('me').motion!.afterburner).toBe(true);
  });

  it('fires stores straight along its nose, with no drag and no drop, however it is sliding', () => {
    const hold = '{ side_thrust = 1, weapon_station = 2, release = tick == 120 }';
    const flight = inSpace({ me: { type: 'lancet', hold } }).fly(3);
    const rocket = flight.world.entities.find(({ projectile }) => projectile)!;
    const { velocity } = rocket;
    expect(flight.fly(3).world.entities).toContain(rocket);
    expect(rocket.velocity).toEqual(velocity);
    expect(Math.abs(degrees(toBody(flight.entity('me').orientation, unit(velocity)).z))).toBeLessThan(0.5);
  });

  it('raises no finding for flying sideways and upside down, and meets no weather', () => {
    const top = { weather: { preset: 'storm' }, wind: { heading: 0, speed: 20 } };
    const hold = '{ throttle = 0.3, side_thrust = 1, aileron = tick < 83 and 1 or 0 }';
    const flight = inSpace({ me: { type: 'lancet', hold } }, { top }).fly(130);
    expect(Math.abs(flight.gauges('me').bank)).toBeGreaterThan(170);
    expect(flight.report.findings).toEqual([]);
    expect(flight.world.weather).toMatchObject({ preset: 'clear', windMps: 0 });
  });
});

describe('shields', () => {
  it.each([
    [[1, 0, 0.5], 0],
    [[0.5, 3, 1], 1],
    [[-1, 0, 0], 2],
    [[0, 0, -1], 3],
  ])('take a hit from %j on quadrant %d alone, and pass on the rest', (from, quadrant) => {
    const flight = inSpace({ me: { type: 'lancet', hold: IDLE } });
    const me = flight.entity('me');
    const { points } = me.def.ship!.shields!;
    strike(flight, 'me', points + 7, vector(from[0], from[1], from[2]));
    expect(me.ship!.shields).toEqual([0, 1, 2, 3].map((each) => (each === quadrant ? 0 : points)));
    expect(me.hp).toBe(me.def.maxHp - 7);
  });

  it('recharge in their stated time, and balancing keeps the total however often it is called', () => {
    const flight = inSpace({ me: { type: 'lancet', hold: IDLE } }).fly(2);
    const ship = flight.entity('me').ship!;
    const { points, rechargeS } = ship.def.shields!;
    strike(flight, 'me', points);
    expect(flight.fly(rechargeS / 2).entity('me').ship!.shields[0]).toBeCloseTo(points / 2);
    for (let call = 0; call < 9; call++) balanceShields(flight.world, ship);
    expect(ship.shields.map((each) => each / points)).toEqual(
      [11, 15, 15, 15].map((sixteenths) => expect.closeTo(sixteenths / 16)),
    );
  });

  it('are apart in a snapshot, and untouched by asking what a shot would do', () => {
    const flight = inSpace({
      me: { type: 'lancet', hold: IDLE },
      foe: { ...FIRING, hold: IDLE, at: [-600, 0, 0] },
    });
    const [copy, me] = [copyData(flight.fly(2).world), flight.entity('me')];
    const whole = [...me.ship!.shields];
    expect(explainShots(flight.world, flight.entity('foe'), me).map(({ outcome }) => outcome)).toEqual([
      'hit',
      'hit',
      'hit',
      'refused', // The last station is empty.
    ]);
    expect(me.ship!.shields).toEqual(whole);
    strike(flight, 'me', 5);
    expect(copy.byId.get(me.id)!.ship!.shields).toEqual(whole);
  });
});

describe('a hull', () => {
  it('is entered by a ray just where marching along the ray finds it', () => {
    const ship = inSpace({ ship: { type: 'bastion', hold: IDLE } }).entity('ship');
    let hits = 0;
    for (let trial = 0; trial < 200; trial++) {
      const draw = (stream, size) =>
        scale(vector(...([0, 1, 2].map((axis) => noise(1, trial, axis, stream)) as [0, 0, 0])), size);
      const from = placeOn(ship, draw(0, 300));
      const ray = toWorld(ship.orientation, unit(addScaled(draw(1, 120), draw(0, 300), -1)));
      let marchedM = 0;
      while (marchedM < 900 && gapToHullM(ship, ship.position, addScaled(from, ray, marchedM)) > 0)
        marchedM += 0.25;
      const alongM = alongRayToHullM(from, ray, ship, ship.position, 0);
      expect(Math.abs(Math.min(alongM, 900) - marchedM)).toBeLessThan(0.26);
      hits += +(alongM < Infinity);
    }
    expect(hits).toBeGreaterThan(40);
  });

  it('loses the subsystem that is aimed at, and no other', () => {
    const flight = inSpace(
      { ship: { type: 'drover', hold: '{}' }, foe: { ...FIRING, at: [-46, 0, -120], heading: 0 } },
      { settings: { difficulty: 'none' } },
    );
    const { damage } = flight.entity('ship');
    flight.fly(20, () => damage.engineOut);
    expect(damage.parts.map(({ name, hp }) => [name, hp > 0])).toEqual([
      ['engine', false],
      ['seat', true],
    ]);
  });

  it('throws back a fighter that flies into its end, and is not moved', () => {
    const flight = inSpace({
      ship: { type: 'bastion', hold: IDLE },
      me: { type: 'lancet', at: [-260, 0, 0], speed: 90, hold: '{ throttle = tick < 70 and 1 or 0 }' },
    }).fly(3);
    expect(flight.entity('me').hp).toBeLessThan(80);
    expect(flight.entity('me').death).toBeNull();
    expect(rangeM(flight, 'me', 'ship')).toBeGreaterThan(166);
    expect(length(flight.entity('ship').velocity)).toBeLessThan(0.1);
  });
});

describe('turrets', () => {
  it('fire from their mounts: guns at a fighter, and plasma only at a big ship', () => {
    const flight = inSpace({
      ship: { type: 'bastion', hold: IDLE },
      fighter: { type: 'maul', side: 'red', at: [0, 200, 400], hold: IDLE },
      freighter: { type: 'drover', side: 'red', at: [0, 0, -2000], hold: IDLE },
    }).fly(14);
    const [ship, fighter, freighter] = ['ship', 'fighter', 'freighter'].map((name) => flight.entity(name));
    const rounds = flight.eventsOf('round');
    expect(Math.min(...rounds.map(({ from }) => distance(from, ship.position)))).toBeGreaterThan(20);
    expect([fighter.damage.lastHit?.cause, freighter.damage.lastHit?.cause]).toEqual(['gun', 'rocket']);
    expect(flight.report.findings).toEqual([]);
  });

  it('shoot down a torpedo', () => {
    const bomber = {
      type: 'maul',
      side: 'red',
      at: [0, 30, -2000],
      heading: 0,
      hold: '{ release = tick == 120 }',
    };
    const flight = inSpace({ ship: { type: 'bastion', hold: IDLE }, bomber }).fly(25);
    expect(flight.eventsOf('death').map(({ cause }) => cause)).toEqual(['gun']);
    expect(flight.entity('ship').damage.lastHit).toBeNull();
  });
});

describe('a dying big ship', () => {
  it('burns beyond healing, and then its shockwave reaches the near before the far, and weaker', () => {
    const flight = inSpace({
      ship: { type: 'bastion', hold: IDLE },
      near: { type: 'drover', at: [0, 0, 240], hold: IDLE },
      far: { type: 'drover', side: 'red', at: [0, 0, -570], hold: IDLE },
      safe: { type: 'lancet', at: [0, 720, 0], hold: IDLE },
    });
    const ship = flight.entity('ship');
    strike(flight, 'ship', 1e6);
    heal(flight.world, ship);
    expect([flight.fly(5.9).entity('ship').death, ship.hp]).toEqual([null, 0]);
    const hits = flight
      .fly(4)
      .eventsOf('hit')
      .filter(({ cause }) => cause === 'blast');
    const { speedMps, damage, radiusM } = ship.def.ship!.shockwave!;
    expect(ship.death).toMatchObject({ tick: 360, cause: 'gun' });
    expect(hits.map((hit) => [(hit.tick - 360) / 60, hit.damage])).toEqual(
      ['near', 'far']
        .map((name) => rangeM(flight, 'ship', name) - 18)
        .map((gapM) => [
          expect.closeTo(gapM / speedMps, 1),
          expect.closeTo(damage * (1 - gapM / radiusM), 0),
        ]),
    );
  });

  it('shelters what is parked in it until the end, and then takes it along', () => {
    const flight = inSpace({
      ship: { type: 'haven', hold: IDLE },
      me: { type: 'lancet', bay: 'ship', hold: IDLE },
    });
    strike(flight, 'me', 1e6);
    strike(flight, 'ship', 1e6);
    expect(flight.fly(5).entity('me').hp).toBe(100);
    expect(flight.fly(2).entity('me').death).toMatchObject({ tick: 360, cause: 'gun' });
  });
});

describe('a docked pair', () => {
  const pair = (host = {}, rider = {}) =>
    inSpace({
      host: {
        type: 'lancet',
        hull: 0.3,
        ammo: 0,
        hold: '{ throttle = 0.3, rudder = 0.2, aileron = 0.3 }',
        ...host,
      },
      rider: { type: 'tender', docked: 'host', hold: '{ throttle = 1, elevator = 1 }', ...rider },
    });

  it('keeps its ports together while the host manoeuvres, and is supplied at the stated rates', () => {
    const flight = pair().fly(5);
    const [host, rider] = [flight.entity('host'), flight.entity('rider')];
    const [a, b] = [host, rider].map((ship) => placeOn(ship, ship.def.ship!.ports[0].position));
    expect(distance(a, b)).toBeLessThan(1e-6);
    expect(distance(noseOf(host.orientation), noseOf(rider.orientation))).toBeLessThan(1e-9);
    expect(host.hp).toBeCloseTo(30 + 5 * 7);
    expect(host.armament!.stations.map(({ rounds, weapon }) => weapon && rounds / weapon.rounds)).toEqual([
      0.5,
      0.5,
      0.5,
      null,
    ]);
  });

  it('gives nothing to an enemy', () => expect(pair({ side: 'red' }).fly(2).entity('host').hp).toBe(30));

  it.each(['host', 'rider'])('comes apart when the %s dies', (victim) => {
    const flight = pair().ticks(5);
    kill(flight.world, flight.entity(victim), 'removed', null);
    const [survivor] = flight.ticks(1).world.entities;
    expect([survivor.ship!.berth, partnerOf(flight.world, survivor as never)]).toEqual([null, null]);
  });

  it('is refused, with the reason, where there is no port', () => {
    expect(
      pair({ type: 'picket' })
        .ticks(1)
        .eventsOf('log')
        .map(({ text }) => text),
    ).toEqual(['rider starts free of host: host has no port.']);
  });
});

it('a shut bay door is a wall', () => {
  const flight = inSpace({
    ship: { type: 'haven', hold: IDLE },
    me: { type: 'lancet', at: [-260, 0, 0], hold: '{ throttle = 0.2 }' },
  }).fly(10);
  expect(rangeM(flight, 'me', 'ship')).toBeGreaterThan(214);
});

it('a ship that warps out is alive, and fires no destroy trigger', () => {
  const top = { triggers: [{ on: 'destroy(me)', do: 'mission_failure' }] };
  const flight = inSpace({ me: { type: 'lancet', hold: 'sortie.warp_out() and {}' } }, { top }).ticks(300);
  expect(flight.entity('me').death).toMatchObject({ tick: 180, cause: 'departed' });
  expect(flight.report).toMatchObject({ outcome: 'incomplete', entities: [{ alive: true }] });
});
