import type { ReactNode } from 'react';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { Modal } from '../../ui/Modal';
import kit from '../../ui/kit.module.css';
import { MissionCard } from '../gallery/cards/MissionCard';
import styles from '../gallery/cards/gallery.module.css';
import { lessonProgress, startLadder, startLesson, useLessons } from './index';

const BADGES = {
  solved: <span className={`${kit.badge} ${kit.good}`}>passed</span>,
  shown: <span className={`${kit.badge} ${kit.warn}`}>solution seen</span>,
};

const RUNGS = 6;

function LadderCard(): ReactNode {
  const steps = Array.from({ length: RUNGS }, () => 'h36v-22').join('');
  return (
    <li>
      <button type="button" className={styles.card} onClick={startLadder}>
        <svg viewBox="0 0 320 200" aria-hidden>
          <path d={`M34 172${steps}h36`} fill="none" stroke="var(--line-strong)" strokeWidth={2} />
          <path
            d="M0-9 6 7 0 3.5-6 7z"
            transform="translate(122 106) rotate(58) scale(1.5)"
            fill="var(--side-1)"
          />
        </svg>
        <strong>Last, climb the ladder</strong>
        <span>A pilot of your own meets ever better opponents, from a drone up to the ace.</span>
      </button>
    </li>
  );
}

export function Lessons(): ReactNode {
  const lessons = useLessons();
  useStore(lessonProgress);
  const { standingOf } = lessonProgress;
  const missions = useStore(app.packs, (state) => state.listed).flatMap((pack) => pack.missions);
  const next = lessons.find(({ mission }) => !standingOf(mission));
  const passed = lessons.filter(({ mission }) => standingOf(mission)).length;
  return (
    <Modal title="Lessons" className={styles.gallery}>
      <div className={styles.shelves}>
        <p className={styles.lead}>
          Each lesson hands you a script that fails. Mend it until its goals pass.
          <progress max={lessons.length} value={passed} aria-label="Lessons passed" />
          {passed} of {lessons.length} passed
        </p>
        <ol className={styles.cards}>
          {lessons.map((lesson, place) => {
            const mission = missions.find(({ name }) => name === lesson.mission);
            const standing = standingOf(lesson.mission);
            return (
              mission && (
                <MissionCard
                  key={lesson.mission}
                  mission={mission}
                  title={`${place + 1}. ${lesson.title}`}
                  autoFocus={lesson === next}
                  onClick={() => startLesson(lesson)}
                >
                  {standing && BADGES[standing]}
                </MissionCard>
              )
            );
          })}
          <LadderCard />
        </ol>
      </div>
    </Modal>
  );
}
