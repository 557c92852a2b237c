import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareWithReference, damagedPrograms, verdict } from '../../../test/lua-sources';
import { referenceLua } from '../../../test/reference-lua';
import { parse } from './parser';
import { childrenOf } from './tree';

/** Sources, and what Lua 5.5.0 says of them. */
const VERDICTS: [string, string][] = [
  ['global x, print; x = 1 print(x)', 'ok'],
  ['global <const> *; global y; y = print', 'ok'],
  ['local <const> a, b <close> = 1, nil', 'ok'],
  ['for k, v in pairs {} do v = 1 end', 'ok'],
  ['function f(a, ...rest) return rest.n, ... end', 'ok'],
  ['do goto a; local y; ::a:: ;; ::b:: end do ::a:: end ::a::', 'ok'],
  ['x = "\\u{7FFFFFFF}\\z  \n \\x41\\065\\\n" .. [==[]]]==] .. 0x.8p-1 .. 3e+2', 'ok'],
  ['global x; y = 1', "1: variable 'y' not declared"],
  ['global x; x = y\n+ 1', "1: variable 'y' not declared"],
  ['global x; x = { y\n}', "2: variable 'y' not declared"],
  ['global <const> *; y = 1', "1: attempt to assign to const variable 'y'"],
  ['local x <const> = 1\nfunction x() end', "2: attempt to assign to const variable 'x'"],
  ['for i = 1, 2 do i = 1 end', "1: attempt to assign to const variable 'i'"],
  ['for k in next, {} do k = 1 end', "1: attempt to assign to const variable 'k'"],
  ['function f(...t) t = 1 end', "1: attempt to assign to const variable 't'"],
  ['global _ENV, a; a = 1', "1: _ENV is global when accessing variable 'a'"],
  ['global x <close>', '1: global variables cannot be to-be-closed'],
  ['local x <close>, y <close>', '1: multiple to-be-closed variables in local list'],
  ['local x <fixed>', "1: unknown attribute 'fixed'"],
  ['goto a', "1: no visible label 'a' for <goto> at line 1"],
  ['::a:: function f() goto a end', "1: no visible label 'a' for <goto> at line 1"],
  ['goto a; local x; ::a:: f(x)', "1: <goto a> at line 1 jumps into the scope of 'x'"],
  ['repeat goto a; local x; ::a:: until x', "1: <goto a> at line 1 jumps into the scope of 'x'"],
  ['::a::\ndo ::a:: end', "2: label 'a' already defined on line 1"],
  ['while x do f(function() break end) end', "1: break outside loop near 'break'"],
  ['function f() return ... end', "1: cannot use '...' outside a vararg function near '...'"],
  ['if x then\r\nf()\r\n', "3: 'end' expected (to close 'if' at line 1) near <eof>"],
  ['x = { 1 2 }', "1: '}' expected near '2'"],
  ['f() = 1', "1: syntax error near '='"],
  ['return 1 2', "1: <eof> expected near '2'"],
  ['x = 3x', "1: malformed number near '3x'"],
  ['x = "a\\q"', `1: invalid escape sequence near '"a\\q'`],
  ['x = "\\u{80000000}"', `1: UTF-8 value too large near '"\\u{80000000'`],
  ['x = "a\ny"', `1: unfinished string near '"a'`],
  ['--[[\n', '2: unfinished long comment (starting at line 1) near <eof>'],
  ['x = \x01', "1: unexpected symbol near '<\\1>'"],
  ['local a '.repeat(201), '1: too many local variables (limit is 200) in main function near <eof>'],
  ['local a <const> = 1 '.repeat(201), 'ok'],
];

test.each(VERDICTS)('%j: %s', (source, expected) => {
  expect(verdict(source)).toBe(expected);
});

test('`global` is reserved, as in the game', () => {
  expect(verdict('local global = 1')).toBe("1: <name> expected near 'global'");
  expect(verdict('global = 1')).toBe("1: <name> expected near '='");
});

test.each(['(', '{', '- ', 'do ', 'function() return ', 'x ..'])(
  'refuses endless nesting of %j',
  (opening) => {
    const source = (opening === 'do ' ? '' : 'return ') + opening.repeat(100_000);
    expect(verdict(source)).toMatch(/^1: too many nested levels \(limit is 200\)/);
  },
);

test.each([' + x', '.y', '(1)'])('reads a chain of 100,000 %j, which is not nesting', (link) => {
  expect(verdict(`return x${link.repeat(100_000)}`)).toBe('ok');
});

test('binds the names after a half-typed line', () => {
  const { variables } = parse('local a = state.\nlocal b = f(a,\nif b then return { c = a d = b } end');
  expect(variables.map(({ name, references }) => `${name}${references.length}`)).toEqual(['a2', 'b2']);
});

test('any text gives a tree of nested spans, and problems within the text', () => {
  const texts = fc.oneof(damagedPrograms, fc.string({ unit: 'binary' }));
  const law = fc.property(texts, (source) => {
    const { nodes, problems } = parse(source);
    const escaped = nodes.filter((node) =>
      childrenOf(node).some((child) => child && (child.parent !== node || child.end > node.end)),
    );
    expect(escaped.map((node) => node.kind)).toEqual([]);
    expect(problems.filter(({ start, end }) => start < 0 || start > end || end > source.length)).toEqual([]);
  });
  fc.assert(law, { seed: 1, numRuns: 1000 });
});

describe.skipIf(!referenceLua.present)('beside the reference', () => {
  test('the table above is what it says', () => {
    expect(compareWithReference(VERDICTS.map(([source]) => source)).differences).toEqual([]);
  });

  test('generated and damaged programs get the same verdict, line and words', () => {
    const { differences, accepted } = compareWithReference(
      fc.sample(damagedPrograms, { seed: 2, numRuns: 4000 }),
    );
    expect(differences.slice(0, 5)).toEqual([]);
    expect(accepted).toBeGreaterThan(400);
  });
});
