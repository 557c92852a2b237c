import { expect, test } from 'vitest';
import { applyEdit, editing, pilot, textAt } from '../../../../test/language';
import { RULES } from './lint';

function problemsOf(source: string, others?: Record<string, string>) {
  const { service, file } = editing(source, others);
  return service.lint(file);
}

/** `severity rule: the text underlined`. */
function findings(source: string, others?: Record<string, string>) {
  return problemsOf(source, others).map((each) => `${each.severity} ${each.rule}: ${textAt(source, each)}`);
}

const CONTACTS = 'for _, c in ipairs(detected_contacts()) do';

/** A script, its one finding, and some of the text after its quick fix. */
const MISTAKES: [string, string, string?][] = [
  [pilot('if tick != 1 then print(1) end'), 'error syntax: !', 'tick ~= 1'],
  [pilot('tick += 1'), 'error syntax: +', 'tick = tick + 1'],
  [pilot('if tick = 1 then print(1) end'), 'error syntax: =', 'tick == 1'],
  [pilot('local global = 1'), 'error syntax: global'],
  [pilot('for i = 1, 2 do i = i + 1 end'), 'error syntax: i'],
  [
    'function compute_controls() return {} end',
    'error entry-point: compute_controls',
    'function compute_control(',
  ],
  ['local function ai_main() end', 'error entry-point: ai_main', 'function ai_main'],
  ['print(1)', 'warning entry-point: print(1)'],
  [pilot('', 'function ai_main() end'), 'warning entry-point: compute_control'],
  [pilot('', "require('instrutor')"), "error missing-module: 'instrutor'", 'require("instructor")'],
  [pilot('print(guidence.altitude(state.pos))'), 'error undefined-name: guidence', 'guidance.altitude'],
  [pilot('print(altitude(state.pos))'), 'error undefined-name: altitude', 'guidance.altitude'],
  [pilot('local target = 1 print(target, targt)'), 'warning undefined-name: targt', 'target, target'],
  [pilot('print(unpack({}))'), 'error undefined-name: unpack', 'table.unpack'],
  [pilot('if DEBUG then print(DEBUG.level) end'), 'note undefined-name: DEBUG'],
  [pilot('if state.ammo then print(state.ammo + 1) end'), 'warning unknown-field: ammo'],
  [pilot('print(os.time())'), 'error undefined-name: os'],
  [pilot('print(state.helth, 1)'), 'warning unknown-field: helth'],
  [pilot('print(state.poss.x)'), 'warning unknown-field: poss', 'state.pos.x'],
  [pilot('print(guidance.altitud(state.pos))'), 'error unknown-field: altitud', 'guidance.altitude('],
  [pilot('print(math.atan2(1, 2))'), 'error unknown-field: atan2', 'math.atan('],
  [pilot(`local best ${CONTACTS} best = c end print(best.age)`), 'warning unknown-field: age'],
  [
    pilot('instructor.saay()', "local instructor = require('instructor')"),
    'warning unknown-field: saay',
    '.say(',
  ],
  [
    'function ai_main() while true do local s = coroutine.yield() print(s.hpp) end end',
    'warning unknown-field: hpp',
  ],
  [pilot(`${CONTACTS} print(c.state == "lockd") end`), 'warning unknown-choice: "lockd"', '"locked"'],
  [pilot('world.set_music_state("battle")'), 'warning unknown-choice: "battle"'],
  [
    pilot('print(guidance.pitch_error_from_alt(state.quat, 250))'),
    'error argument-count: guidance.pitch_error_from_alt(state.quat, 250)',
    '(state.quat, state.pos, 250)',
  ],
  [pilot('print(alt())', 'local alt = guidance.altitude'), 'error argument-count: alt()'],
  [pilot('f(1, 2)', 'local function f(a) print(a) end'), 'warning argument-count: f(1, 2)'],
  [
    pilot('T.go()', 'local T = {} function T:go() print(self) end'),
    'warning argument-count: T.go()',
    'T:go()',
  ],
  [pilot('world.score_objective("blue")'), 'warning argument-type: "blue"'],
  [pilot('print(guidance.altitude(state))'), 'warning argument-type: state'],
  [
    pilot('print(guidance:altitude(state.pos))'),
    'warning argument-type: guidance:altitude',
    'guidance.altitude',
  ],
  [pilot('return { throtle = 1 }'), 'warning control-key: throtle', 'throttle = 1'],
  [pilot('local c = {} c.roll = 1 return c'), 'warning control-key: roll', 'c.aileron'],
  [
    pilot('return go()', 'local function go() return { flap_lever = 1 } end'),
    'warning control-key: flap_lever',
  ],
  ['function ai_main() coroutine.yield({ gear = true }) end', 'warning control-key: gear', 'gear_down'],
  [pilot('return { speedbrake = true }'), 'warning control-value: true', 'speedbrake = 1'],
  [pilot('return { trigger = tick > 9 and 1 or 0 }'), 'warning control-value: tick > 9 and 1 or 0'],
  ['function ai_main(s) while true do print(s.hp) end end', 'warning endless-loop: true'],
  [pilot('local spare = 1'), 'note unused: spare', 'dt)\nreturn'],
  [pilot('cout = count + 1', 'local count = 0'), 'warning unused: cout', 'count = count'],
  [pilot('do return {} end\nprint(1)'), 'note unreachable: print(1)\nreturn {}'],
  [pilot('sortie.plot("a", 1)'), 'warning sortie-only: sortie', 'if sortie then sortie.plot("a", 1) end'],
  [pilot('print(state.fuel_pct < 20)'), 'warning sortie-only: fuel_pct'],
  [
    pilot('if state.pos.y < 600 then print(1) end'),
    'warning y-as-altitude: state.pos.y',
    'guidance.altitude(state.pos) < 600',
  ],
  [
    pilot('local p = state.pos print(WANTED - p.y)', 'local WANTED = 600'),
    'warning y-as-altitude: p.y',
    'altitude(p)',
  ],
  [pilot('local alt = state.pos.y print(alt < 600)'), 'warning y-as-altitude: state.pos.y'],
  [
    pilot('print(math.atan(state.vel.z, state.vel.x))'),
    'warning world-level: math.atan(state.vel.z, state.vel.x)',
  ],
  [
    pilot('local q = state.quat print(q.x * q.y + q.w * q.x)'),
    'warning wrong-direction: q.x * q.y + q.w * q.x',
  ],
  [pilot('if state.dead then print(1) end'), 'warning never-true: state.dead'],
  [pilot('print(state.vel.y < -10)'), 'warning y-as-altitude: state.vel.y'],
  [
    pilot('print(guidance.heading_error(state.quat, state.pos, { x = 1, y = state.pos.y, z = 1 }))'),
    'note flat-target: y = state.pos.y',
  ],
  [
    pilot('return { aileron = guidance.bank_to_turn_aileron(0.1) }'),
    'note bank-to-turn: guidance.bank_to_turn_aileron',
    'guidance.turn_aileron(state.quat, state.pos, 0.1)',
  ],
  [
    pilot('return { rudder = guidance.coordinated_rudder(0.1) }'),
    'note coordinated-rudder: guidance.coordinated_rudder',
    'guidance.sideslip(state.quat, state.vel)',
  ],
  [
    pilot(`${CONTACTS} print(c.faction) end return { throttle = 1 }`),
    'note contact-reacted: detected_contacts()',
  ],
  [
    pilot(`${CONTACTS} print(c.reacted, state.faction) end return { throttle = 1 }`),
    'note contact-faction: detected_contacts()',
  ],
  [pilot('print(get_entity(1)) return { throttle = 1 }'), 'note ground-truth: get_entity'],
];

