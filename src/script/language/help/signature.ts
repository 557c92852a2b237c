import type { Analysis, Node } from '../../../lua/analysis';
import { signatureOf, summaryOf } from './describe';

export interface Signature {
  label: string;
  /** Markdown, as is each parameter's. */
  documentation: string;
  parameters: { span: [number, number]; documentation: string }[];
  /** The place of the argument at the cursor, from 0. */
  active: number;
}

/** The innermost known call whose arguments hold an offset. */
export function signatureAt(analysis: Analysis, offset: number): Signature | null {
  let node: Node | undefined = analysis.file.nodeAt(offset);
  for (; node && node.kind !== 'block'; node = node.parent) {
    const call = node.parent;
    if (call?.kind !== 'call' || call.callee === node) continue;
    const invocation = analysis.expectations.invocationOf(call);
    if (!invocation) continue;

    const { type, parameters } = invocation;
    const { label, spans } = signatureOf(
      type.provided?.name ?? analysis.file.textOf(call.callee),
      type,
      parameters,
    );
    const place = call.arguments.findIndex((argument) => argument === node);
    return {
      label,
      documentation: (type.provided ?? analysis.bindingOf(call.callee))?.doc ?? '',
      parameters: spans.map((span, index) => ({
        span,
        documentation: parameters[index] ? summaryOf(parameters[index]) : '',
      })),
      active: type.variadic ? Math.min(place, spans.length - 1) : place,
    };
  }
  return null;
}
