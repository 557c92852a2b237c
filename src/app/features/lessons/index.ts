// Which lesson is under way, and moving between them.
import { useMemo } from 'react';
import { create } from 'zustand';
import { flyMission } from '../../flight/flight';
import { usePlan } from '../../flight/plan';
import { playback } from '../../state/playback';
import { revealLine, sameFile } from '../../stores/files';
import { useLayout } from '../../stores/layout';
import { usePacks } from '../../stores/packs';
import { select } from '../../stores/selection';
import { type Lesson, lessonsIn, lineToStartAt } from './lesson';

/** The mission whose lesson was closed, to get at the files. */
const useClosed = create<{ readonly mission: string | null }>(() => ({ mission: null }));

usePlan.subscribe(
  ({ mission }, earlier) => mission !== earlier.mission && useClosed.setState({ mission: null }),
);

export function useLessons(): Lesson[] {
  const packs = usePacks((state) => state.packs);
  return useMemo(() => lessonsIn(packs), [packs]);
}

/** The lesson of the planned mission, however that was chosen: a link to a lesson opens it too. */
export function useLesson(): Lesson | undefined {
  const mission = usePlan((plan) => plan.mission);
  const closed = useClosed((state) => state.mission === mission);
  return useLessons().find((lesson) => !closed && lesson.mission === mission);
}

export function closeLesson({ mission }: Lesson): void {
  useClosed.setState({ mission });
}

export function editScript(lesson: Lesson, focus = true): void {
  revealLine({ ...lesson.script, line: lineToStartAt(lesson) }, { focus });
}

export async function startLesson(lesson: Lesson): Promise<void> {
  useClosed.setState({ mission: null });
  useLayout.setState({ dialog: null, theatre: false });
  await flyMission(lesson.mission);
  const student = playback.frame?.entities.find((each) =>
    sameFile(each.facet('controller')?.script ?? null, lesson.script),
  );
  if (student) select(student.info.id);
  editScript(lesson, false);
}
