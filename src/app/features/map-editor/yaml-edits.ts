// Changes to a YAML file that leave the rest of its text alone. The library's document model says where each value
// lies. Printing that model again would keep the comments, but would re-space every line.
import {
  Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  Scalar,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';

export type Path = readonly (string | number)[];

type Collection = YAMLMap | YAMLSeq;
type Span = readonly [start: number, end: number];

function parse(text: string): Document {
  return parseDocument(text, { schema: 'core', uniqueKeys: false, keepSourceTokens: true });
}

/** The file as plain data. The caller has had it read by the pack loader, which bounds its aliases. */
export function dataOf<Data>(text: string): Data {
  return parse(text).toJS({ maxAliasCount: -1 });
}

/** Sets the value at a path, and adds whichever of its keys are missing. */
export function setValue(source: string, path: Path, value: unknown): string {
  const { text, nodes } = follow(source, path);
  const node = nodes.at(-1)!;
  const missing = path.slice(nodes.length - 1);
  const nest = (keys: Path) => keys.reduceRight((inner, key) => ({ [key]: inner }), value);
  if (missing.length > 0 && isMap(node)) {
    return addEntry(text, node, node.items.length, `${missing[0]}: ${inline(nest(missing.slice(1)))}`);
  }
  if (isScalar(node) && node.value === value) return source;
  const [start, end] = [node.range![0], endOf(text, node)];
  // A block list may stand level with its key, where no other value can.
  const written = (isSeq(node) && !node.flow ? '  ' : '') + inline(nest(missing), node);
  if (start < end) return splice(text, [start, end], written);
  const padded = (text[start - 1] === ' ' ? '' : ' ') + written + (text[start] === '#' ? ' ' : '');
  return splice(text, [start, end], padded);
}

/** Gives the last key of a path another name. */
export function renameKey(source: string, path: Path, name: string): string {
  const { text, nodes } = follow(source, path, { inside: false });
  const parent = nodes[path.length - 1] as YAMLMap;
  const key = parent.items[indexIn(parent, path.at(-1)!)].key as Node;
  return splice(text, [key.range![0], key.range![1]], inline(name, key));
}

/** Adds an item to a list, after `index` others, in the style of its neighbour. A missing list is made. */
export function insertItem(source: string, path: Path, index: number, value: unknown): string {
  const { text, nodes } = follow(source, path, { inside: false });
  const list = nodes[path.length];
  if (!isSeq(list)) return setValue(text, path, [value]);
  if (list.flow) return addEntry(text, list, index, inline(value));
  const neighbour = list.items[Math.max(index - 1, 0)];
  const lines =
    isMap(neighbour) && !neighbour.flow && typeof value === 'object'
      ? Object.entries(value!).map(([key, field]) => `${key}: ${inline(field)}`)
      : [inline(value)];
  return addEntry(text, list, index, `- ${lines.join('\n  ')}`);
}

/** Removes a key or an item, if it is there. Comments on lines of their own above it stay. */
export function removeValue(source: string, path: Path): string {
  const { text, nodes } = follow(source, path);
  if (nodes.length <= path.length) return source;
  const parent = nodes[path.length - 1] as Collection;
  const spans = spansOf(text, parent);
  const index = indexIn(parent, path.at(-1)!);
  const [start, end] = spans[index];
  if (spans.length === 1 && !parent.flow) {
    const colon = (nodes[path.length - 2] as YAMLMap).items.find(({ value }) => value === parent)!;
    const afterColon = text.indexOf(':', (colon.key as Node).range![1]) + 1;
    const emptied = splice(text, [lineStart(text, start) - endOfLine(text).length, lineEnd(text, end)], '');
    return splice(emptied, [afterColon, afterColon], isSeq(parent) ? ' []' : ' {}');
  }
  if (hasOwnLines(text, spans[index])) {
    return splice(text, [lineStart(text, start), lineEnd(text, end) + endOfLine(text).length], '');
  }
  if (index + 1 < spans.length) return splice(text, [start, spans[index + 1][0]], '');
  return index > 0
    ? splice(text, [spans[index - 1][1], end], '')
    : splice(text, [start, end + /^\s*,?/.exec(text.slice(end))![0].length], '');
}

/**
 * The nodes along a path, from the root to as far as it exists. An alias through which an edit there would reach
 * other values is first written out in full. `inside` says that the edit also replaces what lies below the path.
 */
function follow(text: string, path: Path, { inside = true } = {}): { text: string; nodes: Node[] } {
  const document = parse(text);
  const nodes = [document.contents!];
  for (const step of path) {
    const parent = nodes.at(-1);
    const item = isCollection(parent) ? parent.items[indexIn(parent, step)] : undefined;
    const node = isPair(item) ? item.value : item;
    if (!isNode(node)) break;
    nodes.push(node);
  }
  const [from, to] = inside && nodes.length > path.length ? nodes.at(-1)!.range! : [0, 0];
  const anchors = new Map<string, Node>();
  const shared: [Span, Node][] = [];
  visit(document, {
    Node(_key, node) {
      if (!isAlias(node)) return void (node.anchor && anchors.set(node.anchor, node));
      const original = anchors.get(node.source)!;
      const replaced = original.range![0] >= from && original.range![0] < to;
      if (replaced || nodes.includes(node) || nodes.includes(original))
        shared.push([[node.range![0], node.range![1]], original]);
    },
  });
  if (shared.length === 0) return { text, nodes };
  const expanded = shared.reduceRight(
    (rest, [span, original]) => splice(rest, span, inline(original.toJS(document, { maxAliasCount: -1 }))),
    text,
  );
  return follow(expanded, path, { inside });
}

function indexIn(parent: Collection, step: Path[number]): number {
  return isMap(parent)
    ? parent.items.findIndex(({ key }) => isScalar(key) && String(key.value) === step)
    : Number(step);
}

/** `entry` is a `key: value` or an item. It gets a line of its own if its neighbour has one. */
function addEntry(text: string, parent: Collection, index: number, entry: string): string {
  const spans = spansOf(text, parent);
  if (spans.length === 0) return splice(text, [parent.range![0] + 1, parent.range![0] + 1], entry);
  const [start, end] = spans[Math.max(index - 1, 0)];
  if (parent.flow && !hasOwnLines(text, [start, end]))
    return index === 0 ? splice(text, [start, start], `${entry}, `) : splice(text, [end, end], `, ${entry}`);

  const newLine = endOfLine(text) + ' '.repeat(start - lineStart(text, start));
  const lines = entry.replaceAll('\n', () => newLine) + (parent.flow ? ',' : '');
  if (index === 0) return splice(text, [start, start], lines + newLine);
  const at = lineEnd(text, end);
  const added = splice(text, [at, at], newLine + lines);
  return parent.flow && !/^\s*,/.test(text.slice(end, at)) ? splice(added, [end, end], ',') : added;
}

/** Each entry's text: from its key, dash or anchor to the end of its value. */
function spansOf(text: string, parent: Collection): Span[] {
  const tokens = parent.srcToken && 'items' in parent.srcToken ? parent.srcToken.items : [];
  return parent.items.map((item, index) => {
    const lead = tokens[index]?.start.find(({ type }) => ['seq-item-ind', 'anchor', 'tag'].includes(type));
    const [first, last] = (isPair(item) ? [item.key, item.value ?? item.key] : [item, item]) as Node[];
    return [lead?.offset ?? first.range![0], endOf(text, last)];
  });
}

/** A block's own range runs on over the comments and blank lines after it. */
function endOf(text: string, node: Node): number {
  if (isCollection(node) && !node.flow) return spansOf(text, node).at(-1)![1];
  const [start, end] = node.range!;
  return start + text.slice(start, end).trimEnd().length;
}

function hasOwnLines(text: string, [start, end]: Span): boolean {
  return (
    text.slice(lineStart(text, start), start).trim() === '' &&
    /^\s*,?\s*(#.*)?$/.test(text.slice(end, lineEnd(text, end)))
  );
}

/** On one line, safe inside brackets, and quoted as the value that it replaces was. */
function inline(value: unknown, replaced?: Node): string {
  const document = new Document([value], { aliasDuplicateObjects: false, flow: true });
  const quoted = isScalar(replaced) && /^QUOTE/.test(replaced.type ?? '') ? replaced.type : undefined;
  visit(document, {
    Scalar(_key, scalar) {
      if (typeof scalar.value === 'string')
        scalar.type = /\n/.test(scalar.value) ? Scalar.QUOTE_DOUBLE : quoted;
    },
  });
  return document
    .toString({
      collectionStyle: 'flow',
      flowCollectionPadding: false,
      lineWidth: 0,
      doubleQuotedAsJSON: true,
    })
    .trim()
    .slice(1, -1)
    .replace(/^\{(.+)\}$/, '{ $1 }');
}

function splice(text: string, [start, end]: Span, inserted: string): string {
  return text.slice(0, start) + inserted + text.slice(end);
}

function lineStart(text: string, offset: number): number {
  return text.lastIndexOf('\n', offset - 1) + 1;
}

function lineEnd(text: string, offset: number): number {
  return offset + text.slice(offset).search(/\r?\n|$/);
}

function endOfLine(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}
