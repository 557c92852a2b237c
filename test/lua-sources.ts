import fc from 'fast-check';
import { parse } from '../src/lua/syntax/parser';
import { referenceLua } from './reference-lua';

/** Lua's grammar, loosely: a capital stands for one of its choices. The first choice of each ends the growth. */
const GRAMMAR: Record<string, string[]> = {
  B: ['', 'S', 'S S', 'S S S', 'S \n S', 'S return L', 'S ; S'],
  S: [
    ...['N = 1', 'V , V = L', 'P ( L )', 'P : N T', 'local A N A = L', 'local N , N A', 'local N = E'],
    ...['global A N A', 'global N , N = L', 'global A *', 'global function N F', 'local function N F'],
    ...['function N . N : N F', 'function N F', 'do B end', 'while E do B end', 'repeat B until E', 'break'],
    ...['if E then B elseif E then B else B end', 'if E then \n B \n end', 'for N = E , E do B end'],
    ...['for N , N in L do B end', 'goto N', ':: N ::', 'goto a S :: a ::', '--[[ c \n ]]', '-- c \r\n'],
  ],
  E: ['K', 'K', 'P', 'P', '...', 'T', 'function F', 'E O E', 'E O E', 'not E', '- E', '# E', '~ E'],
  P: ['N', 'V', 'V', '( E )', 'P ( L )', 'P "s"'],
  V: ['N', 'N', 'P . N', 'P [ E ]'],
  T: ['{ }', '{ L }', '{ N = E ; [ E ] = E , }'],
  F: ['( ) end', '( N , N ) B end', '( ... ) B end', '( N , ... N ) \n B end'],
  L: ['E', 'E , E'],
  A: ['', '', '', '', '< const >', '< close >'],
  N: ['a', 'a', 'b', 'b', 'c', 'print', '_ENV'],
  O: 'or and < > <= >= ~= == | ~ & << >> .. + - * / // % ^'.split(' '),
  K: ['1', 'nil', 'true', '0x1F', '.5e-3', '0xA.8p+1', '"a\\n\\65"', "'\\u{7FF}\\xfe'", '[=[\nx]]]=]'],
};

const DEBRIS = [
  ...Object.values(GRAMMAR).flatMap((choices) => choices.flatMap((choice) => choice.split(' '))),
  ...[
    '"',
    "'",
    '\\',
    '\\u{',
    '\\x',
    '\\300',
    '[[',
    '[=',
    ']]',
    '--',
    '0x',
    'e',
    '.',
    '$',
    '\r',
    '\n\r',
    '\xe9',
  ],
];

function grow(symbol: string, depth: number, pick: (count: number) => number): string[] {
  const choices = Object.hasOwn(GRAMMAR, symbol) ? GRAMMAR[symbol] : undefined;
  if (!choices) return [symbol];
  const choice = choices[depth > 6 && !'NOKA'.includes(symbol) ? 0 : pick(choices.length)];
  return choice.split(' ').flatMap((part) => grow(part, depth + 1, pick));
}

/** Programs from the whole grammar, with up to two words lost, added or run together. */
export const damagedPrograms = fc.noBias(fc.infiniteStream(fc.nat())).map((numbers) => {
  const pick = (count: number) => numbers.next().value % count;
  const words = [...grow('S', 1, pick), ...grow('B', 0, pick)].map((word) => `${word} `);
  for (let wounds = pick(3); wounds > 0; wounds--) {
    const at = pick(words.length);
    const debris = DEBRIS[pick(DEBRIS.length)];
    words[at] = ['', words[at].trim(), debris + words[at], `${debris} `, words[at].slice(0, -2) + debris][
      pick(5)
    ];
  }
  return words.join('');
});

/** `ok`, or the line and words of the first error. */
export function verdict(source: string) {
  const [problem] = parse(source).problems;
  return problem ? `${problem.line}: ${problem.message}` : 'ok';
}

const COMPILE_EACH = `
  for source in io.read("a"):gmatch("(.-)\\0") do
    local chunk, message = load(source, "=")
    io.write(chunk and "ok" or message:sub(2), "\\0")
  end`;

/** The reference lets `global` be a name wherever it does not begin a declaration. The game does not. */
function usesGlobalAsName(source: string) {
  const [problem] = parse(source).problems;
  if (!problem) return false;
  const followsGlobal = /\bglobal(\s|--\[\[[^]*?\]\]|--.*)*$/.test(source.slice(0, problem.start));
  return followsGlobal || source.slice(0, problem.end).endsWith('global');
}

export function compareWithReference(sources: string[]) {
  const verdicts = referenceLua
    .run(COMPILE_EACH, sources.map((source) => `${source}\0`).join(''))
    .split('\0');
  const differences = sources
    .map((source, index) => ({ source, ours: verdict(source), reference: verdicts[index] }))
    .filter(({ source, ours, reference }) => ours !== reference && !usesGlobalAsName(source));
  return { differences, accepted: verdicts.filter((text) => text === 'ok').length };
}
