// Every rule of the table, under both rule sets. A case stages one scene and measures something of it; the figures are
// those of the game's engine and of its documentation.
import { describe, expect, it } from 'vitest';
import {
  altitudeOf,
  attitudeOf,
  degrees,
  distance,
  dot,
  fromGeodetic,
  horizonAt,
  length,
  upAt,
} from '../src/math';
import { filesFrom, HOME, loadPack } from '../src/pack';
import { defaultRuleSet, openReplay, Run, runSpec, startFileRecorder } from '../src/run';
import {
  clearanceOf,
  declareInbound,
  hurt,
  radarWarnings,
  requestTakeoff,
  RULE_KEYS,
  RULE_SETS,
  runCommand,
  scramble,
  windAt,
} from '../src/sim';
import { roll, strike } from '../src/sim/flight/ground';
import { NEUTRAL } from '../src/sim/world/controller';
import { libraryWith, scenario, stage } from './scenario';

const IDLE = 'function compute_control() return {} end';
const each = (body) => `function compute_control(s, tick) ${body} end`;
const near = (value, digits = 2) => expect.closeTo(value, digits);
const HOME_POINT = fromGeodetic(HOME);
const AT_HOME = { anchor: 'home' };
const TARGET = { type: 'builtin:static-target', side: 'red', speed: 0 };
const kinds = (flight) => flight.report.findings.map(({ kind, rule }) => `${kind} ${rule}`);

function shoot(flight, name, points, by = null) {
  hurt(flight.world, flight.entity(name), { points, cause: 'gun', by: by && flight.entity(by).id });
}

function rolling(rules, gear) {
  const pose = {
    position: { x: 0, y: 0, z: 0 },
    velocity: { x: 10, y: 0, z: 0 },
    orientation: { x: 0, y: 0, z: 0, w: 1 },
  };
  const craft = { gear, rates: { x: 0, y: 0, z: 0 } };
  roll(pose, craft, { ...NEUTRAL, rudder: 1, throttle: 1 }, 'paved', RULE_SETS[rules]);
  return { slowingG: ((10 - pose.velocity.x) * 60) / 9.80665, steering: -craft.rates.y };
}

function touching(rules, sinkMps, depthM) {
  const pose = { position: { x: 0, y: -depthM, z: 0 }, velocity: { x: 250, y: -sinkMps, z: 0 } };
  const craft = { rates: { x: 0, y: 0, z: 0.2 } };
  return { impactMps: strike(pose, craft, depthM, RULE_SETS[rules]), pitchRate: craft.rates.z };
}

