// Seeded generators of probes. Each aims at one part of the language, and errors are as welcome as results.
import fc from 'fast-check';

const oneOf = (words: string) => fc.constantFrom(...words.split(' '));
const list = (item: fc.Arbitrary<string>, maxLength: number, separator = ' ') =>
  fc.array(item, { maxLength, size: 'max' }).map((items) => items.join(separator));

/** A template whose holes are generators. */
function code(parts: TemplateStringsArray, ...holes: fc.Arbitrary<unknown>[]) {
  return fc.tuple(...holes).map((values) => String.raw({ raw: parts }, ...values));
}

const small = fc.integer({ min: -4, max: 9 }).map(String);
const integer = fc.oneof(
  small,
  oneOf(
    '63 64 255 2147483647 2147483648 4294967296 9007199254740991 9007199254740992 math.maxinteger math.mininteger',
  ),
  fc.bigInt({ min: -(2n ** 63n) + 1n, max: 2n ** 63n - 1n }).map((wide) => `(${wide})`),
  fc.maxSafeInteger().map((safe) => `(${safe})`),
);
const float = fc.oneof(
  oneOf('0.0 (-0.0) 0.5 2.5 3.0 0.1 1e15 2^53 2^63 (-2^63) 1e308 math.huge'),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((double) => `(${double.toExponential()})`),
  fc.tuple(fc.integer({ min: -99999, max: 99999 }), oneOf('8 64 10 1000')).map(([a, b]) => `(${a}/${b})`),
);
const anything = fc.oneof(small, integer, float, oneOf(`nil true {} 'x' '' '10' '0x1p4' '2.0' type`));

/** JavaScript cannot see the sign of a NaN, so the probes do not print it. */
const UNSIGNED_NAN = 'local function n(x) return x ~= x and "nan" or x end';

const arithmetic = fc.letrec<{ term: string }>((tie) => ({
  term: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(integer, float, anything),
    code`(${tie('term')} ${oneOf('+ - * / // % & | ~ << >> + - * // %')} ${tie('term')})`,
    code`(${integer} ${oneOf('+ - * // % & | ~ << >>')} ${integer})`,
    code`(${oneOf('- ~')} ${tie('term')})`,
    code`(math.${oneOf('abs floor ceil tointeger modf')}(${tie('term')}))`,
    code`math.${oneOf('fmod min max')}(${tie('term')}, ${tie('term')})`,
  ),
})).term;

const subject = list(oneOf('a b c ab 1 ( ) _ . A'), 10, '');
const patternItem = code`${oneOf('a b . %a %d %W [ab] [^a] [a-c1] %. %(')}${fc.constantFrom('', '', '*', '+', '-', '?')}`;
const pattern = list(
  fc.oneof(
    patternItem,
    patternItem,
    code`(${list(patternItem, 2, '')})`,
    oneOf('() ^ $ %1 %b() %f[%a] ( [ % ]'),
  ),
  4,
  '',
);
const modifiers = code`${list(oneOf('- + # 0'), 1, '')}${fc.constantFrom('', '', '3', '12')}${fc.constantFrom('', '.0', '.1', '.3', '.17')}`;

const LIBRARY = [
  'select tonumber rawlen rawequal rawget next assert type ipairs getmetatable',
  ...'byte char find format gsub len lower match reverse sub upper pack unpack'
    .split(' ')
    .map((name) => `string.${name}`),
  ...'concat insert remove sort pack create'.split(' ').map((name) => `table.${name}`),
  ...'abs ceil floor ldexp frexp max ult type tointeger modf deg'.split(' ').map((name) => `math.${name}`),
].join(' ');

