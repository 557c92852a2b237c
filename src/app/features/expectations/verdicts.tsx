import { CircleCheck, CircleDashed, CircleMinus, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Verdict } from '../../../run';
import { app } from '../../common/app';
import { useRecorded } from '../../common/hooks';
import kit from '../../ui/kit.module.css';

const NONE: readonly Verdict[] = [];

const MARKS = {
  pass: { Icon: CircleCheck, tone: kit.good, label: 'Passed' },
  fail: { Icon: CircleX, tone: kit.bad, label: 'Failed' },
  pending: { Icon: CircleDashed, tone: kit.faint, label: 'Undecided' },
  skipped: { Icon: CircleMinus, tone: kit.faint, label: 'Skipped' },
};

/** Of the run on show, as far as the worker has flown it. */
export function useVerdicts(): readonly Verdict[] {
  return useRecorded((recording) => recording?.status.verdicts ?? NONE);
}

export function allPass(verdicts: readonly Verdict[]): boolean {
  return verdicts.length > 0 && verdicts.every(({ status }) => status === 'pass');
}

/** The core counts a verdict that could not be judged as a pass, so that it fails no test. It is not shown as one. */
export function shownStatus({ status, skipped }: Verdict): keyof typeof MARKS {
  return skipped ? 'skipped' : status;
}

export function StatusMark({ verdict }: { verdict: Verdict }): ReactNode {
  const { Icon, tone, label } = MARKS[shownStatus(verdict)];
  return <Icon className={tone} role="img" aria-label={label} />;
}

/** Shows the moment that decided a verdict. Where only the end of the run did, it shows that. */
export function showVerdict({ tick, entity }: Verdict): void {
  app.selection.showMoment(tick ?? app.playback.recording?.lastTick ?? 0, entity);
}
