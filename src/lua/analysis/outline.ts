import type { Span } from '../syntax/tree';
import { type SourceFile, targetOf } from './source-file';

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