/** Whole programs over three variables and a table: scopes, loops, closures, errors, closing and yields. */
const program = fc.letrec<{ value: string; statement: string; block: string }>((tie) => {
  const name = oneOf('a b c');
  const value = tie('value');
  const block = tie('block');
  const test = code`${value} ${oneOf('< <= == ~= >')} ${value}`;
  return {
    value: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(name, small, oneOf('1.5 #t')),
      code`(${value} ${oneOf('+ - * and or')} ${value})`,
      code`(t[${oneOf(`1 2 'k'`)}] or ${small})`,
      code`(${test} and ${value} or ${value})`,
      oneOf('f() select("#",...)'),
    ),
    statement: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        code`${name} = ${value}`,
        code`local ${name} = ${value}`,
        code`${name}, t.k = ${value}, ${value}`,
        code`t[#t + 1] = ${value}`,
        code`print(${value}, ${name})`,
        code`f = function() ${name} = ${name} + 1 return ${name} end`,
        code`local _ <close> = closer(${value})`,
        code`if coroutine.isyieldable() then ${name} = coroutine.yield(${value}) end`,
      ),
      code`if ${test} then ${block} else ${block} end`,
      code`if ${test} then ${oneOf('error(a) return error("e")')} end`,
      code`for i = ${small}, 2, ${oneOf('3 -4 2.5')} do local ${name} = i ${block} if ${test} then break end ${block} end`,
      code`for _, v in ${oneOf('ipairs pairs')}({ 4, 5 }) do local ${name} = v if ${test} then goto continue end do ${block} end ::continue:: end`.filter(
        (loop) => loop.split('::continue::').length === 2,
      ),
      code`do local n = 0 repeat n = n + 1 ${block} until n > 1 or ${test} end`,
      code`print(pcall(function(...) ${block} return ${value}, ... end, ${value}))`,
      code`do local co = coroutine.create(function(...) ${block} end) print(coroutine.resume(co)) print(coroutine.resume(co, 7)) print(coroutine.close(co)) end`,
    ),
    block: list(tie('statement'), 4, '; '),
  };
}).block;

/** Names and strings that would mean something in JavaScript, or in the text that the compiling tier writes. */
const HOSTILE_NAMES =
  'constructor __proto__ prototype toString length eval this arguments globalThis k0 t1 v2 L F G S room leave';
const HOSTILE_STRINGS = [
  ...['");globalThis.escaped=1;("', "';globalThis.escaped=1;'", '`${globalThis.escaped=1}`', '*/}})//'],
  ...['\\', '\n', '</script>', '__proto__', '0', '-0', 'NaN', 'x'.repeat(20), 'y'.repeat(70)],
].map((text) => `[=[${text}]=]`);

/** One function, called with values of changing types, so that what compiled code has assumed turns out wrong. */
const changing = (() => {
  const name = oneOf(HOSTILE_NAMES);
  const text = fc.constantFrom(...HOSTILE_STRINGS, String.raw`'\0\xff\u{2028}'`);
  const atom = fc.oneof(oneOf('x y x y x y up'), small, oneOf('0.5 2.0 nil true'), text);
  const { term } = fc.letrec<{ term: string }>((tie) => ({
    term: fc.oneof(
      { maxDepth: 2 },
      oneOf('x y'),
      atom,
      code`(${oneOf('x y up')} ${oneOf('+ - * / // % < <= == ~= and or .. &')} ${tie('term')})`,
      code`(${tie('term')} ${oneOf('+ * == and or')} ${tie('term')})`,
      code`(${oneOf('- # not')} ${oneOf('x y t')})`,
      code`(${oneOf('x y')} ^ 2)`,
      code`math.${oneOf('abs floor sqrt')}(${tie('term')})`,
      code`math.${oneOf('min max')}(${tie('term')}, ${tie('term')})`,
      code`type(${tie('term')})`,
      code`${oneOf('t o')}[ ${atom} ]`,
      code`${oneOf('t o x')}.${name}`,
      code`o:get(${tie('term')})`,
      code`({ ${name} = ${tie('term')}, ${name} = y }).${name}`,
    ),
  }));
  const statement = fc.oneof(
    code`${oneOf('x y up')} = ${term}`,
    code`${oneOf('t o')}.${name} = ${term}`,
    code`${oneOf('t o')}[ ${atom} ] = ${term}`,
    code`local ${name} = ${term}`,
    code`print(n(${term}))`,
    code`if ${term} then y = ${term} end`,
    code`for i = ${oneOf('1 1.0 math.maxinteger-1')}, ${oneOf('2 2.5')} do x = ${term} t[i] = i end`,
    code`for i, item in ipairs(${oneOf('t o {x,y}')}) do up = item if i > 3 then break end end`,
  );
  const call = code`try(${anything}, ${fc.oneof(small, float, oneOf('o t'))})`;
  return code`${fc.constant(UNSIGNED_NAN)}
    local up, t = 1, { 1, 2.5 }
    local o = setmetatable({ 7 }, {
      __index = { get = function(_, v) return v end, length = 3 },
      __add = function() return 1 end, __lt = function() return true end, __len = function() return 0.5 end })
    local function f(x, y) ${list(statement, 4, '; ')} return n(${term}) end
    local function try(...) for _ = 1, 2 do print(pcall(f, ...)) end end
    try(1.5, 2.5) try(3, 2) ${list(call, 3)}`;
})();