/** By rule: what to measure, and what it comes to under `published` and under `game`. */
const CASES = {
  ejection: [
    (rules) => {
      const flight = scenario({
        rules,
        objects: [
          { id: 'me', lua: IDLE },
          { id: 'foe', side: 'red', lua: IDLE },
        ],
      });
      for (let hits = 0; hits < 9; hits++) shoot(flight, 'me', 9, 'foe');
      const afterNine = flight.ticks(5).entity('me').death;
      flight.run.step(() => shoot(flight, 'me', 9, 'foe'));
      const parachutes = flight.ticks(60).world.entities.filter(({ def }) => def.id === 'builtin:parachute');
      return {
        afterNine,
        death: flight.report.entities[0].death,
        listed: flight.report.entities.length,
        parachutes: parachutes.map(({ faction, velocity }) => [faction, length(velocity)]),
      };
    },
    { afterNine: null, death: null, listed: 2, parachutes: [] },
    { afterNine: null, death: { tick: 6, cause: 'ejected', by: 'foe' }, listed: 2, parachutes: [[1, 0]] },
  ],
  unclampedControls: [
    (rules) => {
      const flight = scenario({
        rules,
        objects: [{ id: 'me', lua: each('return { throttle = 2, aileron = 3 }') }],
      });
      const { motion, controls } = flight.ticks(60).entity('me');
      const spool = motion.powerplant.spool;
      flight.fly(5, () => motion.powerplant.spool === 1);
      return {
        spool,
        aileron: controls.aileron,
        fullAt: motion.powerplant.spool === 1 ? flight.run.tick : null,
      };
    },
    { spool: near(0.2216, 4), aileron: 1, fullAt: null },
    { spool: near(0.4432, 4), aileron: 3, fullAt: 167 },
  ],
  topLevelOutcome: [
    (rules) =>
      scenario({ rules, objects: [{ lua: `world.mission_success() ${IDLE}` }] }).ticks(2).report.outcome,
    'success',
    'incomplete',
  ],
  failedScriptHangs: [
    (rules) => {
      const objects = [
        { id: 'failed', lua: 'error("x")' },
        { id: 'empty', lua: 'local _' },
      ];
      const flight = scenario({ rules, objects }).ticks(30);
      return ['failed', 'empty'].map((name) => flight.gauges(name).speed > 0);
    },
    [true, true],
    [false, true],
  ],
  everythingFlies: [
    (rules) => {
      const truck = { type: 'builtin:ground-vehicle', lua: IDLE, speed: undefined };
      const drives = each('return { gear_down = true, throttle = 1 }');
      const objects = [
        { ...truck, id: 'loose' },
        { ...truck, id: 'parked', start: 'ground' },
        { ...truck, id: 'driven', start: 'ground', lua: drives },
        { ...truck, id: 'bare', lua: undefined },
      ];
      const flight = scenario({ rules, objects }).fly(10);
      return {
        moving: objects.filter(({ id }) => flight.gauges(id).speed > 1).map(({ id }) => id),
        craft: flight.report.craft.all,
      };
    },
    { moving: [], craft: 0 },
    { moving: ['loose', 'driven'], craft: 0 },
  ],
  ballisticGuidance: [
    (rules) => {
      const flight = scenario({
        rules,
        settings: { crashDamage: false },
        objects: [{ id: 'me', ai: 'ballistic 20000 0 0 2' }],
      });
      flight.fly(120, (world) => world.entities.length > 1);
      return flight.world.entities.map(({ faction }) => faction);
    },
    [1, 1, 1],
    [1, 0, 0],
  ],
  noTerrainMasking: [
    (rules) => {
      // What hides it is the curve of the planet.
      const site = {
        id: 'me',
        type: 'builtin:sam-site',
        lua: IDLE,
        pos: [0, 0, 0],
        start: 'ground',
        speed: 0,
      };
      const objects = [site, { ...TARGET, pos: [30_000, 0, 0], start: 'ground' }];
      return scenario({ rules, objects }).fly(3).entity('me').sensing.contacts.length;
    },
    0,
    1,
  ],
  alliesAreTargets: [
    (rules) => {
      const shotsAt = (side) => {
        const sides = [{ id: 'blue', allies: ['green'] }, 'green'];
        const site = {
          id: 'site',
          type: 'builtin:sam-site',
          ai: 'sam',
          pos: [0, 0, 0],
          start: 'ground',
          speed: 0,
        };
        const flight = scenario({ rules, top: { sides }, objects: [site] });
        runCommand(flight.world, `spawn builtin:debug-entity 6000 2000 0 --faction ${side}`);
        return flight.fly(5).entity('site').armament.shots;
      };
      return { ally: shotsAt(2), neutral: shotsAt(0) };
    },
    { ally: 0, neutral: 0 },
    { ally: 1, neutral: 0 },
  ],
  gunnerPrefersLocks: [
    (rules) => {
      const files = {
        'sensors/all.toml':
          '[sensor]\nid = "test:all"\nname = "All"\ntype = "visual"\nomnidirectional = true\n[search]\nmax_range_nm = 5\npod = 1',
        'entities/post.toml': `[entity]\nid = "test:post"\nname = "Post"\ncategory = "structure"\nmax_hp = 100\nsensors = ["test:all"]
          [[hardpoints]]\nslot = 0\nallowed = ["builtin:cannon"]\ndefault = "builtin:cannon"
          [[crew]]\nrole = "chief"\ncapabilities = ["fly"]\n[[crew]]\nrole = "gunner"\ncapabilities = ["fire"]\nturret = "top"\nskill = 1
          [[turrets]]\nid = "top"\nstations = [0]`,
      };
      const objects = [
        { type: 'test:post', lua: IDLE, pos: [0, 0, 0], start: 'ground', speed: 0 },
        { ...TARGET, id: 'ahead', pos: [500, 50, 0] },
        { ...TARGET, id: 'nearest', pos: [0, 50, 200] },
      ];
      const flight = scenario({ rules, files, objects }).fly(2);
      return flight.report.entities[flight.eventsOf('hit').at(-1).entity].id;
    },
    'nearest',
    'ahead',
  ],
  cyclingContactAge: [
    (rules) => {
      const lua = each(
        'for _, c in ipairs(detected_contacts()) do print(c.age_s * 60 // 1 | 0) end return {}',
      );
      const flight = scenario({ rules, objects: [{ lua }, { ...TARGET, pos: [3000, 3000, 0] }] }).fly(3);
      return [...new Set(flight.printed)].sort().join('');
    },
    '0',
    '012345',
  ],
  noLockWarning: [
    (rules) => {
      const site = {
        type: 'builtin:sam-site',
        side: 'red',
        lua: IDLE,
        pos: [-5000, 0, 0],
        start: 'ground',
        speed: 0,
      };
      const flight = scenario({ rules, objects: [{ id: 'me', lua: IDLE, pos: [0, 1500, 0] }, site] }).fly(4);
      return radarWarnings(flight.world, flight.entity('me')).map(({ level }) => level);
    },
    ['lock'],
    ['search'],
  ],
  ticksFromOne: [
    (rules) => {
      const lua =
        'function compute_control(_, tick, dt) print(tick, dt * 60) atc.request_takeoff() return {} end';
      const flight = scenario({ rules, top: AT_HOME, objects: [{ lua }] }).ticks(61);
      const cleared = flight.eventsOf('clearance').find(({ clearance }) => clearance === 'cleared_takeoff');
      return [...flight.printed.slice(0, 2), cleared.tick];
    },
    ['0\t1.0', '1\t1.0', 0],
    ['1.0\t1.0', '2.0\t1.0', 59],
  ],
  lateTriggers: [
    (rules) => {
      const ticksFor = (on) =>
        scenario({ rules, objects: [TARGET], top: { triggers: [{ on, do: 'mission_success' }] } }).fly()
          .report.ticks;
      const killing = scenario({
        rules,
        objects: [TARGET],
        top: { triggers: [{ on: 'timer(1)', do: 'kill 0' }] },
      });
      return [ticksFor('timer(3)'), ticksFor('timer(3.01)'), killing.fly(2).report.entities[0].death.tick];
    },
    [181, 181, 60],
    [181, 241, 61],
  ],
  failedPredicateFires: [
    (rules) =>
      scenario({
        rules,
        objects: [{ lua: `world.on_trigger(error, function() print("called") end) ${IDLE}` }],
      }).ticks(5).printed,
    [],
    ['called'],
  ],
  lastFreedIndex: [
    (rules) => {
      const lua = `local function spawn() print(world.spawn("builtin:static-target", { x = 0, y = 1e3 * math.random(99), z = 0 }, 0)) end
        function ai_main() world.despawn(1) world.despawn(3) spawn() coroutine.yield() spawn() spawn() spawn() coroutine.yield() end`;
      return scenario({ rules, objects: [{ lua }, TARGET, TARGET, TARGET, TARGET] })
        .ticks(2)
        .printed.join(' ');
    },
    '5 1 3 6',
    '5 3 1 6',
  ],
  identitySpawn: [
    (rules) => {
      const lua = `function ai_main(s) world.spawn("starter:tern", s.pos, 90) world.despawn(0) coroutine.yield() end`;
      const flight = scenario({ rules, top: AT_HOME, objects: [{ lua, pos: [0, 3000, 0] }] });
      let spawned;
      flight.run.step(({ entities }) => (spawned = { ...entities[1] }));
      const { pitch, bank, heading } = attitudeOf(spawned.orientation, spawned.position);
      const climb = dot(spawned.velocity, upAt(spawned.position));
      const [settled] = flight.fly(150).world.entities;
      return [
        degrees(pitch),
        degrees(bank),
        (degrees(heading) + 360) % 360,
        climb,
        altitudeOf(settled.position) > 2000,
      ];
    },
    [near(0), near(0), near(90), near(0), true],
    [near(-47, 1), near(30, 1), near(321.7, 1), near(-87.7, 1), false],
  ],
  worldPlaneWind: [
    (rules) => {
      const { world } = scenario({
        rules,
        objects: [TARGET],
        top: { ...AT_HOME, wind: { heading: 90, speed: 10 } },
      });
      const { east, north, up } = horizonAt(HOME_POINT);
      return [east, north, up].map((axis) => dot(windAt(world, HOME_POINT), axis));
    },
    [near(-10), near(0), near(0)],
    [near(4.23), near(-5.36), near(7.31)],
  ],
  worldPlaneLoiter: [
    (rules) => {
      const centre = fromGeodetic({ ...HOME, altitudeM: 3000 });
      const ai = `loiter ${centre.x} ${centre.y} ${centre.z} 3000 3000`;
      const flight = scenario({
        rules,
        top: AT_HOME,
        objects: [{ id: 'me', ai, pos: [2000, 3000, 0], speed: 120 }],
      });
      const [{ target }] = flight.ticks(1).entity('me').annotations.headingErrors;
      return {
        radiusM: distance(target, centre),
        level: Math.abs(altitudeOf(target) - 3000) < 5,
        inXZ: target.y === centre.y,
      };
    },
    { radiusM: near(3000), level: true, inXZ: false },
    { radiusM: near(3000), level: false, inXZ: true },
  ],
  slowTerrainFloor: [
    (rules) =>
      [150, 170].map(
        (speed) =>
          scenario({ rules, objects: [{ id: 'me', ai: 'loiter', pos: [0, 40, 0], speed }] })
            .ticks(1)
            .entity('me').controls.elevator,
      ),
    [near(5300 / 150 / 150, 4), near(5300 / 170 / 170, 4)],
    [near(0.12732, 4), near(5300 / 170 / 170, 4)],
  ],
  gentleCollisions: [
    (rules) => {
      const objects = [
        { lua: IDLE, speed: 100, pos: [0, 3000, 0] },
        { ...TARGET, id: 'wall', pos: [20, 3000, 0] },
      ];
      return 800 - scenario({ rules, objects }).ticks(1).entity('wall').hp;
    },
    near(470, -1),
    near(57, 0),
  ],
  harmlessSlopes: [(rules) => touching(rules, 0, 1).impactMps, 60, near(0)],
  rollingKeepsRotation: [
    (rules) => [1.9, 2].map((sink) => touching(rules, sink, 0.01).pitchRate),
    [0.1, 0.1],
    [0.2, 0.1],
  ],
  gearInTransit: [
    (rules) => rolling(rules, 0.5),
    { slowingG: near(0.55), steering: near(0.35) },
    { slowingG: near(0.285, 3), steering: near(0.175, 3) },
  ],
  fixedTakeoff: [
    (rules) => {
      const flight = scenario({ rules, top: AT_HOME, objects: [{ ...TARGET, pos: [0, 9000, 0] }] });
      scramble(flight.world, 'builtin:airfield', 'starter:tern', 1);
      const elevators = new Set();
      const jet = flight.ticks(1).world.entities[1];
      const waitsOnWheels = jet.controls.gearDown;
      flight.fly(
        120,
        () => (jet.motion.onGround && elevators.add(jet.controls.elevator), jet.motion.heightM > 300),
      );
      return {
        waitsOnWheels,
        climbedOut: jet.motion.heightM > 300,
        onTheRoll: elevators.size > 2 ? 'varies' : [...elevators],
      };
    },
    { waitsOnWheels: true, climbedOut: true, onTheRoll: 'varies' },
    { waitsOnWheels: true, climbedOut: true, onTheRoll: [0, 0.25] },
  ],
  towerOnlyAdvises: [
    (rules) => {
      const objects = [{ id: 'me', lua: `atc.request_landing() ${IDLE}`, pos: [-9000, 1200, 0], speed: 100 }];
      const flight = scenario({ rules, top: AT_HOME, objects }).fly(2);
      return [clearanceOf(flight.world, flight.entity('me')), flight.entity('me').controls.elevator !== 0];
    },
    ['cleared_to_land', true],
    ['cleared_to_land', false],
  ],
  lastingClearances: [
    (rules) => {
      const objects = [
        { ...TARGET, id: 'slow', pos: [-9000, 1000, 0] },
        { ...TARGET, id: 'down', pos: [-20_000, 1000, 0] },
      ];
      const flight = scenario({ rules, top: AT_HOME, objects });
      const { world } = flight;
      const [slow, down] = world.entities;
      declareInbound(world, slow);
      flight.fly(2);
      down.position = world.stage.terrain.groundAt(HOME_POINT);
      declareInbound(world, down);
      const late = clearanceOf(flight.fly(94).world, slow);
      const landed = clearanceOf(world, down);
      requestTakeoff(world, down);
      return [
        flight.eventsOf('clearance').some(({ clearance }) => clearance === 'pattern'),
        late,
        landed,
        clearanceOf(world, down),
      ];
    },
    [true, 'cleared_to_land', 'landed', 'landed'],
    [false, 'cleared_to_land', 'landed', 'hold_short'],
  ],
  teleportUndone: [
    (rules) => {
      const flight = scenario({
        rules,
        objects: [
          { id: 'me', lua: IDLE },
          { ...TARGET, id: 'bare' },
        ],
      });
      for (const index of [0, 1]) runCommand(flight.world, `tp ${index} 0 9000 ${index}00`);
      return ['me', 'bare'].map((name) => flight.ticks(1).gauges(name).altitude > 8000);
    },
    [true, true],
    [false, true],
  ],
  crewIgnoresLoadout: [
    (rules) => {
      const objects = [{ id: 'crewed', type: 'builtin:bomber' }, { id: 'single' }].map((object) => ({
        ...object,
        lua: IDLE,
        loadout: ['~'],
      }));
      const flight = scenario({ rules, objects });
      return objects.map(({ id }) => flight.entity(id).armament.stations[0].weapon !== null);
    },
    [false, false],
    [true, false],
  ],
  nobodyPlayerOwned: [
    (rules) => {
      const files = { 'ai/me.lua': each('print(s.player_owned) return {}') };
      return scenario({ rules, files, objects: [{ id: 'me', player: true }], ai: { me: 'me' } }).ticks(1)
        .printed;
    },
    ['true'],
    ['false'],
  ],
  standardGravity: [
    (rules) => {
      const lua = `local bomber = { pos = { x = 0, y = 1000, z = 0 }, vel = { x = 200, y = 0, z = 0 } }
        for _, case in ipairs{ { 0 }, { 0, { x = 0, y = 0, z = 10 } }, { 2000 } } do
          local at = guidance.ccip(bomber, case[1], case[2])
          print(("%.1f %.1f %.1f %.2f"):format(at.x, at.y, at.z, at.time_s))
        end ${IDLE}`;
      return scenario({ rules, objects: [{ lua }] }).ticks(1).printed;
    },
    ['2348.9 -1.6 0.0 15.13', '2348.9 -1.6 33.9 15.13', '3.3 995.9 0.0 0.02'],
    ['2348.9 -0.6 0.0 15.13', '2348.9 -0.6 33.9 15.13', '3.3 995.9 0.0 0.02'],
  ],
};

