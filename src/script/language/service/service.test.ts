import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { editing, pilot, textAt } from '../../../../test/language';
import { damagedPrograms } from '../../../../test/lua-sources';

const MODULE = `local M = {}

---@class Track
---@field range number In metres.
local Track = {}
Track.__index = Track
function Track:forget() end

--- Follows a contact.
---@param contact Contact
---@param patience? number Seconds.
---@return Track
function M.follow(contact, patience) return setmetatable({}, Track) end
M.LIMIT = 3
function shared() end
return M`;

const OTHERS = { 'ai/tracks.lua': MODULE, 'ai/other.lua': pilot('require("tracks").follow()') };
const USING = 'local tracks = require("tracks")';

function at(source: string) {
  const { service, file, offset } = editing(source, OTHERS);
  const labels = () => service.complete(file, offset).items.map(({ label }) => label);
  return { service, file, offset, labels };
}

describe('completion', () => {
  test.each([
    [pilot('state.‸'), 'pos vel quat fuel_pct'],
    ['function compute_control(s)\n  if s.po‸', 'pos'],
    [pilot('local p = state.pos\nprint(p.‸'), 'x y z'],
    [pilot('for _, c in ipairs(detected_contacts()) do\n if c.‸\n end'), 'idx reacted faction'],
    [
      pilot(
        'print(nearest().‸)',
        'local function nearest() local all = detected_contacts() return all[1] end',
      ),
      'age_s',
    ],
    [pilot('local foes = {} table.insert(foes, detected_contacts()[1]) foes[1].‸'), 'reacted'],
    [pilot('steer(state)', 'local function steer(me) me.‸ end'), 'quat'],
    ['function ai_main() local s = coroutine.yield{} s.‸ end', 'hp'],
    [pilot('guidance.‸'), 'turn_aileron ccip'],
    [pilot('("a"):‸'), 'format rep'],
    [pilot('return { throttle = 1, ‸ }'), 'aileron trigger'],
    [pilot('local c = {}\nc.‸\nreturn c'), 'elevator'],
    ['function ai_main() coroutine.yield { ‸ } end', 'throttle'],
    [pilot('tracks.‸', USING), 'follow LIMIT'],
    [pilot('tracks.follow(1).‸', USING), 'range forget'],
    [pilot('world.set_music_state("‸")'), 'combat patrol'],
    [pilot('world.spawn("‸'), 'builtin:debug-entity'],
    [pilot('if detected_contacts()[1].state == "l‸" then end'), 'locked coasting'],
    ['require("‸")', 'tracks'],
    [pilot('local near = 1\nprint(n‸)', USING), 'near state tracks shared guidance nil'],
    ['comp‸', 'compute_control timer'],
  ])('%j offers %s', (source, wanted) => {
    expect(at(source).labels()).toEqual(expect.arrayContaining(wanted.split(' ')));
  });

  test('leaves out keys that are set, locals out of scope, and all in comments and numbers', () => {
    expect(at(pilot('return { throttle = 1, ‸ }')).labels()).not.toContain('throttle');
    expect(at(pilot('do local inner end\nprint(‸)\nlocal later')).labels().join()).not.toMatch(
      /inner|later|cursor/,
    );
    expect(at(pilot('-- state.‸')).labels()).toEqual([]);
    expect(at(pilot('print(1.‸)')).labels()).toEqual([]);
  });
});

describe('signature help', () => {
  test.each([
    ['guidance.turn_aileron(‸', 'quat: Quaternion'],
    ['guidance.turn_aileron(state.quat, ‸)', 'own_pos: Vector'],
    ['guidance.turn_aileron(state.quat, state.pos, math.rad(1) ‸)', 'heading_error: number'],
    ['guidance.turn_aileron(state.quat, state.pos, math.rad(25‸))', 'x: number'],
    ['tracks.follow({ a = 1 }, 2‸)', 'patience?: number'],
    ['("a"):rep(‸)', 'n: integer'],
    ['print(1, 2, ‸)', '...'],
  ])('%j is at %s', (call, parameter) => {
    const { service, file, offset } = at(pilot(call, USING));
    const { label, parameters, active } = service.signature(file, offset)!;
    expect(label.slice(...parameters[active].span)).toBe(parameter);
  });

  test('ends with the call', () => {
    const { service, file, offset } = at(pilot('print(1)‸'));
    expect(service.signature(file, offset)).toBeNull();
  });
});

test.each([
  ['print(state.pos.‸y)', 'y: number', /Trap.*guidance\.altitude/],
  ['print(state.v‸el)', 'vel: Vector', /In m\/s/],
  [
    'local aim = guidance.turn_aileron print(a‸im)',
    'function guidance.turn_aileron(quat: Q',
    /`max_bank`.*In rad.*Default `0.785`/,
  ],
  ['return { speed‸brake = 1 }', 'speedbrake: number?', /Range 0\.\.1/],
  ['sortie.pl‸ot()', 'function sortie.plot(', /Only in Sortie/],
  ['tracks.fol‸low()', 'function follow(contact: Contact, patience?: number): Track', /Follows a contact/],
  ['local FLOOR = 300 -- above the ground\nprint(FLO‸OR)', 'FLOOR: number = 300', /above the ground/],
])('hover on %j', (body, heading, documentation) => {
  const { service, file, offset } = at(pilot(body, USING));
  expect(service.hover(file, offset)).toMatchObject({
    heading: expect.stringContaining(heading),
    documentation: expect.stringMatching(documentation),
  });
});