const INSTRUCTOR = { 'ai/instructor.lua': 'local M = {} function M.say() end return M' };

test.each(MISTAKES)('%j has %s', (source, finding) => {
  expect(findings(source, INSTRUCTOR)).toEqual([finding]);
});

test.each(MISTAKES.filter(([, , fixed]) => fixed))('the fix for %j leaves it clean', (source, _, fixed) => {
  const [{ fixes }] = problemsOf(source, INSTRUCTOR);
  const cured = applyEdit(source, fixes.find(({ cures }) => cures)!.edit);
  expect(cured).toContain(fixed);
  expect(findings(cured, INSTRUCTOR)).toEqual([]);
});

test('every rule has a mistake above, and each way of silencing it works', () => {
  for (const { name } of RULES) {
    const [source] = MISTAKES.find(([, finding]) => finding.includes(` ${name}: `))!;
    const silencers = problemsOf(source, INSTRUCTOR)[0].fixes.filter(({ cures }) => !cures);
    expect(silencers.map(({ edit }) => findings(applyEdit(source, edit), INSTRUCTOR))).toEqual([[], []]);
  }
});

test('a comment silences only the rule and the line that it names', () => {
  const source = pilot(
    'local a = 1 -- sortie: allow unused\nlocal b = 1 -- sortie: allow unreachable\nlocal c = 1',
  );
  expect(findings(source)).toEqual(['note unused: b', 'note unused: c']);
});

test('undefined arguments are errors, and the fields of state are suggested', () => {
  const problems = problemsOf(pilot('return { aileron = guidance.turn_aileron(quat, pos, 0.1) }'));
  expect(problems.map(({ severity, fixes }) => [severity, fixes[0].edit.text])).toEqual([
    ['error', 'state.quat'],
    ['error', 'state.pos'],
  ]);
});

