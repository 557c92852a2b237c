// What each mode achieves, in the smallest scene that shows it.
import { describe, expect, it } from 'vitest';
import { angleBetween, distance, noseOf, subtract } from '../../src/math';
import {
  craft,
  drone,
  flyUntil,
  inSpace,
  modeOf,
  modesOf,
  ORBIT_M,
  rangeOf,
  spanOf,
  speedOf,
  switchesOf,
  wasStruck,
} from './pilots';

const me = (more = {}, type = 'lancet') => craft('me', type, 'blue', [0, 0, 0], more);
const ordered = (order, others = [], own = me()) => inSpace([own, ...others], { orders: { me: [order] } });
const offNose = (flight, a, b) =>
  angleBetween(
    noseOf(flight.entity(a).orientation),
    subtract(flight.entity(b).position, flight.entity(a).position),
  );

describe('the mode', () => {
  it.each([
    ['lancet', 'still'],
    ['picket', 'sentry_gun/watch'],
    ['bastion', 'big_ship/wait'],
    ['drover', 'safety/fly_there'],
  ])('none leaves a %s in its default, %s', (type, mode) => {
    const flight = inSpace([me({}, type)]).fly(1);
    expect([modesOf(flight, 'me')[0], modeOf(flight, 'me')]).toEqual(['none', mode]);
  });

  it('still stops, and faces a ship', () => {
    const other = craft('other', 'tender', 'blue', [-300, 200, 500], drone());
    const flight = ordered({ mode: 'still', target: 'other' }, [other], me({ speed: 70 })).fly(10);
    expect(speedOf(flight, 'me')).toBeLessThan(1);
    expect(offNose(flight, 'me', 'other')).toBeLessThan(0.02);
  });

  it('evade opens the range to what is asked, and keeps it as the ship comes on', () => {
    const hunter = craft('hunter', 'maul', 'red', [-300, 0, 0], drone(0.6));
    const flight = ordered({ mode: 'evade', target: 'hunter', distance: 1000 }, [hunter]).fly(15);
    expect(spanOf(flight, 30, () => rangeOf(flight, 'me', 'hunter')).least).toBeGreaterThan(850);
  });

  it('safety goes away from the enemy, and circles there', () => {
    const enemy = craft('enemy', 'mantis', 'red', [1500, 0, 0], drone());
    const flight = flyUntil(ordered({ mode: 'safety' }, [enemy]), 'me', 'safety/circle');
    const { least, most } = spanOf(flight, 25, () => rangeOf(flight, 'me', 'enemy'));
    expect(least).toBeGreaterThan(1500);
    expect(most - least).toBeLessThan(600);
    expect(speedOf(flight, 'me')).toBeGreaterThan(30);
  });

  it('stay near catches a moving ship, and stays within the distance', () => {
    const ship = craft('ship', 'tender', 'blue', [800, 0, 600], drone(0.6));
    const flight = flyUntil(
      ordered({ mode: 'stay_near', target: 'ship', distance: 200 }, [ship]),
      'me',
      'stay_near/near',
    );
    expect(spanOf(flight, 20, () => rangeOf(flight, 'me', 'ship')).most).toBeLessThan(200);
  });

  it('fly to ship arrives and reports', () => {
    const ship = craft('ship', 'tender', 'blue', [500, 0, 900], drone(0.3));
    const flight = ordered({ mode: 'fly_to_ship', target: 'ship', distance: 150 }, [ship]).fly(1);
    flyUntil(flight, 'me', 'none');
    expect(rangeOf(flight, 'me', 'ship')).toBeLessThan(160);
    expect(flight.eventsOf('radio').map(({ text }) => text)).toEqual(['I have reached ship.']);
  });

  it.each([
    [{}, 'abc'],
    [{ nearest: true }, 'bc'],
    [{ loop: true }, 'abcab'],
  ])('waypoints with %o visits %s', (fields, route) => {
    const places = { a: [900, 0], b: [400, 400], c: [800, 900] };
    const marks = Object.entries(places).map(([id, [east, north]]) =>
      craft(id, 'picket', 'blue', [east, -60, north], drone()),
    );
    const points = Object.values(places).map(([east, north]) => [east, ORBIT_M, north]);
    const flight = ordered({ mode: 'waypoints', points, ...fields }, marks);
    let visited = '';
    flight.fly(55, () => {
      const near = Object.keys(places).find((id) => rangeOf(flight, 'me', id) < 190);
      if (near && !visited.endsWith(near)) visited += near;
      return visited.length === 5 || modeOf(flight, 'me') === 'still';
    });
    expect(visited).toBe(route);
  });

  it('get behind ends in the rear quarter, facing the ship', () => {
    const ship = craft('ship', 'maul', 'red', [1200, 0, 0], { ...drone(0.8), heading: 270 });
    const flight = flyUntil(ordered({ mode: 'get_behind', target: 'ship' }, [ship]).fly(1), 'me', 'none');
    expect(offNose(flight, 'ship', 'me')).toBeGreaterThan(2.3);
    expect(offNose(flight, 'me', 'ship')).toBeLessThan(0.65);
  });

  it('evade weapon spoils a missile that hits a craft which flies straight, and then resumes', () => {
    const lua = `function compute_control(_, tick) return { weapon_station = 1, release = tick == 90 } end`;
    const shooter = craft('shooter', 'mantis', 'red', [-900, 0, 0], { lua });
    const struck = (flight) => wasStruck(flight.fly(12), 'me');
    expect(struck(inSpace([me({ ...drone(0.8), speed: 70 }), shooter]))).toBe(true);
    const flight = ordered({ mode: 'waypoints', points: [[5000, ORBIT_M, 0]] }, [shooter], me({ speed: 70 }));
    expect(struck(flight)).toBe(false);
    expect(modesOf(flight, 'me')).toEqual(['none', 'waypoints', 'evade_weapon', 'waypoints']);
  });

  it('guard circles its ward, shoots a torpedo before the bomber, kills that, and comes back', () => {
    const lua = `function compute_control(_, tick) return { weapon_station = 1, release = tick == 900 } end`;
    const ward = craft('ward', 'drover', 'blue', [0, -200, 0], { ...drone(), loadout: ['-'] });
    const bomber = craft('bomber', 'maul', 'red', [2000, -200, 0], { lua, heading: 270 });
    const orders = {
      me: [
        { mode: 'guard', target: 'ward' },
        { mode: 'ignore', target: 'bomber', seconds: 18 },
      ],
    };
    const flight = inSpace([me({}), ward, bomber], { orders, skill: { me: 'ace' } }).fly(6);
    const { least, most } = spanOf(flight, 8, () => rangeOf(flight, 'me', 'ward'));
    expect([least > 150, most < 450]).toEqual([true, true]);
    flight.fly(70, () => Boolean(flight.entity('bomber').death));
    flyUntil(flight, 'me', 'guard/circle');
    expect(modesOf(flight, 'me')).toEqual(expect.arrayContaining(['guard/shoot_bomb', 'guard/come_back']));
    expect(flight.entity('ward').hp).toBe(flight.entity('ward').def.maxHp);
    expect(flight.entity('bomber').death).not.toBeNull();
    expect(rangeOf(flight, 'me', 'ward')).toBeLessThan(600);
  });

  it('strafe makes run after run at a subsystem, wrecks it, and never touches the hull', () => {
    const hulk = craft('hulk', 'drover', 'red', [1200, 0, 0], { ...drone(), loadout: ['-'] });
    const own = me({ loadout: ['fleet:laser', '-', '-'] });
    const orders = { me: [{ mode: 'chase', target: 'hulk', subsystem: 'engine' }] };
    const flight = inSpace([own, hulk], { orders, skill: { me: 'ace' } });
    const engine = () => flight.entity('hulk').damage.parts.find(({ name }) => name === 'engine');
    flight.fly(90, () => engine().hp <= 0 && modesOf(flight, 'me').length > 6);
    expect(modesOf(flight, 'me').slice(2, 7).join(' ')).toBe(
      'strafe/run strafe/break_off strafe/extend strafe/turn_in strafe/run',
    );
    expect(engine().hp).toBeLessThanOrEqual(0);
    expect(flight.entity('me').hp).toBe(100);
  });

  it.each([
    ['circle', 0],
    ['parallel', 0.6],
  ])('big ship approaches, and keeps its separation in a %s, while its turrets fight', (step, throttle) => {
    const other = craft('other', 'haven', 'red', [500, 0, 1400], drone(throttle));
    const order = { mode: 'big_ship', separation: 800, style: step };
    const flight = ordered(
      order,
      [other],
      me({ speed: 15, heading: 30, loadout: ['fleet:plasma', '-', '-', '-'] }, 'bastion'),
    ).fly(100);
    expect(modesOf(flight, 'me')).toContain('big_ship/approach');
    expect(modeOf(flight, 'me')).toBe(`big_ship/${step}`);
    expect(Math.abs(rangeOf(flight, 'me', 'other') - 800)).toBeLessThan(200);
    expect(flight.entity('other').hp).toBeLessThan(flight.entity('other').def.maxHp);
  });

  it('sentry gun stays put, turns, and kills what comes in reach', () => {
    const flight = inSpace([me({}, 'picket'), craft('enemy', 'mantis', 'red', [-300, 100, 400], drone(0.1))]);
    const start = { ...flight.entity('me').position };
    flight.fly(40, () => Boolean(flight.entity('enemy').death));
    expect(flight.entity('enemy').death?.cause).toBe('gun');
    expect(distance(flight.entity('me').position, start)).toBeLessThan(1);
  });

  it('chase kills a wing, one after another, and says why it stopped', () => {
    const prey = [0, 1].map((place) =>
      craft(`prey${place}`, 'mantis', 'red', [900, 0, 300 * place], drone(0.4)),
    );
    const flight = inSpace([me(), ...prey], {
      wings: { prey: ['prey0', 'prey1'] },
      orders: { me: { mode: 'chase', target: 'prey' } },
    });
    flyUntil(flight, 'me', 'still');
    expect(prey.map(({ id }) => flight.entity(id).death?.by)).toEqual(prey.map(() => flight.entity('me').id));
    expect(switchesOf(flight, 'me').at(-2).reason).toBe('its target is gone');
  });
});
