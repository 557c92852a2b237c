import type { Recording } from '../../run';
import { revealLine } from '../stores/files';
import { dismiss, notify } from '../stores/notices';

/** Warns, before the playhead moves, of aircraft that cannot fly from where the mission puts them. */
export function warnOfStart({ status }: Recording): void {
  const slow = status.findings.filter(({ kind }) => kind === 'slow-start');
  if (slow.length === 0) return dismiss('start');
  const [{ text, source }] = slow;
  notify({
    topic: 'start',
    tone: 'warn',
    text: slow.length > 1 ? `${text} So it is with ${slow.length - 1} more.` : text,
    action: source ? { name: 'Show', run: () => revealLine(source) } : undefined,
  });
}