test.each([
  ['tracks.fol‸low()', 'ai/tracks.lua:13'],
  ['tracks.follow():for‸get()', 'ai/tracks.lua:7'],
  ['print(tracks.follow().ra‸nge)', 'ai/tracks.lua:4'],
  ['sha‸red()', 'ai/tracks.lua:15'],
  ['require("tra‸cks")', 'ai/tracks.lua:1'],
  ['local a\nlocal a\nprint(‸a)', 'ai/main.lua:4'],
  ['goto o‸ut\n::out::', 'ai/main.lua:4'],
])('the definition of %j is at %s', (body, place) => {
  const { service, file, offset } = at(pilot(body, USING));
  const { path, line } = service.definition(file, offset)!;
  expect(`${path}:${line}`).toBe(place);
});

test.each([
  ['guidance.alti‸tude(state.pos)', 'guidance.altitude'],
  ['guid‸ance.altitude(state.pos)', 'guidance'],
  ['detected_con‸tacts()', 'detected_contacts'],
  ['math.fl‸oor(1)', null],
  ['local world = 1 print(wor‸ld)', null],
])("the entry of %j in the API's reference is %s", (body, entry) => {
  const { service, file, offset } = at(pilot(body));
  expect(service.apiEntry(file, offset)).toBe(entry);
});

test("references to a module's function are found in all its users", () => {
  const { service, file, offset } = at(pilot('tracks.fol‸low() print({ follow = 1 })', USING));
  const places = service.references(file, offset).map(({ path, line }) => `${path}:${line}`);
  expect(places.sort()).toEqual(['ai/main.lua:3', 'ai/other.lua:3', 'ai/tracks.lua:13']);
});

describe('renaming', () => {
  test('touches one variable, and not its namesakes', () => {
    const { service, file, offset } = at('local ‸a = 1\ndo local a = a + 1 print(a) end\nprint({ a = a })');
    expect(service.rename(file, offset, 'b')).toMatchObject({
      locations: [{ line: 1 }, { line: 2, column: 14 }, { line: 3, column: 13 }],
    });
  });

  test.each([
    ['local ‸a = 1', 'end', /cannot be a name/],
    ['local ‸a = 1 local b = 2 print(a)', 'b', /already means/],
    ['local ‸a = 1 print(a)', 'print', /already means/],
    ['guid‸ance.altitude()', 'g', /No script defines/],
    ['function compute‸_control() end', 'f', /called by that name/],
    [pilot('return { thro‸ttle = 1 }'), 'power', /read by that name/],
    ['local t = { si‸ze = 1 } local function f(u) return u.size end', 'n', /no telling.*main.lua:1/],
  ])('refuses %j to %s', (source, name, reason) => {
    const { service, file, offset } = at(source);
    expect(service.rename(file, offset, name)).toEqual({ refusal: expect.stringMatching(reason) });
  });
});

test('the outline nests functions, also in a file that does not parse', () => {
  const { service, file } = at(
    'local N = 1\nlocal M = { go = function() end }\nfunction M:run(a)\n local function inner() end\n if',
  );
  const outline = service.outline(file);
  expect(outline.map(({ name, children }) => [name, ...children.map((child) => child.name)])).toEqual([
    ['N'],
    ['M', 'go'],
    ['M:run', 'inner'],
  ]);
  expect(textAt(file.text, outline[2].nameRange)).toBe('M:run');
});

function askEverything(source: string, offset: number) {
  const { service, file } = at(source);
  const questions = ['complete', 'signature', 'hover', 'definition', 'references'] as const;
  const answers = questions.map((question) => service[question](file, offset));
  return structuredClone([
    answers,
    service.rename(file, offset, 'z'),
    service.outline(file),
    service.lint(file),
  ]);
}

test('every question about any text, at any place, gets an answer that can be posted', () => {
  const cutShort = fc.nat(MODULE.length).map((length) => pilot(MODULE.slice(0, length), USING));
  const law = fc.property(fc.oneof(damagedPrograms, cutShort), fc.nat(), (source, place) => {
    expect(() => askEverything(source, place % (source.length + 1))).not.toThrow();
  });
  fc.assert(law, { seed: 1, numRuns: 300 });
});

test.each([
  ['a chain of fields', `return state${'.pos'.repeat(20_000)}`],
  ['a chain of sums', `return nothing${' + nothing'.repeat(20_000)}`],
  ['a chain of globals', Array.from({ length: 5000 }, (_, n) => `g${n} = g${n + 1}`).join('\n')],
  [
    'a table that is its own class',
    'local t = {} t.__index = t t.t = t t[1] = t setmetatable(t, t) print(t.u, t[1][1])',
  ],
  ['a module that requires itself', 'local m = require("main") m.f(m.g) return m'],
  [
    'types defined by themselves',
    '---@alias A A[]\n---@class B: B\n---@type A\nlocal a\n---@type B\nlocal b\nprint(a[1], b.c)',
  ],
])('survives %s', (_, source) => {
  expect(() => askEverything(source, source.length - 1)).not.toThrow();
});
