// Each script holds its bug and the mend, as `«bug|mend»`. The line with the first of them is the one to blame.
import { expect, test } from 'vitest';
import { editing } from '../../../../test/language';

const CHOICE = /«([^|]*)\|([^»]*)»/g;
const RULES = ['wrong-direction', 'world-level', 'never-true', 'unknown-field'];

function problemsOf(source, others?) {
  const { service, file } = editing(source, others);
  return service.lint(file).filter(({ rule }) => RULES.includes(rule));
}

const pilot = (body, top = '') => `${top}\nfunction compute_control(state)\n${body}\nreturn {} end`;
const PARTS = 'local x, y, z, w = state.quat.x, state.quat.y, state.quat.z, state.quat.w';

const BUGS = [
  [
    'wrong-direction',
    pilot(`local q = state.quat
      local fwd = { x = 1 - 2 * (q.y * q.y + q.z * q.z),
        y = 2 * (q.x * q.y «-|+» q.w * q.z),
        z = 2 * (q.x * q.z - q.w * q.y) }`),
  ],
  [
    'wrong-direction',
    pilot(
      'print(axis(state.quat))',
      `local function axis(q)
        local xx, yy, zz = q.x ^ 2, q.y ^ 2, q.z ^ 2
        return 2 * q.x * q.y - 2 * q.w * q.z,
          1 - 2 * (xx + «yy|zz»),
          2 * (q.y * q.z + q.w * q.x) end`,
    ),
  ],
  [
    'wrong-direction',
    pilot(`${PARTS}
      local «nose_x|right_x» = 2 * (x * z + w * y)
      local «nose_z|right_z» = w * w - x * x - y * y + z * z`),
  ],
  ['wrong-direction', pilot(`${PARTS}\nprint(2 * (x * y + w * «x|z»))`)],
  [
    'wrong-direction',
    pilot(`local p, v = state.pos, state.vel
      print({ x = p.x + v.x * 3, y = p.y + v.y * 3,
        z = p.z + v.«y|z» * 3 })`),
  ],
  [
    'wrong-direction',
    pilot(`local speed = 200
      local ux, uy = state.vel.x / speed, state.vel.y / speed
      local uz = «-|»state.vel.z / speed`),
  ],
  [
    'world-level',
    pilot('print(«math.atan(state.vel.z, state.vel.x)|guidance.heading_error(state.quat, state.pos, {})»)'),
  ],
  [
    'world-level',
    pilot(`local nose = guidance.body_forward(state.quat)
      print(«math.asin(math.max(-1, math.min(1, nose.y)))|guidance.pitch_of(state.quat, state.pos)»)`),
  ],
  [
    'world-level',
    pilot(`${PARTS}
      local ahead, across = 1 - 2 * (y * y + z * z), 2 * (x * z - w * y)
      print(«math.atan(across, ahead)|across, ahead»)`),
  ],
  [
    'world-level',
    pilot(
      'print(sideways(state.vel))',
      'local function sideways(vel) return «{ x = -vel.z, y = 0, z = vel.x }|vel» end',
    ),
  ],
  ['never-true', pilot('local e = get_entity(1)\nif «e and e.dead|not e or e.dead» then print(1) end')],
  [
    'never-true',
    pilot(
      'if is_down(find(2)) then print(1) end',
      `local function find(index) return get_entity(index) end
      local function is_down(it)
        if it == nil then return «false|true» end return it.dead end`,
    ),
  ],
  [
    'never-true',
    `function ai_main()
      repeat coroutine.yield() local bandit = get_entity(3)
      until «bandit ~= nil and|bandit == nil or» bandit.hp <= 0 end`,
  ],
  [
    'never-true',
    pilot('lesson.passed = state.hp > 1\nif lesson.«pased|passed» then print(1) end', 'local lesson = {}'),
  ],
  [
    'never-true',
    pilot(
      'for _, gate in ipairs(gates) do gate.crossed = true if done(gate) then print(1) end end',
      `local gates = { { at = 1 }, { at = 2 } }
      local function done(gate) return gate.«finished|crossed» end`,
    ),
  ],
  [
    'unknown-field',
    pilot(
      'for _, c in ipairs(detected_contacts()) do if is_enemy(c) then print(1) end end',
      'local function is_enemy(c) return «c.hostile|c.faction == 2» end',
    ),
  ],
  ['unknown-field', pilot('if state.«on_ground|player_owned» then print(1) end')],
];

test.each(BUGS)('%s: case %#', (rule, script) => {
  const line = 1 + script.split('\n').findIndex((each) => each.includes('«'));
  expect(problemsOf(script.replace(CHOICE, '$1'))).toMatchObject([{ rule, line }]);
  expect(problemsOf(script.replace(CHOICE, '$2'))).toEqual([]);
});

test.each([
  'local e = get_entity(1) if e and not e.dead then print(1) end',
  'local e = get_entity(1) if not e then return {} end if e.dead then return {} end',
  'local e = get_entity(1) if e then if e.dead then print(1) end else print(1) end',
  'local options = {} print(options.range or 500)',
  'local seen = {} for _, key in ipairs({ "a" }) do seen[key] = true end if seen.a then print(1) end',
  `${PARTS} print(x * x + y * y + z * z + w * w, y * y + z * z)`,
  `${PARTS} local x2 = x + x print(x * x2, y * x2 + w * (z + z))`,
  `${PARTS} local q = get_entity(1).quat print(w * q.x - x * q.y)`,
  'local v, p = state.vel, state.pos print({ x = v.y * p.z - v.z * p.y, y = v.z * p.x - v.x * p.z, z = v.x * p.y - v.y * p.x })',
  'local v = state.vel print({ x = -v.x, y = -v.y, z = -v.z })',
])('has nothing against %s', (body) => {
  expect(problemsOf(pilot(body))).toEqual([]);
});