/** Small functions that call those before them, as can run without frames, and now and then do what needs one. */
const calls = (() => {
  const functionAt = (level: number) => {
    const atom = fc.oneof(oneOf('x y z up down t.a t.b x y'), small, oneOf('0.5 2.5'));
    const sum = code`(${atom} ${oneOf('+ - * / or and')} ${atom})`;
    const callee =
      level === 0 ? oneOf('math.max math.abs math.sqrt math.atan') : fc.nat(level - 1).map((at) => `f${at}`);
    const inner = code`${callee}(${atom}, ${sum})`;
    const call = fc.oneof(
      inner,
      inner,
      code`${callee}(${atom}, ${inner})`,
      code`${callee}(${sum}, ${atom}, 1, {})`,
    );
    const value = fc.oneof(atom, sum, code`(${call} or 1)`);
    const rare = oneOf(
      `error('rare') print(n(x),n(z)) t[#t+1]={y} pause(z) x=x..'' y=1<<60 t={b=x,a=2} z=t.c.d`,
    );
    const statement = fc.oneof(
      code`${oneOf('x y z up down t.a t.b')} = ${value}`,
      code`${oneOf('x,y z,_,y')} = ${call} x, y, z = x or 1, y or 2.5, z or 3`,
      call,
      code`if round == ${fc.nat(40)} then ${rare} end`,
      code`if ${atom} < ${atom} then return ${list(value, 3, ', ')} end`,
      code`for i, item in ipairs(items) do z = item up = ${value} end`,
      code`for i = 1, 2 do local kept = { x = i } y = ${value} end`,
    );
    const ending = fc.oneof(value, call, code`${value}, ${call}`, list(value, 3, ', '));
    return code`local function f${fc.constant(level)}(x, y) local z, _ = 1.5 ${list(statement, 3, '; ')}; return ${ending} end`;
  };
  return code`${fc.constant(UNSIGNED_NAN)}
    local up, down, t, items, round = 1, 0.5, { a = 1, b = 2.5 }, { 4, 5.5 }, 0
    local function pause(x) if coroutine.isyieldable() then coroutine.yield(n(x)) end end
    ${fc.tuple(...[0, 1, 2, 3, 4].map(functionAt)).map((functions) => functions.join('\n'))}
    local function show(ok, a, b) if not ok or round % 10 == 0 then print(ok, n(a), n(b), n(up), n(t.a)) end end
    for i = 1, 40 do round = i show(pcall(f4, i % 3 == 0 and i or i / 4, 2)) end`;
})();

export const GENERATORS = {
  arithmetic: code`${fc.constant(UNSIGNED_NAN)} return n(${arithmetic})`,
  comparison: code`local a, b = ${fc.oneof(integer, float)}, ${fc.oneof(integer, float)} return a == b, a < b, a <= b, ({ [a] = 1 })[b], a + 0.0 == a`,
  formats: fc.oneof(
    code`('%${modifiers}${oneOf('e f g a G')}'):format(${float})`,
    code`('%${modifiers}${oneOf('d x o u s q')}'):format(${integer})`,
  ),
  patterns: fc.oneof(
    code`('${subject}'):${oneOf('find match')}('${pattern}', ${small})`,
    code`('${subject}'):gsub('${pattern}', '${oneOf('x %0 <%1> %2')}')`,
    code`for a, b in ('${subject}'):gmatch('${pattern}') do print(a, b) end`,
  ),
  packing: code`local f = '${list(oneOf('< > !4 ! b B h i3 I5 j i12 d x Xi4'), 4)}' local s = f:pack(${small}, ${integer}, 1, 2) return s, f:unpack(s)`,
  library: code`${oneOf(LIBRARY)}(${list(fc.oneof(anything, oneOf(`{3,1,2} 'hello'`)), 3, ', ')})`,
  constructors: code`#{ ${list(oneOf('1 1 nil'), 14, ', ')} }`,
  sorting: code`local t = { ${list(code`${small}.${fc.nat(9)}`, 30, ', ')} } table.sort(t, function(a, b) return a // 1 ${oneOf('< > <=')} b // 1 end) return table.concat(t, ' ')`,
  changing,
  calls,
  programs: code`local a, b, c, t, f = 1, 2, 3, {}, function() return 0 end ${program} return a, b, c, f(), #t`,
};

export function generate(kind: keyof typeof GENERATORS, seed: number, count: number) {
  return fc.sample(GENERATORS[kind], { seed, numRuns: count, unbiased: true });
}
