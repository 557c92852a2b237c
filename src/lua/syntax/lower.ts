import { utf8Bytes } from './lexer';
import { LINE_BREAK } from './lines';
import { parse } from './parser';
import type { Declaration, FunctionBody, Node, Span, SyntaxProblem, Tree } from './tree';

/** `functionNames` has a name for each function, in the order in which they start. */
export type Lowered =
  { ok: true; code: string; functionNames: string[] } | { ok: false; error: SyntaxProblem };

/** The virtual machine turns these string constants into functions, so lowered code needs no name for them. */
const PACK = '("\\0pack")';
const UNPACK = '("\\0unpack")';
const REQUIRE_UNDEFINED = '("\\0undefined")';

/**
 * Turns Lua 5.5 into the dialect of the patched fengari, which is 5.3 with `local name <close>`, keeping every
 * line where it was. Source that does not compile gives the error that the reference would give.
 */
export function lower(source: string): Lowered {
  const tree = parse(source);
  if (tree.problems.length > 0) return { ok: false, error: tree.problems[0] };
  const functions = tree.nodes.filter((node) => node.kind === 'function').sort((a, b) => a.start - b.start);
  return { ok: true, code: new Lowering(tree).text(), functionNames: functions.map(nameOf) };
}

/** The name of the variable or field that a function is first given to. */
function nameOf(node: FunctionBody): string {
  const { parent } = node;
  let target: Node | undefined;
  if (parent?.kind === 'function-declaration' || parent?.kind === 'field') target = parent.name;
  else if (parent?.kind === 'function-assignment') target = parent.target;
  else if (parent?.kind === 'declaration') target = parent.names[parent.values.indexOf(node)];
  else if (parent?.kind === 'assignment') target = parent.targets[parent.values.indexOf(node)];
  if (target?.kind === 'member') target = target.name;
  return target?.kind === 'name' || target?.kind === 'identifier' ? target.name : 'anonymous function';
}

interface Edit extends Span {
  text: string;
}

const ESCAPE = /\\(?:u\{([\da-fA-F]+)\}|[^])/g;

class Lowering {
  private readonly edits: Edit[] = [];
  private readonly source: string;
  private freeName?: string;

  constructor(tree: Tree) {
    this.source = tree.source;
    for (const node of tree.nodes) this.visit(node);
  }

  text(): string {
    let text = '';
    let copied = 0;
    for (const edit of this.edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
      text += this.source.slice(copied, edit.start) + edit.text;
      copied = edit.end;
    }
    return text + this.source.slice(copied);
  }

  private visit(node: Node): void {
    switch (node.kind) {
      case 'name':
        // A declared global can hide a local.
        if (node.variable?.kind === 'global') this.replace(node, `_ENV.${node.name}`);
        break;
      case 'string':
        this.narrowEscapes(node);
        break;
      case 'vararg':
        if (node.table) this.replace(node, `${UNPACK}(${this.temporary()})`);
        break;
      case 'function':
        if (node.varargTable) {
          // `...` reads the table through a second name, since the first can be hidden.
          const table = this.temporary();
          this.replace(node.varargTable, '');
          this.insert(
            node.body.start,
            ` local ${table} = ${PACK}(...) local ${node.varargTable.name} = ${table};`,
          );
        }
        break;
      case 'declaration':
        if (node.scope === 'global') this.declareGlobals(node);
        else this.declareLocals(node);
        break;
      case 'function-declaration':
        if (node.scope === 'global') {
          const { name, end } = node.name;
          this.replace({ start: node.start, end }, `${requireUndefined(name)} function _ENV.${name}`);
        }
        break;
      case 'expression':
      case 'assignment':
        // The statement before may have ended in `...` and now end in a call, which a parenthesis would continue.
        if (this.source[node.start] === '(') this.insert(node.start, ';');
    }
  }

  private declareLocals({ names, heading }: Declaration): void {
    if (!names.some(({ variable }) => variable?.attribute)) return;
    const written = names.map(({ name, variable }) =>
      variable?.attribute === 'close' ? `${name} <close>` : name,
    );
    this.replace(heading, `local ${written.join(', ')} `);
  }

  private declareGlobals({ names, heading, values, end }: Declaration): void {
    if (values.length === 0) return this.replace(heading, ';');
    const temporaries = names.map((_, index) => `${this.temporary()}_${index}`);
    const stores = names.map(
      ({ name }, index) => `${requireUndefined(name)} _ENV.${name} = ${temporaries[index]}`,
    );
    this.replace(heading, `do local ${temporaries.join(', ')} `);
    this.insert(end, `${stores.reverse().join('')} end `);
  }

  /** 5.3 stops `\u` at 10FFFF. */
  private narrowEscapes({ start, end }: Span): void {
    const text = this.source.slice(start, end);
    if (text[0] === '[' || !text.includes('\\u')) return;
    for (const { 0: escape, 1: code, index } of text.matchAll(ESCAPE)) {
      if (!code) continue;
      const bytes = utf8Bytes(parseInt(code, 16)).map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`);
      this.replace({ start: start + index, end: start + index + escape.length }, bytes.join(''));
    }
  }

  /** A name that starts no name in the source. */
  private temporary(): string {
    if (this.freeName) return this.freeName;
    const taken = new Set(this.source.match(/__lowered\d+/g));
    let number = 0;
    while (taken.has(`__lowered${number}`)) number++;
    return (this.freeName = `__lowered${number}`);
  }

  private replace({ start, end }: Span, text: string): void {
    const breaks = this.source.slice(start, end).match(LINE_BREAK)?.length ?? 0;
    this.edits.push({ start, end, text: text + ' \n '.repeat(breaks) });
  }

  private insert(offset: number, text: string): void {
    this.edits.push({ start: offset, end: offset, text });
  }
}

function requireUndefined(name: string): string {
  return `;${REQUIRE_UNDEFINED}(_ENV.${name}, "${name}")`;
}
