// A person's orders, to bots of the tasks pack and to pilots of the modes pack.
import { describe, expect, it } from 'vitest';
import { distance } from '../../src/math';
import { pointOf } from '../../src/pack';
import {
  encodeLink,
  flyToEnd,
  makeLink,
  openLink,
  openReplay,
  Run,
  runSpec,
  startFileRecorder,
} from '../../src/run';
import { hurt, kill, runCommand } from '../../src/sim';
import { libraryWith, scenario } from '../scenario';
import { board, botNamed, doing, variant } from './games';
import { craft, drone, flyUntil, inSpace, modeOf, ORBIT_M, rangeOf, said } from './pilots';

function order(flight, line, seconds = 1) {
  expect(runCommand(flight.world, `order ${line}`)).toMatchObject({ ok: true });
  return flight.fly(seconds);
}

const until = (flight, words, seconds = 60) =>
  flight.fly(seconds, () => said(flight).at(-1)?.includes(words));

describe('a bot', () => {
  const team = (names = ['Ledger'], scene = {}) =>
    variant('ctf', { join: names.map((bot) => ({ bot, side: 'blue' })), bots: 0, respawn_s: 0 }, scene).fly(
      2,
    );
  const tasksOf = (flight, ...names) => names.map((name) => doing(botNamed(flight, name)));

  it('leaves its objective for an order, answers in its voice, and goes back when told to carry on', () => {
    const flight = order(team(['Ledger', 'Pip']), 'Ledger defend blue_generator', 2);
    expect(tasksOf(flight, 'Ledger', 'Pip')).toEqual(['follow order', 'grab flag']);
    expect(said(flight)).toContain('Wilco: defend blue_generator.');
    expect(flight.entity('Ledger').annotations.boards[0].rows[1]).toEqual([
      '4250',
      'defend',
      'blue_generator',
      'active',
    ]);
    expect(board(flight, 'blue objectives').map((row) => row[4])).not.toContain('Ledger');
    expect(said(order(flight, 'Pip defend blue_stand'))).toContain('RIGHT AWAY: DEFEND BLUE_STAND!');
    expect(tasksOf(order(flight, 'Ledger carry_on', 2), 'Ledger')).not.toEqual(['follow order']);
  });

  it('defends itself first, and then takes the order up again', () => {
    const flight = order(team(), 'Ledger defend --at -5000,0,-6000', 2);
    hurt(flight.world, flight.entity('Ledger'), { points: 5, cause: 'gun', by: null });
    expect([1, 8].map((seconds) => tasksOf(flight.fly(seconds), 'Ledger')[0])).toEqual([
      'return fire',
      'follow order',
    ]);
  });

  it('goes to a point, which may be a world position on the ground, and says that it is there', () => {
    const flight = team();
    const point = pointOf([-2000, 0, -4000], flight.world.stage.mission.anchor);
    until(order(flight, `Ledger go --at ${point.x},${point.y},${point.z} --world`), 'carried out');
    expect(said(flight).at(-1)).toBe('Order carried out: go to the point.');
    expect(distance(flight.entity('Ledger').position, point)).toSatisfy(
      (metres) => metres > 500 && metres < 1300,
    );
  });

  it('rearms', () => {
    const flight = team();
    const [gun] = flight.entity('Ledger').armament.stations;
    gun.rounds = 250;
    until(order(flight, 'Ledger rearm'), 'carried out', 90);
    expect([said(flight).at(-1), gun.rounds]).toEqual(['Order carried out: rearm.', 300]);
  });

  it.each([
    ['a site', { type: 'tasks:generator', start: 'ground', pos: [4500, 0, 0] }],
    ['an aircraft', { type: 'starter:tern', ai: 'lua straight', speed: 150, pos: [2500, 1200, 0] }],
  ])('with no team, attacks %s until it is destroyed', (_, foe) => {
    const loadout = ['tasks:cannon', 'starter:thorn', 'starter:thorn', 'starter:rockets'];
    const objects = [
      { id: 'Vex', type: 'tasks:shrike', pos: [0, 1200, 0], loadout },
      { id: 'foe', side: 'red', ...foe },
    ];
    const flight = until(
      order(scenario({ objects, top: { anchor: { lat: 10, lon: 10 } } }), 'Vex attack foe'),
      'Done',
      120,
    );
    expect(flight.entity('foe').death?.by).toBe(flight.entity('Vex').id);
    expect(said(flight).at(-1)).toBe('Done: attack foe. Anything hard?');
  });

  it('escorts a teammate that is flown by hand, until that is lost', () => {
    const { id } = team(['Vex', 'Ledger']).entity('Vex');
    const inputs = [{ tick: 30, kind: 'stick', entity: id, controls: { throttle: 0.6 } }];
    const flight = order(team(['Vex', 'Ledger'], { inputs }), 'Vex escort Vex --mates', 8);
    expect([tasksOf(flight, 'Ledger'), rangeOf(flight, 'Vex', 'Ledger') < 400]).toEqual([
      ['follow order'],
      true,
    ]);
    kill(flight.world, flight.entity('Vex'), 'gun', null);
    expect(said(flight.fly(0.5))).toContain('Unable: Vex is gone.');
  });

  it.each([
    ['attack blue_turret', 'blue_turret is one of ours'],
    ['escort red_turret', 'red_turret is not one of ours'],
    ['go', 'go where'],
    ['dance', "I know no order 'dance'"],
  ])('cannot comply with "%s"', (words, reason) => {
    const flight = order(team(), `Ledger ${words}`);
    expect([said(flight).at(-1), flight.report.errors]).toEqual([
      expect.stringContaining(`Unable: ${reason}`),
      [],
    ]);
    expect(tasksOf(flight, 'Ledger')).not.toEqual(['follow order']);
  });

  it.each(['blue defend blue_stand', 'Vex defend blue_stand --wing'])(
    'and its team all take "%s", by their names in any life',
    (line) => {
      const flight = team(['Vex', 'Ledger']);
      kill(flight.world, flight.entity('Vex'), 'gun', null);
      expect(tasksOf(order(flight.fly(1), line, 2), 'Vex', 'Ledger')).toEqual([
        'follow order',
        'follow order',
      ]);
    },
  );

  it('gets its order again in a link and in a replay, and flies the same', () => {
    const inputs = [{ tick: 30, kind: 'command' as const, line: 'order Vex go --at -5000,1500,-9000' }];
    const [library, spec] = [libraryWith(), runSpec('tasks:deathmatch', { seconds: 2, inputs })];
    const hashOf = (flown) => flyToEnd(Run.start(flown.library, flown.spec)).hash;
    const recorder = startFileRecorder(library, spec, 'sortie');
    const { hash } = flyToEnd(recorder.run, recorder.step);
    const link = openLink(`https://example.org/#${encodeLink(makeLink(library, spec))}`, library);
    expect([link, openReplay(recorder.finish(), library)].map(hashOf)).toEqual([hash, hash]);
    expect(hashOf({ library, spec: { ...spec, inputs: [] } })).not.toBe(hash);
  });
});

