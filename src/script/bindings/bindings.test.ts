// Every function of the description has a case here: the Lua that calls it, and what must come of it.
import { describe, expect, it } from 'vitest';
import { scenario } from '../../../test/scenario';
import { inTier, TIERS } from '../../../test/lua/tiers';
import { MODULES, RECORDS } from '../api';

const PRELUDE = `local function v(x, y, z, w) return { x = x, y = y, z = z, w = w } end
local O, I, P, B = v(0, 1000, 0), v(0, 0, 0, 1), v(0, 0, 0.087156, 0.996195), v(0.258819, 0, 0, 0.965926)
local H, QE = v(-4658871, -2602067, -2172082), v(0.2429, -0.752282, 0.381249, 0.479292)
local function wait(ticks) for _ = 1, ticks do coroutine.yield{ throttle = 1 } end end
local function show(...) local all = table.pack(...) for i = 1, all.n do
  all[i] = math.type(all[i]) == "float" and string.format("%.4g", all[i]) or tostring(all[i]) end print(table.concat(all, " ")) end`;

const ZONE = { id: 'ring', type: 'circle', owner: 'red', center: [0, 0, 0], radius: 5000 };

/** Runs `body` in the `ai_main` of a blue aircraft, with a red one 3 km ahead and a red zone around both. */
function fly(body, { ticks = 1, me = {}, red = {}, ...scene } = {}) {
  const objects = [
    { id: 'me', lua: `${PRELUDE}\nfunction ai_main(state)\n${body}\nwait(1e9 // 1) end`, ...me },
    { id: 'bandit', side: 'red', pos: [3000, 3000, 0], ai: 'pursuit 0', ...red },
  ];
  const files = {
    'ai/pair.lua': 'runs = (runs or 0) + 1 return runs, ...',
    'ai/briefed.lua': 'print(sortie.briefing()[1]) function compute_control() return {} end',
    'ai/idle.lua': 'function compute_control() return {} end',
    'ai/shooter.lua': 'function compute_control(_, tick) return { trigger = true, release = tick == 40 } end',
    'data/rules.toml': '[[row]]\nn = 2\nx = 0.5',
    'data/broken.toml': 'n =',
    'entities/mine.toml':
      '[entity]\nid = "test:mine"\nname = "Mine"\ncategory = "structure"\nmax_hp = 1\ncollision_radius_m = 40\nai_avoid = true',
  };
  return scenario({ objects, files, top: { airspace_zones: [ZONE] }, ...scene }).ticks(ticks);
}

const shown = (flight) => flight.entity('me').annotations;
const ATC_OFF = { settings: { atc: false } };
const SAM = { ticks: 301, red: { type: 'builtin:sam-site', pos: [6000, 0, 0], heading: 270, ai: 'sam' } };
const FIELD = '"builtin:airfield"';

/** Blue ships a kilometre apart in space; `me` and `red` replace keys of the first and the second. */
const inSpace = (me, red = {}, ticks = 1) => {
  const ship = { type: 'fleet:lancet', speed: 0 };
  const other = { ...ship, side: 'blue', pos: [1000, 400_000, 0], ai: 'lua idle', ...red };
  return {
    ticks,
    me: { ...ship, pos: [0, 400_000, 0], ...me },
    red: other,
    top: { space: true, anchor: 'home' },
  };
};
const PARKED = [{ bay: 'bandit' }, { type: 'fleet:haven' }];
const SHOT_AT = { side: 'red', heading: 270, pos: [500, 400_000, 0], ai: 'lua shooter' };

