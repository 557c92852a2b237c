import { ArrowRight, GraduationCap, Lightbulb, Pencil, RotateCcw, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Components } from 'react-markdown';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { Button } from '../../ui/Button';
import { Markdown } from '../../ui/Markdown';
import kit from '../../ui/kit.module.css';
import { allPass, showVerdict, StatusMark, useVerdicts } from '../expectations/verdicts';
import {
  closeLesson,
  editScript,
  lessonProgress,
  startLadder,
  startLesson,
  useLesson,
  useLessons,
} from './index';
import type { Lesson } from './lesson';
import styles from './lessons.module.css';

/** Anyone's pack can hold a lesson, so its links lead nowhere. */
const INERT: Components = { a: ({ children }) => children };

/** The bundled lessons make one course, and each of a user's packs another. */
function courseOf({ script }: Lesson): string | null {
  return app.packs.find(script.pack)?.bundled ? null : script.pack;
}

export function LessonPane(): ReactNode {
  const lesson = useLesson();
  return lesson && <Pane key={lesson.mission} lesson={lesson} />;
}

function Pane({ lesson }: { lesson: Lesson }): ReactNode {
  const course = useLessons().filter((other) => courseOf(other) === courseOf(lesson));
  const place = course.findIndex(({ mission }) => mission === lesson.mission);
  const article = useRef<HTMLElement>(null);
  useEffect(() => article.current?.focus(), []);
  return (
    <section className={styles.pane} aria-label="Lesson">
      <div className={styles.bar}>
        <Button icon={GraduationCap} label="All lessons" onClick={() => app.layout.showDialog('lessons')}>
          Lesson {place + 1} of {course.length}
        </Button>
        <Button icon={X} label="Close the lesson, and show the files" onClick={() => closeLesson(lesson)} />
      </div>
      <article ref={article} tabIndex={0} aria-label={lesson.title}>
        <h2>{lesson.title}</h2>
        <Markdown text={lesson.text} components={INERT} />
        <Help lesson={lesson} />
      </article>
      <Goals lesson={lesson} next={course.at(place + 1)} />
    </section>
  );
}

/** Puts other text in the student's script, with a way back. */
function replaceScript({ script }: Lesson, text: string, news: string): void {
  const before = app.files.textOf(script)!;
  app.saved.keepVersions([{ ...script, text: before }], 'Before a change');
  app.files.edit(script, text);
  void app.run.fly();
  if (before === text) return;
  const run = (): void => {
    app.files.edit(script, before);
    app.notices.dismiss('lesson');
  };
  app.notices.notify({ topic: 'lesson', tone: 'good', text: news, action: { name: 'Undo', run } });
}

/** The hints one at a time, and then the solution. */
function Help({ lesson }: { lesson: Lesson }): ReactNode {
  const { hints, solution, start } = lesson;
  const [shown, setShown] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => void list.current?.lastElementChild?.scrollIntoView({ block: 'start' }), [shown]);
  return (
    <>
      <div ref={list} aria-live="polite">
        {hints.slice(0, shown).map((hint, place) => (
          <div key={place} className={styles.hint}>
            <Markdown text={hint} components={INERT} />
          </div>
        ))}
      </div>
      <div className={`${styles.buttons} ${styles.help}`}>
        {shown < hints.length ? (
          <Button icon={Lightbulb} onClick={() => setShown(shown + 1)}>
            Hint {shown + 1} of {hints.length}
          </Button>
        ) : (
          solution !== null && (
            <Button
              icon={Lightbulb}
              onClick={() => {
                lessonProgress.noteHanded(lesson.mission, solution);
                replaceScript(lesson, solution, 'The solution is in the editor.');
              }}
            >
              Use the solution
            </Button>
          )
        )}
        <Button
          icon={RotateCcw}
          onClick={() => replaceScript(lesson, start, 'The script is back as it began.')}
        >
          Start again
        </Button>
      </div>
    </>
  );
}

function Goals({ lesson, next }: { lesson: Lesson; next?: Lesson }): ReactNode {
  const flown = useStore(app.run, (flight) => flight.flown);
  const all = useVerdicts();
  // The verdicts of the last mission stay on show until this one has started.
  const verdicts = flown?.spec.mission === lesson.mission ? all : [];
  const passed = allPass(verdicts);
  const onward = next
    ? { name: 'Next', run: () => startLesson(next) }
    : courseOf(lesson) === null
      ? { name: 'Ladder', run: startLadder }
      : { name: 'Gallery', run: () => app.layout.showDialog('gallery') };

  return (
    <div className={styles.goals}>
      <ul aria-label="Goals">
        {verdicts.map((verdict, place) => (
          <li key={place}>
            <button
              type="button"
              disabled={verdict.status === 'pending'}
              title={verdict.detail}
              onClick={() => showVerdict(verdict)}
            >
              <StatusMark verdict={verdict} />
              <span>{verdict.name}</span>
            </button>
          </li>
        ))}
      </ul>
      <div className={styles.buttons}>
        <Button icon={Pencil} onClick={() => editScript(lesson)}>
          Edit the script
        </Button>
        <p role="status" className={kit.good}>
          {passed && 'Passed'}
        </p>
        {passed && (
          <Button primary icon={ArrowRight} onClick={onward.run}>
            {onward.name}
          </Button>
        )}
      </div>
    </div>
  );
}
