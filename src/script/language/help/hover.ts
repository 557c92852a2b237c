import {
  type Analysis,
  type Binding,
  fieldOf,
  type Identifier,
  type Name,
  sourceOf,
  type Table,
  wordAt,
} from '../../../lua/analysis';
import { type Range, rangeOf } from '../ranges';
import { documentationOf, headingOf } from './describe';

export interface Hover {
  range: Range;
  /** A line of Lua. */
  heading: string;
  /** Markdown. It can hold a script's own comments, so show it as untrusted. */
  documentation: string;
}

export function hoverAt(analysis: Analysis, offset: number): Hover | null {
  const word = wordAt(analysis, offset);
  const binding = word && (expectedField(analysis, word) ?? analysis.bindingOf(word));
  if (!binding) return null;
  const heading = headingOf(binding) + constantOf(analysis, word);
  return { range: rangeOf(analysis.file, word), heading, documentation: documentationOf(binding) };
}

/** For a key of a control table, the API's account of that control says more than the script's own. */
function expectedField(analysis: Analysis, { parent, name, kind }: Name | Identifier): Binding | undefined {
  if (kind !== 'identifier') return undefined;
  const table =
    parent?.kind === 'member' ? parent.object : parent?.kind === 'field' && (parent.parent as Table);
  const type = table ? analysis.typeOf(table) : undefined;
  return type?.kind === 'table' ? fieldOf(type.expected?.(), name) : undefined;
}

/** ` = 3000`, for a local that is only ever that. */
function constantOf({ file }: Analysis, { variable }: Name | Identifier): string {
  const source = variable && !variable.reassigned ? sourceOf(variable.declaration) : undefined;
  const text = source?.result === 0 ? file.textOf(source.value) : '';
  return /^(-?[\d.]\w*(\.\w*)?|"[^"\n]{0,40}"|true|false)$/.test(text) ? ` = ${text}` : '';
}
