import { KEYWORDS } from '../syntax/lexer';
import type { Identifier, Name, Node, Span, Variable } from '../syntax/tree';
import type { Analysis } from './analysis';
import { isGlobal, keyOf, requiredName, type SourceFile, targetOf } from './source-file';

export interface Place {
  file: SourceFile;
  span: Span;
}

type Word = Name | Identifier;

export function wordAt({ file }: Analysis, offset: number): Word | undefined {
  const node = file.nodeAt(offset);
  return node?.kind === 'name' || node?.kind === 'identifier' ? node : undefined;
}

/** Where the thing at an offset is declared: a variable, a field, a label, or the file that a `require` names. */
export function definitionAt(analysis: Analysis, offset: number): Place | undefined {
  const { file, project } = analysis;
  const node = file.nodeAt(offset);
  const parent = node?.parent;
  if (!node) return undefined;
  if (parent?.kind === 'goto') return parent.label && { file, span: parent.label.name };
  if (node.kind === 'string' && parent?.kind === 'call' && requiredName(parent) === node) {
    const module = project.module(node.value, file);
    return module && { file: module.file, span: { start: 0, end: 0 } };
  }
  return analysis.bindingOf(node)?.origin;
}

/** Every mention of what a word stands for, in all the files that can share it. */
export function referencesTo(analysis: Analysis, word: Word): Place[] {
  const { file } = analysis;
  if (isLabel(word)) {
    const label = word.parent?.kind === 'goto' ? word.parent.label : word.parent;
    const nodes = [...file.all('label'), ...file.all('goto')];
    const same = nodes.filter((node) => (node.kind === 'goto' ? node.label : node) === label);
    return same.map(({ name }) => ({ file, span: name }));
  }
  if (isLocal(word)) {
    return analysis.mentionsOf(word).flatMap((span) => (span.end > span.start ? { file, span } : []));
  }
  const binding = analysis.bindingOf(word);
  return familyOf(analysis, word).flatMap((other) => {
    const words = isGlobal(word as Node)
      ? (other.file.globals.get(word.name) ?? [])
      : fieldWords(other, word.name).filter((field) => binding && other.bindingOf(field) === binding);
    return words.map((span) => ({ file: other.file, span }));
  });
}

/** Why a word cannot be renamed without changing what the program means, if it cannot. */
export function obstacleToRenaming(analysis: Analysis, word: Word, name = word.name): string | undefined {
  const { environment } = analysis.project;
  const origin = analysis.bindingOf(word)?.origin;
  if (!/^[a-z_]\w*$/i.test(name) || KEYWORDS.has(name)) return `'${name}' cannot be a name in Lua.`;
  if (word.variable?.kind === 'self') return "A method's 'self' has no declaration to rename.";
  if (!origin && !isLabel(word)) return `No script defines '${word.name}'.`;
  if (isGlobal(word as Node) && environment.entryPoints.has(word.name))
    return `'${word.name}' is called by that name.`;

  const taken = name === word.name ? false : isTaken(analysis, word, name);
  if (taken) return `'${name}' already means something else where '${word.name}' is used.`;
  if (isLocal(word) || isLabel(word) || isGlobal(word as Node)) return undefined;

  const table = word.parent?.kind === 'member' ? word.parent.object : word.parent?.parent;
  const type = table && analysis.typeOf(table as Name);
  const expected = type?.kind === 'table' ? type.expected?.() : undefined;
  if (expected?.kind === 'table' && expected.closed && expected.fields.has(word.name)) {
    return `'${word.name}' is read by that name.`;
  }
  for (const other of familyOf(analysis, word)) {
    const { file } = other;
    const quoted = [...file.all('index'), ...file.all('field')].find(
      (node) => node.key && keyOf(node) === word.name,
    );
    const doubtful = quoted ?? fieldWords(other, word.name).find((field) => !other.bindingOf(field));
    if (!doubtful) continue;
    return `There is no telling whether '${word.name}' at ${file.path}:${file.lines.lineAt(doubtful.start)} is this field.`;
  }
  return undefined;
}

/** The variables that can be named at an offset, each name once. */
export function variablesAt({ tree }: SourceFile, offset: number): Variable[] {
  const inScope = tree.variables.filter(({ visible }) => visible.start <= offset && offset <= visible.end);
  return [...new Map(inScope.map((variable) => [variable.name, variable])).values()];
}

function isTaken(analysis: Analysis, word: Word, name: string): boolean {
  const { file } = analysis;
  if (isLabel(word)) return file.all('label').some((label) => label.name.name === name);
  if (!isLocal(word) && !isGlobal(word as Node)) {
    return familyOf(analysis, word).some((other) => other.file.fieldsWritten.has(name));
  }
  const own = isLocal(word) ? word.variable : undefined;
  const isInner = (variable?: Variable) =>
    variable && variable.declaration.start > (own?.declaration.start ?? -1);
  const wouldBeHidden = referencesTo(analysis, word).some(({ file, span }) =>
    isInner(variablesAt(file, span.start).find((variable) => variable.name === name)),
  );
  if (!own) return wouldBeHidden || analysis.global(name) !== undefined;
  const { start, end } = own.visible;
  const wouldHide = (use: Name) =>
    use.name === name && use.start >= start && use.start <= end && !isInner(use.variable);
  return wouldBeHidden || file.all('name').some(wouldHide);
}

/** A module's field is shared with every user of the module, not only with this file's relatives. */
function familyOf(analysis: Analysis, word: Word): Analysis[] {
  const home = analysis.bindingOf(word)?.origin?.file;
  return [...new Set([...analysis.relatives(), ...(home ? analysis.project.analyse(home).relatives() : [])])];
}

function fieldWords({ file }: Analysis, name: string): Identifier[] {
  return [...file.all('member'), ...file.all('field')].flatMap((node) =>
    node.name?.name === name ? node.name : [],
  );
}

function isLocal({ variable }: Word): boolean {
  return variable !== undefined && variable.kind !== 'global';
}

function isLabel({ parent }: Word): boolean {
  return parent?.kind === 'label' || parent?.kind === 'goto';
}

export interface OutlineEntry {
  name: string;
  kind: 'function' | 'variable';
  /** A function's parameters. */
  detail: string;
  span: Span;
  nameSpan: Span;
  children: OutlineEntry[];
}

/** A file's named functions, nested as they are written, and the variables of its top level. */
export function outlineOf(file: SourceFile): OutlineEntry[] {
  const entries: OutlineEntry[] = [];
  const functionNames = new Set<Span>();
  for (const body of file.all('function')) {
    const target = targetOf(body);
    if (!target) continue;
    functionNames.add(target);
    const detail = file.textOf(body.parameterList).replace(/\s+/g, ' ');
    entries.push({
      name: file.textOf(target),
      kind: 'function',
      detail,
      span: body.parent!,
      nameSpan: target,
      children: [],
    });
  }
  for (const statement of file.tree.body.statements) {
    if (statement.kind !== 'declaration') continue;
    for (const word of statement.names.filter((word) => !functionNames.has(word))) {
      const span = statement.names.length === 1 ? statement : word;
      entries.push({ name: word.name, kind: 'variable', detail: '', span, nameSpan: word, children: [] });
    }
  }

  const roots: OutlineEntry[] = [];
  const open: OutlineEntry[] = [];
  for (const entry of entries.filter(({ name }) => name).sort((a, b) => a.span.start - b.span.start)) {
    while (open.length > 0 && open.at(-1)!.span.end <= entry.span.start) open.pop();
    (open.at(-1)?.children ?? roots).push(entry);
    open.push(entry);
  }
  return roots;
}
