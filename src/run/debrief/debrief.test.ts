import { describe, expect, it } from 'vitest';
import { expectDebriefAddsUp } from '../../../test/debrief';
import { libraryWith, scenario } from '../../../test/scenario';
import { hurt } from '../../sim';
import { Run, runSpec, totalsOf } from '..';

/** A missile of the test's own, whose seeker and dice leave nothing to luck. */
function missile({ rangeNm = 5, minNm = 0, seeker = 'ir', more = '', burnS = 3, kts = 1200, g = 30 } = {}) {
  return `[weapon]\nid = "test:missile"\nname = "Dart"\ntype = "missile"\ncategory = "air-to-air"
    [seeker]\ntype = "${seeker}"\nsensor_id = "test:head"
    [performance]\nmax_range_nm = ${rangeNm}\nmin_range_nm = ${minNm}\nmax_speed_kts = ${kts}\nmotor_burn_time_s = ${burnS}\nmax_g = ${g}
    [warhead]\nblast_radius_ft = 100\ndamage = 500\n[load]\nweight_lb = 100\ndrag_factor = 0\n${more}`;
}

function sensor(id, type, angle) {
  const lobe = `az_half_angle_deg = ${angle}\nel_half_angle_deg = ${angle}\nmax_range_nm = 9\npod = 1`;
  return `[sensor]\nid = "test:${id}"\nname = "${id}"\ntype = "${type}"\n[search]\n${lobe}\n[track]\n${lobe}\nlock_hold_s = 0`;
}

const STEADY = 'elevator = guidance.elevator_for_altitude_hold(s.quat, s.pos, s.vel, 3000), throttle = 0.8';
const pilot = (more = '') =>
  `function compute_control(s, tick)\n  local c = { ${STEADY} }\n  ${more}\n  return c\nend`;
const FIRE = 'c.release = tick == 30';

/** `me` flies east at 200 m/s. `it` is a red target that hangs ahead, unless it is given a script. */
function shoot({
  does = FIRE,
  me = {},
  it = {},
  weapon = {},
  others = [],
  seconds = 25,
  act = undefined,
  ...scene
} = {}) {
  const files = {
    'weapons/missile.toml': missile(weapon),
    'sensors/head.toml': sensor('head', 'ir', 40),
    'sensors/radar.toml': sensor('radar', 'radar', 40),
    'entities/jet.toml': `[entity]\nid = "test:jet"\nname = "Jet"\ncategory = "air_vehicle"\nmax_hp = 100\nflare_count = 50\nsensors = ["test:radar"]
      [ai]\nskill = 1\n[[hardpoints]]\nslot = 0\nallowed = ["test:missile"]\ndefault = "test:missile"
      [[hardpoints]]\nslot = 1\nallowed = ["starter:cannon"]\ndefault = "starter:cannon"`,
  };
  const objects = [
    { id: 'me', type: 'test:jet', lua: pilot(does), pos: [0, 3000, 0], ...me },
    { id: 'it', type: 'test:jet', side: 'red', pos: [3000, 3000, 0], ...it },
    ...others,
  ];
  const flight = scenario({
    objects,
    files,
    top: { anchor: { lat: -20, lon: 70 } },
    settings: { crashDamage: false },
    ...scene,
  }).fly(seconds, (_, flight) => void act?.(flight));
  expectDebriefAddsUp(flight);
  return flight;
}

const at = (tick, deed) => (flight) => flight.run.tick === tick && deed(flight);
const GUN = 'c.trigger = tick >= 30 and tick < 60';