test('a local that is used above its declaration says so', () => {
  const [problem] = problemsOf(`${pilot('helper()')}local function helper() end`);
  expect(problem.message).toMatch(/local on line 6 must be declared above/);
});

test('a module that a mission flies needs an entry point', () => {
  const mission = `name: M\nmap: world\nlayer: world_clear\ntime: { hour: 12, minute: 0 }\nwind: { heading: 0, speed: 0 }\nsides: [blue]
objects: [{ type: builtin:debug-entity, id: a, side: blue, pos: [0, 900, 0], heading: 0, ai: lua main }]\ntriggers: []`;
  expect(findings('return {}')).toEqual([]);
  expect(findings('return {}', { 'missions/m.yaml': mission })).toEqual(['error entry-point: return {}']);
});

test('half-typed code keeps the findings above it, and adds only its own error', () => {
  const source = pilot('print(state.pos.y < 600)\nlocal a = 1\nif state.\nprint(a, later)');
  expect(problemsOf(source).map(({ rule }) => rule)).toEqual(['y-as-altitude', 'syntax']);
});

/** Lua as people write it, none of it wrong. */
const IDIOMS: [string, Record<string, string>?][] = [
  [pilot('count = (count or 0) + 1 print(count)')],
  [
    pilot(
      'print(unpack({}), atan2(1, 2))',
      'local unpack = table.unpack or unpack local atan2 = math.atan2 or math.atan',
    ),
  ],
  [pilot('if os and os.clock then print(os.clock()) end')],
  [pilot('print(math.clamp(1))', 'function math.clamp(x) return x end')],
  [pilot('local ok, value = pcall(require, "optional") print(value)')],
  [pilot(`${CONTACTS} c.range = 1 print(c.range) end`)],
  [
    pilot(
      'print(state.pos.y + 6371000, state.pos.y - CY, state.pos.y < other.y)',
      'local CY, other = -6371000, { y = 1 }',
    ),
  ],
  [pilot('if not sortie then return {} end\nsortie.plot("a", state.fuel_pct + 1)')],
  [pilot('if DEV then show() end', 'local DEV = sortie ~= nil local function show() sortie.mode("a") end')],
  [pilot('sortie.mode("a") sortie.point(state.pos, "#ff8800")', 'assert(sortie, "needs Sortie")')],
  [pilot('print(get_entity(1), nearby_entities(0, 0, 1), #detected_contacts())')],
  [pilot('print(guidance.turn_aileron(args()))', 'local function args() return 1, 2, 3 end')],
  [pilot('print(guidance.turn_aileron(state.quat, state.pos, 0, nil, 1.2), ("%d"):format(1), ("a"):rep(2))')],
  [pilot('f() f(1)', 'local function f(a) print(a) end')],
  [pilot('hook(1, 2)', 'local hook = function(a) print(a) end hook = print')],
  [pilot('for i = 1, 2 do if i then goto next end print(i) ::next:: end')],
  [pilot('local c = { throttle = 1, elevator = 0, note = "x" } print(c.note) return c')],
  [pilot('return { throttle = 1, trigger = 1, speedbrake = tick > 1 and 1 or 0 }')],
  [pilot('step({ mode = 1 })', 'local function step(state) print(state.mode, state.since) end')],
  ['local M = {} function M.step(state) return state.timer + 1 end return M'],
  [
    pilot(
      'print(V.new():size())',
      'local V = {} V.__index = V function V.new() return setmetatable({}, V) end function V:size() return self.n end',
    ),
  ],
  ['local function wait() coroutine.yield({}) end function ai_main() while true do wait() end end'],
  ['_G.compute_control = function() return {} end'],
  [pilot('print(made + 1)', '_G.made = 1')],
  [pilot('', 'do local _ENV = { a = 1 } b = a + 1 end')],
  [
    'global <const> *\nglobal function compute_control(...arguments) local _ <close> = nil return { throttle = #arguments } end',
  ],
  ["SPEED = 1 require('common')", { 'ai/common.lua': pilot('return { throttle = SPEED }') }],
  [pilot('return { throttle = SPEED }'), { 'ai/user.lua': "SPEED = 1 require('main')" }],
  ['function helper() end', { 'ai/user.lua': pilot('helper()', "require('main')") }],
];

test.each(IDIOMS)('finds nothing in %j', (source, others) => {
  expect(findings(source, others)).toEqual([]);
});

test('Windows line endings move nothing', () => {
  const source = pilot(
    'local a = 1 -- sortie: allow unused\n-- sortie: allow unused\nlocal b = 1\nprint(state.hpp)',
  );
  const places = (text: string) => problemsOf(text).map(({ rule, line, column }) => [rule, line, column]);
  expect(places(source.replaceAll('\n', '\r\n'))).toEqual([['unknown-field', 6, 13]]);
});
