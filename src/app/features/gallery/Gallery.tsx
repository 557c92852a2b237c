import { type ReactNode, useState } from 'react';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { Modal } from '../../ui/Modal';
import kit from '../../ui/kit.module.css';
import { startLesson, useLessons } from '../lessons';
import { MissionCard } from './cards/MissionCard';
import styles from './cards/gallery.module.css';

export function Gallery(): ReactNode {
  const [search, setSearch] = useState('');
  const packs = useStore(app.packs, (state) => state.listed);
  const lessons = useLessons();
  const lessonOf = (name: string) => lessons.find(({ mission }) => mission === name);
  const all = packs.flatMap(({ missions }) => missions);

  const wanted = search.trim().toLowerCase();
  const groups = [
    ...packs.map(({ name, missions }) => ({
      heading: name,
      missions: missions.filter((each) => !lessonOf(each.name)),
    })),
    {
      heading: 'Lessons',
      missions: lessons.flatMap(({ mission }) => all.filter(({ name }) => name === mission)),
    },
  ]
    .map(({ heading, missions }) => ({
      heading,
      missions: missions.filter(({ name, title, description }) =>
        `${name} ${title} ${description}`.toLowerCase().includes(wanted),
      ),
    }))
    .filter(({ missions }) => missions.length > 0);

  function open(name: string): void {
    const lesson = lessonOf(name);
    app.layout.showDialog(null);
    void (lesson ? startLesson(lesson) : app.source.flyMission(name));
  }

  return (
    <Modal title="Gallery" className={styles.gallery}>
      <div className={styles.shelves}>
        <input
          className={kit.field}
          type="search"
          aria-label="Search the missions"
          placeholder="Search"
          autoFocus
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        {groups.map(({ heading, missions }, place) => (
          <section key={place}>
            <h3 className={kit.heading}>{heading}</h3>
            <ul className={styles.cards}>
              {missions.map((mission) => (
                <MissionCard key={mission.name} mission={mission} onClick={() => open(mission.name)} />
              ))}
            </ul>
          </section>
        ))}
        {groups.length === 0 && wanted && <p className={kit.empty}>No mission has “{search}”.</p>}
      </div>
    </Modal>
  );
}
