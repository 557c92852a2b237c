import { BoardTable } from '../../kit/BoardTable';
import type { Section } from '../section';
import styles from './sections.module.css';

export const boards: Section = {
  title: 'Boards',
  applies: (entity) => Boolean(entity.facet('boards')?.length),
  Body: ({ entity }) =>
    entity.facet('boards')!.map(({ title, rows }) => (
      <div key={title} className={styles.board}>
        <h3>{title}</h3>
        <BoardTable rows={rows} />
      </div>
    )),
};