// The rule about files is tested with `sortie check` and `sortie export`.
describe.each(RULE_KEYS.filter((rule) => rule !== 'scriptLoading'))('the rule %s', (rule) => {
  it.each(['published', 'game'])('under %s', (rules) => {
    const [measure, published, game] = CASES[rule];
    expect(measure(rules)).toEqual(rules === 'game' ? game : published);
  });
});

describe.each(['published', 'game'])('under %s', (rules) => {
  it("a mission's script reaches the tower", () => {
    const lua = `atc.scramble("builtin:airfield", "builtin:debug-entity") ${IDLE}`;
    expect(scenario({ rules, top: AT_HOME, objects: [{ lua }] }).fly(3).world.entities).toHaveLength(2);
  });

  it('a top level sees only earlier objects, and what it spawns shifts the later ones', () => {
    const lua = `print(get_entity(0) ~= nil, get_entity(2), world.spawn("builtin:static-target", { y = 9e3 }, 0)) ${IDLE}`;
    const flight = scenario({ rules, objects: [TARGET, { lua }, { ...TARGET, id: 'later' }] }).ticks(1);
    expect([flight.printed, flight.entity('later').index]).toEqual([['true\tnil\t2'], 3]);
  });

  it('a hit that takes all hit points leaves no parachute', () => {
    const flight = scenario({ rules, objects: [{ id: 'me', lua: IDLE }] });
    shoot(flight, 'me', 100);
    expect(flight.ticks(2).world.entities).toEqual([]);
  });

  it('a player slot never ejects, and can be left empty without counting as destroyed', () => {
    const objects = [{ id: 'me', type: 'starter:shrike', player: true }, TARGET];
    const top = { triggers: [{ on: 'destroy(me)', do: 'mission_failure' }] };
    const flown = scenario({ rules, objects, top });
    shoot(flown, 'me', 0.9 * flown.entity('me').hp);
    expect(flown.fly(2).report.entities.every(({ alive }) => alive)).toBe(true);
    const empty = scenario({ rules, objects, top, settings: { players: false } }).fly(2).report;
    expect([empty.outcome, empty.entities.length]).toEqual(['incomplete', 1]);
  });

  it('a replay keeps its rule set', () => {
    const { library, spec } = stage({ rules, objects: [{ lua: IDLE }], seconds: 1 });
    const recorder = startFileRecorder(library, spec, 'sortie');
    while (!recorder.run.done) recorder.step();
    expect(openReplay(recorder.finish(), libraryWith()).spec.rules).toBe(rules);
  });
});

