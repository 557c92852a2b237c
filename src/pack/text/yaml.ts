import { Composer, type CST, isAlias, isMap, isScalar, isSeq, Lexer, type ParsedNode, Parser } from 'yaml';
import { PACK_LIMITS } from '../files/problem';
import { attach, branch, checkNesting, type Span, type Tree, Unreadable } from './tree';

/** YAML 1.2, so that the key `on` stays a string. A key whose value is null is left out. */
export function parseYaml(text: string): Tree {
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ schema: 'core', uniqueKeys: false, merge: false });
  const [document, ...others] = composer.compose(tokensOf(text), true, text.length);
  const [error] = document.errors;
  if (error) throw new Unreadable(`Not valid YAML: ${error.message}.`, error.pos);
  const second = others.find(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (second)
    throw new Unreadable('The file holds a second YAML document.', [second.range[0], second.range[1]]);
  return new Converter().convert(document.contents, 0);
}

function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar being read.
    checkNesting(parser.stack.length - 2, [parser.offset - 1, parser.offset]);
  }
  yield* parser.end();
}

/** An alias shares its anchor's tree and is charged for its size, so a bomb is refused without growing. */
class Converter {
  private readonly anchors = new Map<string, { tree: Tree; values: number; height: number }>();
  private values = 0;
  private aliasedValues = 0;
  private deepest = 0;

  convert(node: ParsedNode | null, depth: number): Tree {
    if (!node) return { value: null, span: [0, 0] };
    const span: Span = [node.range[0], node.range[1]];
    if (isAlias(node)) return { ...this.expand(node.source, span, depth), span };
    const before = { values: this.values++, deepest: this.deepest };
    this.deepest = depth;
    const tree = isScalar(node) ? { value: node.value, span } : branch(isSeq(node) ? 'list' : 'table', span);
    if (isSeq(node))
      node.items.forEach((item, index) => attach(tree, index, this.convert(item as ParsedNode, depth + 1)));
    if (isMap(node)) this.fill(tree, node.items, depth + 1);
    if (node.anchor) {
      this.anchors.set(node.anchor, {
        tree,
        values: this.values - before.values,
        height: this.deepest - depth,
      });
    }
    this.deepest = Math.max(this.deepest, before.deepest);
    return tree;
  }

  private fill(
    table: Tree,
    pairs: readonly { key: ParsedNode; value: ParsedNode | null }[],
    depth: number,
  ): void {
    const seen = new Set<string>();
    for (const pair of pairs) {
      const key = this.convert(pair.key, depth);
      if (key.children) throw new Unreadable('A key must be plain text.', key.span);
      const name = String(key.value);
      if (seen.has(name)) throw new Unreadable(`The key "${name}" is given twice.`, key.span);
      seen.add(name);
      const child = this.convert(pair.value, depth);
      if (child.value !== null) attach(table, name, { ...child, keySpan: key.span });
    }
  }

  private expand(name: string, span: Span, depth: number): Tree {
    const anchor = this.anchors.get(name);
    if (!anchor) throw new Unreadable(`No anchor "&${name}" is complete before this alias.`, span);
    this.values += anchor.values;
    this.aliasedValues += anchor.values;
    if (this.aliasedValues > PACK_LIMITS.aliasedValues) {
      throw new Unreadable('Aliases expand to more than the limit of 100,000 values.', span, 'limit');
    }
    this.deepest = Math.max(this.deepest, depth + anchor.height);
    checkNesting(this.deepest, span);
    return anchor.tree;
  }
}
