import type { ReactNode } from 'react';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { Modal } from '../../ui/Modal';
import kit from '../../ui/kit.module.css';
import { MissionCard } from '../gallery/cards/MissionCard';
import styles from '../gallery/cards/gallery.module.css';
import { lessonProgress, startLesson, useLessons } from './index';

const BADGES = {
  solved: <span className={`${kit.badge} ${kit.good}`}>passed</span>,
  shown: <span className={`${kit.badge} ${kit.warn}`}>solution seen</span>,
};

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
        </ol>
      </div>
    </Modal>
  );
}