/** By function: [Lua, what it prints or a check of the flight, the scene]. */
const CASES = {
  'sortie.craft': [
    [
      'local c = sortie.craft(1) show(c.role, c.spacecraft, c.radius, c.max_speed, sortie.craft(9))',
      'aircraft false 8 nil nil',
    ],
    [
      'local c = sortie.craft(1) show(c.role, c.big, c.has_bay, c.length, c.max_speed)',
      'carrier true true 420 14',
      inSpace(...PARKED),
    ],
  ],
  'sortie.scan': [
    [
      'local s = sortie.scan() show(s.hull, s.ammo, s.shields.rear, s.in_bay, s.docked_to)',
      '0.5 0.25 1 1 nil',
      inSpace({ hull: 0.5, ammo: 0.25, bay: 'bandit' }, PARKED[1]),
    ],
    ['wait(60) show(sortie.scan(1))', 'nil', inSpace({}, { side: 'red', type: 'fleet:wraith' }, 61)],
    ['wait(60) show(sortie.scan(1).faction)', '2', inSpace({}, { side: 'red' }, 61)],
  ],
  'sortie.subsystems': [
    [
      'for _, s in ipairs(sortie.subsystems(1)) do show(s.name, s.health) end',
      ['engine 1', 'turret:dorsal 1'],
      inSpace({}, { type: 'fleet:drover' }),
    ],
  ],
  'sortie.link_guns': [
    [
      `for _, linked in ipairs({ false, true }) do sortie.link_guns(linked) coroutine.yield({ trigger = true }) wait(12) end
      local stores = sortie.stores() show(stores[1].rounds, stores[#stores].rounds)`,
      '598 599',
      inSpace({ loadout: ['fleet:laser', '-', '-', 'fleet:laser'] }, {}, 30),
    ],
  ],
  'sortie.inbound': [
    [
      `wait(90) show(#sortie.inbound(1), #sortie.inbound(9)) coroutine.yield({ weapon_station = 1, release = true }) wait(5)
      local shot = sortie.inbound(1)[1] show(shot.weapon, shot.damage, shot.target)`,
      ['0 0', 'fleet:needle 60 1'],
      inSpace({}, { side: 'red' }, 100),
    ],
  ],
  'sortie.last_hit': [
    [
      'show(sortie.last_hit()) wait(30) local h = sortie.last_hit() show(h.by, h.cause, h.age < 0.2)',
      ['nil', '1 gun true'],
      inSpace({}, SHOT_AT, 31),
    ],
  ],
  'sortie.last_collision': [
    [
      'show(sortie.last_collision()) wait(120) local c = sortie.last_collision() show(c.with, math.abs(c.away.x ^ 2 + c.away.y ^ 2 + c.away.z ^ 2 - 1) < 1e-9)',
      ['nil', '1 true'],
      inSpace({}, { pos: [40, 400_000, 0] }, 121),
    ],
  ],
  'sortie.shots': [
    [
      'wait(90) local s = sortie.shots()[1] show(s.type, s.faction, s.by, s.target, #sortie.shots(10))',
      'bomb 2 1 0 0',
      inSpace({}, { ...SHOT_AT, type: 'fleet:maul' }, 91),
    ],
  ],
  'sortie.blasts': [
    [
      'show(#sortie.blasts()) wait(180) local b = sortie.blasts()[1] show(b.kind, b.idx, b.radius > 119, b.seconds < 6)',
      ['0', 'bomb 2 true true'],
      inSpace({}, { ...SHOT_AT, type: 'fleet:maul' }, 181),
    ],
  ],
  'sortie.balance_shields': [
    [
      'wait(60) local rear = sortie.scan().shields.rear sortie.balance_shields() show(rear, sortie.scan().shields.rear < 0.95)',
      '1 true',
      inSpace({}, SHOT_AT, 61),
    ],
  ],
  'sortie.ports': [
    [
      'local p = sortie.ports(1)[1] show(p.id, p.normal.y, p.partner, p.mated_pos.y, p.mated_quat.w)',
      'dorsal 1 0 6.5 1',
      inSpace({ type: 'fleet:tender', docked: 'bandit' }),
    ],
  ],
  'sortie.latch': [
    [
      'show(sortie.latch(1)) sortie.unlatch() show(sortie.latch(1, "aft")) show(sortie.latch(1))',
      ['false me is already docked', 'false bandit has no free port "aft"', 'true nil'],
      inSpace({ type: 'fleet:tender', docked: 'bandit' }),
    ],
  ],
  'sortie.unlatch': [
    [
      'show(sortie.unlatch(), sortie.unlatch())',
      'true false',
      inSpace({}, { type: 'fleet:tender', docked: 'me' }),
    ],
  ],
  'sortie.bays': [
    [
      'local b = sortie.bays(1)[1] show(b.id, #b.path, b.radius, b.open, #sortie.bays())',
      'launch 4 14 0 0',
      inSpace(...PARKED),
    ],
  ],
  'sortie.open_bay': [
    [
      'show(sortie.open_bay(1), sortie.open_bay(1, "side")) wait(90) show(sortie.bays(1)[1].open)',
      ['true false', '0.5'],
      inSpace(...PARKED, 91),
    ],
  ],
  'sortie.leave_bay': [
    [
      'show(sortie.leave_bay()) for _ = 1, 2 do sortie.open_bay(1) wait(100) end show(sortie.leave_bay())',
      ['false', 'true'],
      inSpace(...PARKED, 201),
    ],
  ],
  'sortie.enter_bay': [
    ['show(sortie.enter_bay(1))', 'false', inSpace({}, PARKED[1])],
    [
      'sortie.enter_bay(1)',
      (flight) => expect(flight.entity('me').death.cause).toBe('departed'),
      inSpace(...PARKED),
    ],
  ],
  'sortie.warp_out': [
    ['show(sortie.warp_out())', 'false'],
    [
      'sortie.warp_out()',
      (flight) => expect(flight.entity('me').death.cause).toBe('departed'),
      inSpace({}, {}, 181),
    ],
  ],
  'sortie.self_destruct': [
    [
      'sortie.self_destruct()',
      (flight) => expect(flight.entity('me').death).toMatchObject({ cause: 'blast', by: null }),
    ],
  ],
  detected_contacts: [
    [
      'wait(200) local c = detected_contacts()[1] show(c.idx, c.state, c.age_s, c.reacted, c.faction, c.sensor_types[1], c.category, c.pos.x > 2900)',
      '1 detected 0 true 2 visual air_vehicle true',
      { ticks: 201 },
    ],
  ],
  nearby_entities: [
    [
      'show(#nearby_entities(9999, 9999, 0), #nearby_entities(10001, 0, 0), nearby_entities(0, 0, 1)[2].pos.x)',
      '2 0 3000',
    ],
  ],
  get_entity: [
    ['show(get_entity(1).faction, get_entity(1).vel.x, get_entity(9), get_entity(-1))', '2 0 nil nil'],
    ['show(pcall(get_entity, 0.5))', /false .*no integer representation/],
  ],
  require: [
    ['require("pair") show(require("pair"))', '2'],
    [
      'for _, name in ipairs{ "a/b", "a\\\\b", "..", "absent" } do show((pcall(require, name))) end',
      Array(4).fill('false'),
    ],
  ],
  rumble: [
    [
      'rumble(2, -1, 60000)',
      (f) =>
        expect(f.eventsOf('rumble')).toMatchObject([
          { motors: 'main', first: 1, second: 0, durationMs: 5000 },
        ]),
    ],
  ],
  rumble_triggers: [
    [
      'rumble_triggers(0.25, 0.5, 10.9)',
      (f) =>
        expect(f.eventsOf('rumble')).toMatchObject([
          { motors: 'triggers', first: 0.25, second: 0.5, durationMs: 10 },
        ]),
    ],
  ],
  stop_rumble: [['stop_rumble()', (f) => expect(f.eventsOf('rumble')).toMatchObject([{ motors: 'stop' }])]],

  'guidance.body_forward': [['local f = guidance.body_forward(QE) show(f.x, f.z)', '-0.4226 0.9063']],
  'guidance.altitude': [
    ['show(guidance.altitude{ x = 100000 }, guidance.altitude(v(3, 0, 0), 4))', '784.8 1'],
  ],
  'guidance.geodetic': [['local g = guidance.geodetic(H) show(g.lat, g.lon, g.alt)', '36.25 -115 3000']],
  'guidance.ground_elevation': [['show(guidance.ground_elevation())', '569.6', { top: { anchor: 'home' } }]],
  'guidance.pitch_of': [['show(guidance.pitch_of(I, H))', '-0.8197']],
  'guidance.heading_error': [
    ['show(guidance.heading_error(I, O, v(1000, 1000, 1000)))', '0.7854'],
    [
      'guidance.heading_error(I, O, v(0, 0, -500))',
      (f) => expect(shown(f).headingErrors).toMatchObject([{ error: -Math.PI / 2, target: { z: -500 } }]),
    ],
  ],
  'guidance.pitch_error_from_alt': [['show(guidance.pitch_error_from_alt(P, O, 1000))', '0.3495']],
  'guidance.elevator_from_pitch_error': [
    ['print(guidance.elevator_from_pitch_error(0.5))', String(Math.fround(1 / Math.PI))],
  ],
  'guidance.bank_to_turn_aileron': [['show(guidance.bank_to_turn_aileron("0.5"))', '0.3183']],
  'guidance.turn_aileron': [
    ['show(guidance.turn_aileron(B, O, 1), guidance.turn_aileron(B, O, 1, nil, 1.396))', '0.1664 0.5554'],
  ],
  'guidance.coordinated_rudder': [['show(guidance.coordinated_rudder(0.5))', '0.15']],
  'guidance.sideslip': [['show(guidance.sideslip(I, v(200, 0, 20)))', '0.09967']],
  'guidance.rudder_to_coordinate': [['show(guidance.rudder_to_coordinate(0.1))', '0.2']],
  'guidance.elevator_for_altitude_hold': [
    [
      'local hold = guidance.elevator_for_altitude_hold show(hold(I, O, v(200), 2000), hold(I, O, v(200), 2000, nil, 0.4, 0.05))',
      '0.1273 0.2146',
    ],
  ],
  'guidance.bank_limit_for_speed': [
    ['show(guidance.bank_limit_for_speed(80, 1.396), guidance.bank_limit_for_speed(250, 1.396))', '0 1.396'],
  ],
  'guidance.ccip': [
    [
      'local p = guidance.ccip({ pos = O, vel = v(200), quat = I }, 0) show(p.x > 2000, guidance.altitude(p) <= 0, guidance.ccip(state, -1e6))',
      'true true nil',
    ],
  ],

  'world.spawn': [
    [
      'local i = world.spawn("builtin:debug-entity", O, 180, "red") local e = get_entity(i) show(i, e.faction, guidance.body_forward(e.quat).z)',
      '2 2 1',
    ],
    [
      'show(get_entity(world.spawn("builtin:aaa", O, 0, "green")).faction, world.spawn("absent", O, 0), world.spawn("builtin:aaa", v(0 / 0), 0))',
      '0 -1 -1',
    ],
  ],
  'world.despawn': [
    [
      'world.despawn(7) world.despawn(1)',
      (f) => expect(f.entity('bandit').death).toEqual({ tick: 0, cause: 'removed', by: null }),
    ],
  ],
  'world.set_relationship': [
    [
      'world.set_relationship("red", "blue", "friendly") world.set_relationship("red", "blue", "odd") world.set_relationship("red", "green", "hostile") wait(2) show(world.get_zone_stage(0, "ring"))',
      'in_zone',
      { ticks: 3 },
    ],
  ],
  'world.set_music_state': [
    [
      'world.set_music_state("combat") world.set_music_state("polka")',
      (f) => expect(f.world.progress.music).toBe('combat'),
    ],
  ],
  'world.set_alert_level': [
    [
      'world.set_alert_level("red", "conflict") world.set_alert_level("red", "odd") world.set_alert_level("green", "elevated") show(world.get_alert_level("red"))',
      'conflict',
    ],
  ],
  'world.get_alert_level': [
    ['show(world.get_alert_level("blue"), world.get_alert_level("green"))', 'peacetime peacetime'],
  ],
  'world.get_zone_stage': [
    [
      'wait(1) show(world.get_zone_stage(0, "ring"), world.get_zone_stage(9, "ring"), world.get_zone_stage(0, "absent"))',
      'hostile clean clean',
      { ticks: 2 },
    ],
  ],
  'world.is_in_zone': [
    [
      'wait(1) show(world.is_in_zone(0, "ring"), world.is_in_zone(1, "ring"), world.is_in_zone(0, "absent"))',
      'true false false',
      { ticks: 2 },
    ],
  ],
  'world.mission_success': [
    ['world.mission_success() world.mission_failure()', (f) => expect(f.report.outcome).toBe('success')],
  ],
  'world.mission_failure': [['world.mission_failure()', (f) => expect(f.report.outcome).toBe('failure')]],
  'world.score_objective': [
    [
      'world.score_objective(1) world.score_objective(1, 2) world.score_objective(-1) world.score_objective(9)',
      (f) => expect(f.world.sides.map(({ score }) => score)).toEqual([0, 3, 0]),
    ],
  ],
  'world.get_elapsed_time': [['show(world.get_elapsed_time() == 1 / 60)', 'true']],
  'world.timer': [
    [
      'world.timer(0, function() show(pcall(coroutine.yield)) end) show("set")',
      ['set', expect.stringMatching(/^false/)],
      { ticks: 2 },
    ],
  ],
  'world.on_trigger': [
    [
      'local n = 0 world.on_trigger(function() n = n + 1 return n == 3 end, function() show(n) end)',
      '3',
      { ticks: 9 },
    ],
  ],

  'atc.clearance': [
    ['show(atc.clearance())', 'none'],
    ['atc.inbound() show(atc.clearance())', 'none', ATC_OFF],
  ],
  'atc.request_takeoff': [
    [
      'show(atc.request_takeoff("absent"), atc.clearance(), atc.request_takeoff(), atc.clearance())',
      'true none true hold_short',
    ],
    ['show(atc.request_takeoff())', 'false', ATC_OFF],
  ],
  'atc.request_landing': [
    [
      `show(atc.request_landing("absent"), atc.clearance(), atc.request_landing(${FIELD}), atc.clearance())`,
      'true none true pattern',
    ],
    ['show(atc.request_landing())', 'false', ATC_OFF],
  ],
  'atc.inbound': [
    [
      'show(atc.inbound("absent"), atc.clearance(), atc.inbound(), atc.clearance())',
      'true none true inbound',
    ],
    ['show(atc.inbound())', 'false', ATC_OFF],
  ],
  'atc.scramble': [
    [
      `show(atc.scramble("absent", "builtin:bomber"), atc.scramble(${FIELD}, "builtin:bomber", 0), atc.scramble(${FIELD}, "builtin:bomber", 2)) wait(1) show(#nearby_entities(0, 0, 1e7))`,
      ['false false true', '4'],
      { ticks: 2 },
    ],
    [`show(atc.scramble(${FIELD}, "builtin:bomber"))`, 'false', ATC_OFF],
  ],
  'atc.hold': [
    [
      `show(atc.hold("absent", true), atc.hold(${FIELD}, true)) atc.request_takeoff(${FIELD}) wait(70) show(atc.clearance())`,
      ['true true', 'hold_short'],
      { ticks: 71 },
    ],
    [`show(atc.hold(${FIELD}, true))`, 'false', ATC_OFF],
  ],

  'sortie.plot': [
    [
      'sortie.plot("a", 1) sortie.plot("a", 2)',
      (f) => expect([shown(f).plots, shown(f.ticks(1)).plots]).toEqual([[{ name: 'a', value: 2 }], []]),
    ],
  ],
  'sortie.line': [
    [
      'sortie.line(O, H, "#00ff80")',
      (f) =>
        expect(shown(f).shapes).toMatchObject([
          { kind: 'line', at: { y: 1000 }, to: { x: -4658871 }, colour: 0x00ff80 },
        ]),
    ],
  ],
  'sortie.point': [
    [
      'for _ = 1, 1500 do sortie.point(O) end',
      (f) => expect([shown(f).shapes.length, f.report.log.length]).toEqual([1000, 1]),
    ],
    ['show(pcall(sortie.point, O, "constructor"))', /false .*#rrggbb/],
  ],
  'sortie.label': [
    ['sortie.label(O, ("x"):rep(999), "red")', (f) => expect(shown(f).shapes[0].text).toHaveLength(120)],
  ],
  'sortie.weights': [
    [
      'sortie.weights{ patrol = 2, attack = 5 }',
      (f) =>
        expect(shown(f).weights).toMatchObject([
          { name: 'attack', active: true },
          { name: 'patrol', active: false },
        ]),
    ],
    [
      'sortie.weights{ a = 1 } sortie.weights({ { name = "a", weight = 3 }, { name = "b", weight = 2, parts = { base = 2 }, source = wait } }, "b")',
      (f) =>
        expect(f.eventsOf('switch')[1]).toMatchObject({
          from: 'a',
          to: 'b',
          reason: 'b scored 2 (base 2) against 3 for a',
          source: { line: 4 },
        }),
    ],
  ],
  'sortie.mode': [
    [
      'sortie.mode("chase", "attack", "ordered") sortie.mode("chase", "attack", "again")',
      (f) =>
        expect(f.eventsOf('switch')).toMatchObject([{ what: 'mode', to: 'chase/attack', reason: 'ordered' }]),
    ],
  ],
  'sortie.board': [
    [
      'sortie.board("Score", { { "side", 1 } }) sortie.board("Gone", {}) sortie.board("Gone")',
      (f) => expect(shown(f).boards).toEqual([{ title: 'Score', rows: [['side', '1']] }]),
    ],
  ],
  'sortie.param': [
    [
      'for _, name in ipairs{ "a", "b", "c", "d" } do show(sortie.param(name, 1, 0, 5)) end',
      ['1', '2', '3', '5'],
      { params: { b: 2, c: 4, 'me/c': 3, d: 9 } },
    ],
  ],
  'sortie.index': [['show(sortie.index())', '0']],
  'sortie.name': [['show(sortie.name(), sortie.name(1), sortie.name(5))', 'me bandit nil']],
  'sortie.stores': [
    [
      'local all = sortie.stores() show(#all, all[1].station, all[1].weapon, all[1].type, all[1].rounds, all[2].selected)',
      '8 0 builtin:cannon gun 640 true',
    ],
  ],
  'sortie.envelope': [
    [
      'local e = sortie.envelope(3) show(e.guidance, e.min_range, e.max_range, math.deg(e.half_angle), e.needs_lock, sortie.envelope(9))',
      'semi-active-radar 900 1.5e+04 15 true nil',
    ],
  ],
  'sortie.decoys': [['show(sortie.decoys())', /^\d+ \d+$/]],
  'sortie.radar_warnings': [
    [
      'wait(300) local w = sortie.radar_warnings()[1] show(w.idx, w.level, w.faction, w.pos.x)',
      '1 launch 2 6000',
      SAM,
    ],
  ],
  'sortie.missile_warnings': [
    ['wait(300) show(sortie.missile_warnings()[1].guidance)', 'semi-active-radar', SAM],
  ],
  'sortie.marker': [
    [
      'sortie.marker("a", { pos = O, idx = 1, flag = true, faction = 2 }) sortie.marker("b", { pos = O }) sortie.marker("b")',
      (f) =>
        expect(shown(f).markers).toMatchObject([
          { text: 'a', rider: 1, flag: true, faction: 2, heightM: 1000 },
        ]),
    ],
  ],
  'sortie.elevation': [
    ['show(sortie.elevation(O), pcall(sortie.elevation, v(0/0)))', /^0 false .*out of range/],
  ],
  'sortie.path': [
    ['show(sortie.path(O, O))', 'nil 0'],
    [
      'local path, seen = sortie.path(v(-1000, 0, 0), v(1000, 0, 0), 90, { { pos = O } }) show(#path, guidance.altitude(path[5]), seen)',
      '5 90 2000',
      { top: { navigation: { center: [0, 0, 0], size: 4000 } } },
    ],
  ],
  'sortie.hazards': [
    ['wait(200) show(#sortie.hazards())', '0', { ticks: 201 }],
    [
      'wait(200) show(sortie.hazards()[1].radius)',
      '40',
      { ticks: 201, red: { type: 'test:mine', ai: undefined } },
    ],
  ],
  'sortie.say': [
    [
      'sortie.say("Tally")',
      (f) => expect(f.eventsOf('radio')).toMatchObject([{ speaker: 'me', text: 'Tally' }]),
    ],
  ],
  'sortie.send': [
    [
      'show(sortie.send("a"), sortie.send("a", 1, "red"), sortie.send("a", 1, "green"), sortie.send("a", 1, 9))',
      'true true false false',
    ],
    ['show(pcall(sortie.send, "a", { print }))', /a function cannot be copied/],
    ['local t = {} t.t = t show(pcall(sortie.send, "a", t))', /holds itself/],
    ['show(pcall(sortie.send, "a", ("x"):rep(1e5 // 1)))', /more than 4,000/],
  ],
  'sortie.receive': [
    [
      'sortie.send("a", { 1, n = 2.5 }, 0) show(#sortie.receive()) wait(1) local m = sortie.receive()[1] show(m.topic, m.data[1], m.data.n, m.name, #sortie.receive())',
      ['0', 'a 1 2.5 me 0'],
      { ticks: 2 },
    ],
  ],
  'sortie.mission': [
    [
      'local m = sortie.mission() local o = m.objects[2] show(m.sides[2], o.id, o.idx, o.faction, o.ai, m.data.limit[1])',
      'red bandit 1 2 pursuit 0 3',
      { top: { data: { limit: [3] } } },
    ],
  ],
  'sortie.data': [
    ['local row = sortie.data("rules").row[1] show(math.type(row.n), row.x)', 'integer 0.5'],
    ['show(pcall(sortie.data, "rule"))', /no data\/rule.toml.*"rules"/],
    ['show(pcall(sortie.data, "broken"))', /data\/broken.toml:1: Not valid TOML/],
  ],
  'sortie.place': [
    ['show(guidance.geodetic(sortie.place(0, 50, 0)).lat)', '10', { top: { anchor: { lat: 10, lon: 20 } } }],
  ],
  'sortie.spawn': [
    [
      'for _ = 1, 2 do show(sortie.name(sortie.spawn{ type = "builtin:debug-entity", pos = O, name = "Vex", ai = "lua briefed", briefing = { 7 } })) end',
      ['7', 'Vex', '7', 'Vex#3'],
    ],
    ['show(sortie.spawn{ type = "nothing", pos = O })', 'nil'],
    ['show(pcall(sortie.spawn, { type = "nothing" }))', /'pos' must be a position/],
  ],
  'sortie.controller': [['show(sortie.controller(), sortie.controller(9))', 'lua me nil']],
  'sortie.set_controller': [
    [
      'show(sortie.set_controller(1, "lua briefed", { 8 }), sortie.set_controller(1, "nonsense"), sortie.controller(1))',
      ['8', 'true false lua briefed'],
    ],
  ],
  'sortie.briefing': [['show(sortie.briefing())', 'nil']],
  'sortie.deaths': [
    [
      'world.despawn(1) wait(1) local d = sortie.deaths()[1] show(d.name, d.cause, d.by, #sortie.deaths())',
      'bandit removed nil 0',
      { ticks: 2 },
    ],
  ],
  'sortie.heal': [
    [
      'repeat state = coroutine.yield{} until state.hp < state.max_hp sortie.heal(0, 1) show(get_entity(0).hp - state.hp, sortie.heal(0), get_entity(0).hp == state.max_hp)',
      '1 true true',
      {
        ticks: 30,
        red: {
          pos: [-300, 3000, 0],
          heading: 0,
          lua: 'function compute_control(_, t) return { trigger = t < 3 } end',
          ai: 'lua bandit',
        },
      },
    ],
  ],
  'sortie.rearm': [
    [
      'local full = sortie.stores()[1].rounds coroutine.yield{ trigger = true } show(full - sortie.stores()[1].rounds, sortie.rearm(0), full - sortie.stores()[1].rounds)',
      '1 true 0',
      { ticks: 2 },
    ],
  ],
  'sortie.set_score': [
    [
      'world.score_objective(2, 5) sortie.set_score("red", -2)',
      (flight) => expect(flight.world.sides[2].score).toBe(-2),
    ],
  ],
  'sortie.declare_winner': [
    [
      'show(pcall(sortie.declare_winner, "pink")) show(pcall(sortie.declare_winner, "red", { red = 0/0 }))',
      [expect.stringContaining("no side 'pink'"), expect.stringContaining('must be a finite number')],
    ],
  ],
  'sortie.refuel': [
    [
      'wait(60) show(get_entity(0).fuel_pct < 100, sortie.refuel(0), get_entity(0).fuel_pct, sortie.refuel(9))',
      'true true 100 false',
      { ticks: 61, me: { type: 'starter:shrike' } },
    ],
  ],
};

const FUNCTIONS = MODULES.flatMap((module) =>
  Object.entries(module.functions).map(([name, description]) => [
    module.name ? `${module.name}.${name}` : name,
    description,
  ]),
);

describe.each(FUNCTIONS)('%s', (name, { doc, parameters, returns }) => {
  it('is documented, and does what its description says', () => {
    expect([doc, ...[...parameters, ...returns].map((each) => each.doc)]).not.toContain('');
    expect(CASES[name]?.length, 'it needs a case').toBeGreaterThan(0);
    for (const [body, expected, scene] of CASES[name]) {
      expect(body).toContain(name);
      const flight = fly(body, scene);
      expect(flight.report.errors).toEqual([]);
      if (typeof expected === 'function') expected(flight);
      else
        expect(flight.printed).toEqual(
          expected instanceof RegExp ? [expect.stringMatching(expected)] : [expected].flat(),
        );
    }
  });

  const first = parameters[0];
  if (!first || ['boolean', 'any'].includes(first.type)) return;
  it('refuses an argument of the wrong type', () => {
    expect(fly(`show(pcall(${name}, true))`).printed).toEqual([
      expect.stringMatching(/^false .*bad argument #1/),
    ]);
  });
});

it.each([
  ['State', 'state'],
  ['Contact', 'detected_contacts()[1]'],
  ['Nearby', 'nearby_entities(0, 0, 1)[1]'],
  ['Geodetic', 'guidance.geodetic(O)'],
  ['Store', 'sortie.stores()[1]'],
  ['Envelope', 'sortie.envelope(1)'],
])('a %s has exactly the fields described', (record, expression) => {
  const { printed } = fly(`wait(200) for key in pairs(${expression}) do print(key) end`, { ticks: 201 });
  expect(printed.sort()).toEqual(Object.keys(RECORDS[record].fields).sort());
});

it('gives compiled code the answers and the charges of each guidance function that it calls directly', () => {
  const body = `local g, s = guidance, state
    local function all(n)
      local ahead, near = g.body_forward(s.quat), v(n, '2', 3.5)
      return ahead.x + g.altitude(s.pos) + g.altitude(near, 6e6) + g.ground_elevation() + g.pitch_of(QE, H)
        + g.heading_error(s.quat, s.pos, near) + g.elevator_from_pitch_error(n / 99) + g.sideslip(QE, s.vel)
        + g.turn_aileron(QE, H, n / 99) + g.turn_aileron(QE, H, 1, 6e6, n / 9) + g.rudder_to_coordinate(n / 99)
        + g.bank_limit_for_speed(20 * n, 1)
    end
    for n = 1, 9 do print(('%a'):format(all(n))) end`;
  const [interpreted, compiled] = [TIERS.interpreted, TIERS.warmed].map((tier) =>
    inTier(tier, () => {
      const flight = fly(body);
      const { instructions, globalState } = flight.entity('me').controller.lua;
      return [flight.printed, instructions, globalState.reserve, shown(flight).headingErrors];
    }),
  );
  expect(interpreted[0]).toHaveLength(9);
  expect(compiled).toEqual(interpreted);
});