describe('a shot', () => {
  it('says who fired what at whom, from where, and on which line', () => {
    expect(shoot().report.shots).toEqual([
      {
        tick: 30,
        by: 'me',
        target: 'it',
        weapon: 'test:missile',
        weapon_name: 'Dart',
        type: 'missile',
        range_m: expect.closeTo(2897, -1),
        aspect_deg: 0,
        envelope: 0.31,
        source: 'test/ai/me.lua:3',
        rounds: 1,
        hits: 1,
        damage: expect.any(Number),
        kills: ['it'],
        miss_m: null,
        result: 'hit',
        why: expect.stringMatching(/^killed, for \d+ points$/),
      },
    ]);
  });

  it.each([
    ['in-flight', /still in flight/, { seconds: 1 }],
    ['unguided', /left unguided: .*off the nose/, { it: { pos: [3000, 3000, 1200] } }],
    ['unarmed', /unarmed: it arms after 5.6 km/, { weapon: { minNm: 3 } }],
    [
      'out-of-energy',
      /out of energy, [\d.]+ km short/,
      { it: { pos: [9000, 3000, 0] }, weapon: { rangeNm: 2 } },
    ],
    [
      'target-dead',
      /already dead/,
      {
        act: at(90, (flight) =>
          hurt(flight.world, flight.entity('it'), { points: 999, cause: 'blast', by: null }),
        ),
      },
    ],
    [
      'decoyed',
      /decoyed at \d\.\d s/,
      {
        it: { lua: pilot('c.countermeasures = tick % 60 == 0 c.aileron = 0.02') },
        weapon: { more: '[countermeasures]\nflare_susceptibility = 1' },
      },
    ],
    [
      'lock-lost',
      /lock lost at .*shooter's lock broke/,
      {
        does: `${FIRE} c.elevator = tick > 40 and 1 or c.elevator`,
        it: { lua: pilot(), pos: [6000, 3000, 600], heading: 180 },
        weapon: { seeker: 'semi-active-radar' },
      },
    ],
    [
      'hit-other',
      /burst on wall instead/,
      {
        others: [{ id: 'wall', type: 'builtin:static-target', pos: [2940, 3000, 0] }],
        settings: { friendlyFire: true },
      },
    ],
    [
      'shot-down',
      /shot down by it/,
      {
        act: at(90, (flight) =>
          hurt(flight.world, flight.world.entities[2], { points: 9, cause: 'gun', by: 1 }),
        ),
      },
    ],
    ['missed', /missed by \d+ m/, { it: { pos: [600, 3000, 60] }, weapon: { g: 0.1 } }],
    ['hit', /^hit, for \d+ points, with \d+ of 10 rounds/, { does: GUN, it: { pos: [400, 3000, 0] } }],
    ['missed', /missed by [2-4]\d m/, { does: GUN, it: { pos: [600, 3000, 40] } }],
    ['out-of-range', /beyond the gun's 704 m/, { does: GUN, it: { pos: [1500, 3000, 0] } }],
    [
      'hit-other',
      /struck friend instead/,
      {
        does: GUN,
        it: { pos: [700, 3000, 0] },
        others: [{ id: 'friend', pos: [350, 3000, 0] }],
        seconds: 1.5,
      },
    ],
  ])('ends as %s: %s', (result, why, scene) => {
    expect(shoot(scene).report.shots).toMatchObject([
      { target: 'it', result, why: expect.stringMatching(why) },
    ]);
  });

  it('ends on the ground that is in its way', () => {
    // A missile makes no allowance for gravity, so a long, flat shot sags into the sea.
    const flight = shoot({ me: { pos: [0, 15, 0] }, it: { pos: [8000, 5, 0] } });
    expect(flight.report.shots).toMatchObject([{ result: 'terrain' }]);
  });

  it('is one row for each burst of the gun', () => {
    const { shots } = shoot({ does: 'c.trigger = tick % 120 < 30', seconds: 5 }).report;
    expect(shots.map(({ tick, rounds }) => [tick, rounds])).toEqual([
      [0, 10],
      [120, 10],
      [240, 10],
    ]);
  });

  it('gets the kill when its victim ejects on the next tick', () => {
    const { shots, losses } = shoot({
      rules: 'game',
      does: 'c.trigger = true',
      it: { lua: pilot(), pos: [200, 3000, 0] },
      seconds: 3,
    }).report;
    expect(shots).toMatchObject([{ kills: ['it'] }]);
    expect(losses).toMatchObject([
      { by: 'me', end: expect.stringMatching(/^ejected, hit by me's 20 mm cannon from 200 m/) },
    ]);
  });
});

describe('an engagement and its loss', () => {
  it('from behind: the loser never saw it coming', () => {
    const { engagements, losses } = shoot({ it: { lua: pilot() }, does: 'c.release = tick == 300' }).report;
    expect(engagements).toMatchObject([
      {
        between: ['me', 'it'],
        first_seen: [0, null],
        first_shot: [300, null],
        saw_first: 'me',
        shot_first: 'me',
        position: [{ holder: 'me' }],
        energy: [],
      },
    ]);
    expect(losses).toMatchObject([
      { entity: 'it', by: 'me', way: 'to a missile from an enemy that it never saw' },
    ]);
    expect(losses[0].causes.join('; ')).toMatch(
      /^never saw me; me held the better position for the last \d+ s; never saw the missile; did not break; no countermeasures$/,
    );
  });

  it('head-on and from below: the loser saw it, and did nothing', () => {
    const lower = { lua: pilot().replace('3000', '2400'), pos: [8000, 2400, 0], heading: 270 };
    const { engagements, losses } = shoot({ it: lower, does: 'c.release = tick == 300' }).report;
    expect(engagements).toMatchObject([{ position: [], energy: [{ holder: 'me' }] }]);
    expect(losses[0].way).toBe('to a missile head-on');
    expect(losses[0].causes.join('; ')).toMatch(
      /^first saw me at 0 s; never fired at it; was \d+ m lower in energy; did not break; no counter/,
    );
  });

  it('by accident, with a script that has failed', () => {
    const { losses } = scenario({ objects: [{ id: 'me', lua: 'error("x")', pos: [0, 200, 0] }] }).fly(
      20,
    ).report;
    expect(losses).toMatchObject([
      { by: null, end: 'hit the ground', causes: ['its script was failing'], way: 'with a failing script' },
    ]);
  });
});

it('totals go by weapon and band of range', () => {
  const { report } = shoot({ does: `${GUN} c.release = tick == 90`, it: { lua: pilot() } });
  expect(totalsOf(report, ['me']).shots).toMatchObject([
    { weapon: 'starter:cannon', from_m: 1000, to_m: null, shots: 1, results: { 'out-of-range': 1 } },
    { weapon: 'test:missile', from_m: 2000, to_m: 4000, kills: 1, results: { hit: 1 } },
  ]);
  expect([totalsOf(report, ['me']).losses, totalsOf(report, ['it']).losses.length]).toEqual([[], 1]);
});

it('is the same from a snapshot, and changes no hash', () => {
  const spec = runSpec('duel', { seconds: 20 });
  const [whole, blind] = [true, false].map((debrief) => Run.start(libraryWith(), spec, { debrief }));
  let copied = Run.start(libraryWith(), spec);
  while (!whole.done) {
    if (whole.tick % 200 === 0) copied = copied.fork();
    for (const run of [whole, blind, copied]) run.step();
  }
  expect(whole.debrief.shots).not.toEqual([]);
  expect([copied.debrief, blind.hash]).toEqual([whole.debrief, whole.hash]);
});

it("the report's events name their entities", () => {
  const { events } = shoot().report;
  expect(events.filter(({ kind }) => kind === 'launch' || kind === 'death')).toMatchObject([
    { tick: 30, kind: 'launch', entity: 'me', projectile: 'missile#2', target: 'it' },
    { kind: 'death', entity: 'missile#2', cause: 'spent' },
    { kind: 'death', entity: 'it', cause: 'missile', by: 'me' },
  ]);
});
