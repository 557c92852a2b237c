import type { Entity, Fault, SourceLine } from '../sim';

/** Errors past this many different ones are counted with the last. */
const MAX_FAULTS = 20;

/** Text from a script is cut to this length before it is logged. */
export const MAX_LOG_LINE = 4000;

export function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** Errors from one line are one fault, even if their messages hold changing numbers. */
function repeats(fault: Fault, message: string, source: SourceLine | null): boolean {
  if (!source || !fault.source) return !source && !fault.source && fault.message === message;
  return (
    fault.source.line === source.line &&
    fault.source.path === source.path &&
    fault.source.pack === source.pack
  );
}

/** Adds one error to an entity's faults. */
export function noteFault(self: Entity, fault: Omit<Fault, 'count'>): void {
  const faults = [...self.annotations.faults];
  let place = faults.findIndex(
    (known) => known.fatal === fault.fatal && repeats(known, fault.message, fault.source),
  );
  if (place < 0 && faults.length >= MAX_FAULTS && !fault.fatal) place = faults.length - 1;
  if (place < 0) faults.push({ ...fault, count: 1 });
  else faults[place] = { ...faults[place], count: faults[place].count + 1 };
  self.annotations.faults = faults;
}
