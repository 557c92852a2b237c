import { Lexer, type Token } from '../../lua';

/** After one of these, a name is a field, a key or one of several, and not a constant of its own. */
const NOT_BEFORE_CONSTANT = ['.', '{', ','];
/** After a constant's number comes the next statement, and no operator. */
const STARTS_STATEMENT = /^(<name>|<eof>|;|::|(?!and$|or$)[a-z]+)$/;

function tokensOf(text: string): Token[] {
  const lexer = new Lexer(
    text,
    () => {},
    () => 1,
  );
  const tokens = [lexer.next()];
  while (tokens.at(-1)!.type !== '<eof>') tokens.push(lexer.next());
  return tokens;
}

/** The number that starts at a token, with its sign, and the type of the token after it. */
function numberAt(tokens: readonly Token[], at: number): { start: number; end: number; next: string } | null {
  const last = tokens[at].type === '-' ? at + 1 : at;
  if (tokens[last].type !== '<number>') return null;
  return { start: tokens[at].start, end: tokens[last].end, next: tokens[last + 1].type };
}

/** Where a file gives a constant its number, if that is all that the constant is used for. */
function constantIn(tokens: readonly Token[], name: string, uses: number): ReturnType<typeof numberAt> {
  const mentions = tokens.flatMap(({ type, value }, at) =>
    type === '<name>' && value === name && tokens[at - 1]?.type !== '.' ? [at] : [],
  );
  const [at] = mentions;
  if (mentions.length !== uses + 1 || NOT_BEFORE_CONSTANT.includes(tokens[at - 1]?.type)) return null;
  const equals = tokens[at + 1].type === '<' && tokens[at + 2].value === 'const' ? at + 4 : at + 1;
  const number = tokens[equals]?.type === '=' ? numberAt(tokens, equals + 1) : null;
  return number && STARTS_STATEMENT.test(number.next) ? number : null;
}

/**
 * A script's text with a new default for one parameter, and nothing else changed. The default must be a number
 * in the call, or a constant that the same file sets to one and uses for nothing else. Null if it is anything
 * else, which a person must then change.
 */
export function withDefault(text: string, name: string, value: number): string | null {
  const tokens = tokensOf(text);
  const defaults = tokens.flatMap((token, at) => {
    const [open, label, comma] = tokens.slice(at + 1, at + 4);
    const isCall = token.type === '<name>' && token.value === 'param' && open.type === '(';
    const isNamed = label?.type === '<string>' && text.slice(label.start + 1, label.end - 1) === name;
    return isCall && isNamed && comma.type === ',' ? [at + 4] : [];
  });
  const numbers = defaults.map((at) => {
    const { type, value: constant } = tokens[at];
    if (type === '<name>' && tokens[at + 1].type === ',') {
      const uses = defaults.filter((other) => tokens[other].value === constant).length;
      return constantIn(tokens, constant, uses);
    }
    const number = numberAt(tokens, at);
    return number?.next === ',' ? number : null;
  });
  if (numbers.length === 0 || numbers.includes(null)) return null;
  const spans = new Map(numbers.map((number) => [number!.start, number!.end]));
  return [...spans]
    .sort(([a], [b]) => b - a)
    .reduce((edited, [start, end]) => `${edited.slice(0, start)}${value}${edited.slice(end)}`, text);
}
