import type { Recording } from '../../run';
import { whyUncontrolled } from '../state/recording';
import { counted } from '../state/wording';
import { revealLine } from '../stores/files';
import { dismiss, notify } from '../stores/notices';
import { plannedMission } from './plan';

const STAND_IN = 'lua starter:ace';

/** Aircraft whose scripts are missing stand still. `lend` flies again with other controllers, by object. */
export function offerStandIns(recording: Recording, lend: (ai: Record<string, string>) => void): void {
  const names = (recording.frameAt(0)?.entities ?? [])
    .filter((entity) => whyUncontrolled(entity) && !entity.facet('faults')?.length)
    .map(({ info }) => info.name)
    .filter((name) => plannedMission()?.objects.includes(name));
  if (names.length === 0) return dismiss('pilots');
  notify({
    topic: 'pilots',
    tone: 'warn',
    text: `${counted(names.length, 'pilot')} missing.`,
    action: {
      name: 'Let the ace fly',
      run: () => lend(Object.fromEntries(names.map((name) => [name, STAND_IN]))),
    },
  });
}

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
