// Lessons: which is under way, and moving between them. `lesson.ts` finds them in the packs, and `progress.ts` judges
// whose work a pass is.
import { GraduationCap } from 'lucide-react';
import { useMemo } from 'react';
import { app } from '../../common/app';
import type { Feature } from '../../common/feature';
import { useStore } from '../../common/hooks';
import { sameFile } from '../../state/storage/workspace';
import { createStore } from '../../state/store';
import { lazily } from '../../ui/Guard';
import type { Command } from '../../ui/command';
import { climbLadder } from '../arena';
import { type Lesson, lessonsIn, lineToStartAt } from './lesson';
import { createProgress } from './progress';

/** The mission whose lesson was closed, to get at the files. */
const [closedLesson, set] = createStore({ mission: null as string | null });

export function useLessons(): Lesson[] {
  const packs = useStore(app.packs, (state) => state.listed);
  return useMemo(() => lessonsIn(packs), [packs]);
}

/** The lesson of the planned mission, however that was chosen: a link to a lesson opens it too. */
export function useLesson(): Lesson | undefined {
  const mission = useStore(app.settings, (settings) => settings.mission);
  const closed = useStore(closedLesson, (state) => state.mission === mission);
  const inReplay = useStore(app.source, ({ current }) => current?.kind === 'replay');
  return useLessons().find((lesson) => !closed && !inReplay && lesson.mission === mission);
}

export function closeLesson({ mission }: Lesson): void {
  set({ mission });
}

export function editScript(lesson: Lesson, focus = true): void {
  app.files.reveal({ ...lesson.script, line: lineToStartAt(lesson) }, { focus });
}

export async function startLesson(lesson: Lesson): Promise<void> {
  set({ mission: null });
  app.layout.showDialog(null);
  app.layout.setViewOnly(false);
  await app.source.flyMission(lesson.mission);
  const student = app.playback.frame?.entities.find((each) =>
    sameFile(each.facet('controller')?.script ?? null, lesson.script),
  );
  if (student) app.selection.select(student.info.id);
  editScript(lesson, false);
}

/** The step after the last bundled lesson. */
export async function startLadder(): Promise<void> {
  app.layout.showDialog(null);
  try {
    const { openOwnPilot } = await import('./ladder');
    await climbLadder(await openOwnPilot(app));
  } catch (error) {
    app.notices.report('lesson', error);
  }
}

export const showLessons: Command = {
  name: 'Lessons',
  icon: GraduationCap,
  run: () => app.layout.showDialog('lessons'),
};

export const lessonProgress = createProgress(app);

export const lessonsFeature: Feature = {
  commands: { 'Finding your way': [showLessons] },
  dialogs: { lessons: lazily(() => import('./Lessons'), 'Lessons') },
  start: () =>
    void app.settings.subscribe(
      ({ mission }, before) => mission !== before.mission && set({ mission: null }),
    ),
};