describe('an aircraft that NaN has ruined', () => {
  const watcher = each(`local it = get_entity(0)
    print(("%d %d %d"):format(it.pos.y // 1000, #nearby_entities(0, 0, 9e3), #detected_contacts())) return { trigger = tick > 100 }`);
  const fly = (controls) => {
    const objects = [
      {
        id: 'me',
        side: 'red',
        pos: [300, 3500, 0],
        lua: each(`if tick == 120 then print(s.pos.x ~= s.pos.x) end return tick > 59 and ${controls} or {}`),
      },
      { id: 'other', pos: [0, 3500, 0], lua: watcher },
    ];
    return scenario({
      rules: 'game',
      objects,
      top: { triggers: [{ on: 'destroy(me)', do: 'mission_failure' }] },
    }).fly(4);
  };

  it.each(['elevator', 'aileron', 'rudder', 'throttle'])(
    'by its %s lives on, unseen, and harms no other script',
    (field) => {
      const flight = fly(`{ ${field} = 0/0 }`);
      expect(flight.printed).toContain('true');
      expect(flight.printed.at(-1)).toBe('3 1 0');
      expect(flight.report).toMatchObject({
        outcome: 'incomplete',
        errors: [],
        entities: [{ alive: true, hp: 100 }, {}],
      });
      expect(kinds(flight).filter((kind) => kind.startsWith('bad'))).toEqual([
        'bad-control unclamped-controls',
      ]);
      expect(Object.values(flight.entity('me').position).every(Number.isFinite)).toBe(true);
    },
  );

  it.each(['{ speedbrake = 0/0 }', '{ throttle = tick < 61 and 0/0 or 1, afterburner = true }'])(
    'is not made so by %s',
    (controls) => {
      const objects = [{ id: 'me', type: 'starter:shrike', lua: each(`return ${controls}`) }];
      expect(scenario({ rules: 'game', objects }).fly(2).entity('me').ruined).toBe(false);
    },
  );
});

