// Everything that Sortie changes in fengari's source. Each edit names a file, gives its reason, and lists
// [old, new] pairs. A text must occur exactly once, and a pattern at least once, so an upgrade of fengari
// that moves one of them fails the build.

export const EDITS = [
  // --- The compiler

  {
    file: 'lparser.js',
    why: '`local x <close>` marks its register with a new instruction, and has its block closed on every exit.',
    pairs: [
      [
        'const localstat = function(ls) {',
        `const marktbc = function(fs, register) {
    markupval(fs, register);
    require('./lcode.js').luaK_code(fs, require('./lopcodes.js').CREATE_ABC(47 /* TBC */, register, 0, 0));
};

const localstat = function(ls) {
    let toclose = -1;`,
      ],
      [
        /(let toclose[^]*?str_checkname\(ls\)\);)([^]*?adjustlocalvars\(ls, nvars\);)/,
        `$1
        if (testnext(ls, 60 /* < */)) {
            str_checkname(ls);
            checknext(ls, 62 /* > */);
            toclose = ls.fs.nactvar + nvars;
        }$2
    if (toclose >= 0) marktbc(ls.fs, toclose);`,
      ],
    ],
  },
  {
    file: 'lparser.js',
    why: 'A generic `for` has a fourth value, which is closed when the loop ends, also by `break`.',
    pairs: [
      ['new_localvarliteral(ls, "(for control)");', '$& new_localvarliteral(ls, "(for state)");'],
      ['adjust_assign(ls, 3, explist(ls, e), e);', 'adjust_assign(ls, 4, explist(ls, e), e);'],
      ['adjustlocalvars(ls, 3);', 'adjustlocalvars(ls, isnum ? 3 : 4); if (!isnum) marktbc(fs, base + 3);'],
      [/( +if \(bl\.previous && bl\.upval\) \{[^]*?\}\s*\n)( +if \(bl\.isloop\)\n.*\n)/, '$2$1'],
    ],
  },
  {
    file: 'lparser.js',
    why: 'A call is on the line of its arguments, which matters in a chain of methods over several lines.',
    pairs: [[/funcargs\(ls, v, line\)/g, 'funcargs(ls, v, ls.linenumber)']],
  },
  {
    file: 'lcode.js',
    why: 'Constants have 64 bits. Only negation is folded, since the rest would be done in 32.',
    pairs: [
      ['new TValue(LUA_TLIGHTUSERDATA, n)', 'new TValue(LUA_TLIGHTUSERDATA, String(n))'],
      ['!validop(op, v1, v2)', 'op !== LUA_OPUNM || typeof v1.value !== "number"'],
    ],
  },
  { file: 'lobject.js', why: 'The same, for negation.', pairs: [['(0 - v1)|0', '0 - v1']] },
  {
    file: 'lstring.js',
    why: 'A character a byte, or "\\1\\17" and "\\17\\1" are one constant; and in pieces, or a long one is a huge rope.',
    pairs: [
      [
        /for \(let i=0; i<len; i\+\+\)\s+s \+= str\[i\]\.toString\(16\);/,
        'for (let i=0; i<len; i+=4096) s += String.fromCharCode.apply(null, str.subarray(i, i+4096));',
      ],
    ],
  },

  // --- Values and the stack

  {
    file: 'lobject.js',
    why: 'A number has a field of its own, which engines keep unboxed, so arithmetic allocates nothing.',
    pairs: [
      [
        /this\.type = type;\s+this\.value = value;/,
        'this.type = type | 0; this.value = value; this.number = NaN;',
      ],
      ['this.value = tv.value;', '$& this.number = tv.number;'],
    ],
  },
  {
    file: 'lobject.js',
    why: 'A closure has the field that a walk of memory marks.',
    pairs: [['this.nupvalues = n;\n        this.upvals', 'this.mark = 0; $&']],
  },
  {
    file: 'lobject.js',
    why: 'Every stack slot keeps its cell for good, instead of allocating one at each push.',
    pairs: [['L.stack[L.top++] = new TValue(tv.type, tv.value);', 'L.stack[L.top++].setfrom(tv);']],
  },
  {
    file: 'ldo.js',
    why: 'The same.',
    pairs: [
      [/L\.stack\[L\.top\+\+\] = new lobject\.TValue\(LUA_TNIL, null\)/g, 'L.stack[L.top++].setnilvalue()'],
      [/for \(let i=L\.top; .*\n\s+delete L\.stack\[i\];/g, ''],
      [/delete L\.stack\[--L\.top\]/g, 'L.top--'],
      [
        'L.stack.length = newsize;',
        'while (L.stack.length < newsize) L.stack.push(new lobject.TValue(LUA_TNIL, null));\n    $&',
      ],
    ],
  },
  {
    file: 'lstate.js',
    why: 'The same.',
    pairs: [['new Array(BASIC_STACK_SIZE)', 'Array.from($&, () => new lobject.TValue(LUA_TNIL, null))']],
  },
  { file: 'lparser.js', why: 'The same.', pairs: [['delete L.stack[--L.top]', 'L.top--']] },
  { file: 'ltm.js', why: 'The same.', pairs: [['delete L.stack[--L.top]', 'L.top--']] },
  { file: 'lvm.js', why: 'The same.', pairs: [[/delete L\.stack\[--L\.top\]/g, 'L.top--']] },
  {
    file: 'lstate.js',
    why: 'Call records are reused, and their offsets start as integers so that engines keep them so.',
    pairs: [
      [/= NaN;/g, '= 0;'],
      ['this.c_ctx = null;', '$& this.extra = 0;'],
      ['let ci = new CallInfo();', 'let ci = L.ci.next || new CallInfo();'],
      [/(ci\.previous = L\.ci;)\s+ci\.next = null;/, '$1'],
    ],
  },
  { file: 'ldo.js', why: 'The same.', pairs: [['L.ci.next = null;', '']] },
  {
    file: 'lparser.js',
    why: 'The same, for the sizes that those offsets come from.',
    pairs: [[/(=|:) NaN\b/g, '$1 0']],
  },

  {
    file: 'ldo.js',
    why: 'After an error, a stack gives back only the room that was lent to an overflow. Growing again is slow.',
    pairs: [
      ['const luaD_shrinkstack = function(L) {', '$&\n    if (L.stack.length <= LUAI_MAXSTACK) return;'],
      [/let goodsize = .*/, 'let goodsize = LUAI_MAXSTACK;'],
      ['lstate.luaE_freeCI(L);', ';'],
    ],
  },

  // --- Hooks, which src/lua/vm/hooks.ts fills

  {
    file: 'lvm.js',
    why: "Running code uses our tables. The compiler keeps fengari's.",
    pairs: [["require('./ltable.js')", "require('./hooks.js')"]],
  },
  { file: 'ltm.js', why: 'The same.', pairs: [["require('./ltable.js')", "require('./hooks.js')"]] },
  {
    file: 'ldo.js',
    why: 'A script pays for a deep stack. Sizes only double, so that what it pays does not depend on earlier calls.',
    pairs: [
      [
        'if (newsize > LUAI_MAXSTACK) newsize = LUAI_MAXSTACK;',
        `while (newsize < needed) newsize *= 2;
        $&
        require('./hooks.js').growStack(L, newsize);`,
      ],
    ],
  },
  {
    file: 'ldo.js',
    why: '`__call` may be a chain.',
    pairs: [['tryfuncTM(L, off, func);', "require('./hooks.js').resolveCall(L, off);"]],
  },
  {
    file: 'ldebug.js',
    why: 'Our messages name variables by fengari\'s analysis, which learns that `t[1]` is an "integer index".',
    pairs: [
      ['module.exports.luaG_addinfo', 'module.exports.getobjname = getobjname;\n$&'],
      [
        'if (kvalue.ttisstring()) {',
        `if (kvalue.ttisinteger() && kvalue.value >= 0 && kvalue.value <= 255)
            return { name: to_luastring("integer index"), funcname: null };
        $&`,
      ],
    ],
  },

  {
    file: 'ldo.js',
    why: 'A coroutine may yield by returning, which is far quicker than by an exception.',
    pairs: [
      ['while (L.ci !== L.base_ci) {', 'while (L.ci !== L.base_ci && L.status === LUA_OK) {'],
      ['lua_assert(status === L.status);', 'status = L.status;'],
    ],
  },

  // --- The sandbox

  {
    file: 'ldo.js',
    why: 'A JavaScript exception, which is how a budget stops a script, passes through `pcall` and coroutines.',
    pairs: [['} catch (e) {', '$&\n        if (e !== lj) throw e;']],
  },
  {
    file: 'luaconf.js',
    why: 'No reading of the environment, which a browser lacks, and a stack that overflows within the memory limit.',
    pairs: [
      [/const conf = .*/, 'const conf = { LUAI_MAXSTACK: 400000 };'],
      ['typeof process === "undefined"', 'true'],
    ],
  },
];

/** Files that the patched copy adds. The entry leaves out fengari's libraries, and with them `io` and `os`. */
export const ADDED_FILES = {
  'hooks.js': 'module.exports = {};\n',
  'index.js': ['lapi', 'ldebug', 'ldo', 'lfunc', 'lobject', 'lstate', 'ltm', 'lvm', 'hooks']
    .map((name) => `module.exports.${name} = require('./${name}.js');\n`)
    .join(''),
};
