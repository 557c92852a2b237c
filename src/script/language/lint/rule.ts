import type { Analysis, Span } from '../../../lua/analysis';
import type { Library, Severity } from '../../../pack';

export interface Rule {
  /** Public: scripts silence it by this name. */
  readonly name: string;
  /** What it finds, for the manual. */
  readonly summary: string;
  /** It argues from what is absent, so it waits until the file parses. */
  readonly needsWholeFile?: boolean;
  check(analysis: Analysis, library: Library): Iterable<Finding>;
}

export interface Finding {
  readonly span: Span;
  /** An `error` is sure to fail when it runs, a `warning` is probably a mistake, and a `note` is advice. */
  readonly severity: Severity;
  readonly message: string;
  readonly fix?: Fix;
}

export interface Fix {
  readonly title: string;
  readonly span: Span;
  readonly text: string;
}

export function replaceWith(span: Span, text: string): Fix {
  return { title: `Change to ${text}`, span, text };
}

/** Ends a message with the name that was probably meant, and makes that its fix. */
export function suggesting(
  near: string | null | undefined,
  span: Span,
  message: string,
): Omit<Finding, 'severity'> {
  return near
    ? { span, message: `${message} Did you mean '${near}'?`, fix: replaceWith(span, near) }
    : { span, message };
}