describe('the rule set of a run', () => {
  const pack = (id, more = '') =>
    loadPack(
      filesFrom({
        'manifest.toml': `[mod]\nname = "P"\nid = "${id}"\nversion = "1"\nengine-api = "1"\npriority = 1\n${more}`,
      }),
    );
  const packs = {
    alone: pack('alone'),
    child: pack('child', 'depends = ["starter"]'),
    grandchild: pack('grandchild', 'depends = ["Child"]'),
    fork: pack('fork', 'namespace = "starter"'),
    asks: pack('asks', 'depends = ["starter"]\n[sortie]\nrules = "game"'),
    declines: pack('declines', '[sortie]\nrules = "published"'),
  };

  it("is its pack's", () => {
    const library = libraryWith(...Object.values(packs));
    expect(
      library.packs
        .filter((each) => defaultRuleSet(library, each) === 'game')
        .map(({ id }) => id)
        .sort(),
    ).toEqual(['alone', 'asks']);
  });

  it.each([
    [{}, 'published'],
    [{ strict: true }, 'game'],
    [{ strict: true, rules: 'published' }, 'published'],
    [{ rules: 'game' }, 'game'],
  ])('with %o is %s', (asked, expected) => {
    expect(Run.start(libraryWith(), runSpec('duel', asked)).status().rules).toBe(expected);
  });
});
