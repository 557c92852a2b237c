import { CircleCheck, CircleDashed, CircleX } from 'lucide-react';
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
};

/** Of the run on show, as far as the worker has flown it. */
export function useVerdicts(): readonly Verdict[] {
  return useRecorded((recording) => recording?.status.verdicts ?? NONE);
}

export function allPass(verdicts: readonly Verdict[]): boolean {
  return verdicts.length > 0 && verdicts.every(({ status }) => status === 'pass');
}

export function StatusMark({ status }: Pick<Verdict, 'status'>): ReactNode {
  const { Icon, tone, label } = MARKS[status];
  return <Icon className={tone} role="img" aria-label={label} />;
}

/** Shows the moment that decided a verdict. Where only the end of the run did, it shows that. */
export function showVerdict({ tick, entity }: Verdict): void {
  app.selection.showMoment(tick ?? app.playback.recording?.lastTick ?? 0, entity);
}