describe('a modes pilot', () => {
  const FAR = { mode: 'waypoints', points: [[9000, ORBIT_M, 0]] };
  const scene = (others = [], own = {}) =>
    inSpace([craft('me', 'lancet', 'blue', [0, 0, 0], own), ...others], {
      orders: { me: [FAR] },
      wings: { alpha: ['me', 'mate'] },
    }).fly(0.5);
  const mate = craft('mate', 'lancet', 'blue', [0, 0, 200]);

  it('attacks, answers, reports, and goes back to its own orders', () => {
    const flight = order(
      scene([craft('foe', 'mantis', 'red', [600, 0, 0], { ...drone(), hull: 0.1 })]),
      'me attack foe',
    );
    expect(said(flyUntil(flight, 'me', 'waypoints'))).toEqual([
      'Wilco: attack foe.',
      'Order carried out: attack foe.',
    ]);
  });

  it('goes to a point, and defends one', () => {
    const at = `--at 0,${ORBIT_M},500`;
    expect(said(until(order(scene(), `me go ${at}`), 'carried out')).at(-1)).toBe(
      'Order carried out: go to the point.',
    );
    const flight = flyUntil(order(scene(), `me defend ${at}`), 'me', 'guard/circle').fly(10);
    expect(
      distance(flight.entity('me').position, pointOf([0, ORBIT_M, 500], flight.world.stage.mission.anchor)),
    ).toBeLessThan(450);
  });

  it('escorts as a wing, and carries on with what the mission said', () => {
    const flight = order(
      scene([mate, craft('ward', 'drover', 'blue', [0, -300, 0], drone())]),
      'alpha escort ward',
    );
    const modes = () => ['me', 'mate'].map((name) => modeOf(flight, name).split('/')[0]);
    expect(modes()).toEqual(['guard', 'guard']);
    order(flight, 'alpha carry_on');
    expect(modes()).toEqual(['waypoints', 'still']);
  });

  it('rearms from a support ship, or says that there is none', () => {
    expect(said(order(scene().fly(2), 'me rearm'))).toEqual(['Unable: there is no support ship for it.']);
    const flight = order(scene([craft('tender', 'tender', 'blue', [0, 150, 0])], { ammo: 0.7 }), 'me rearm');
    flight.fly(90, () => said(flight).includes('Order carried out: rearm.'));
    expect(said(flight)).toContain('Order carried out: rearm.');
    expect(flight.entity('me').armament.stations[0].rounds).toBe(600);
  });

  it.each([
    ['me go --at 1,2', 'not three numbers'],
    ['me escort me --mates', 'me flies alone'],
    ['red attack me', 'Nobody of red is flying'],
    ['alpah still', 'Did you mean'],
  ])('never hears "%s"', (line, reason) => {
    expect(runCommand(scene().world, `order ${line}`)).toEqual({
      ok: false,
      text: expect.stringContaining(reason),
    });
  });
});
