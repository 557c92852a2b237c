import type { EntityFrame } from '../../../run';
import { BoardTable } from '../../kit/BoardTable';
import { ORDER_BOARD } from '../../modes/order-board';
import type { Section } from '../section';
import styles from './sections.module.css';

/** The orders have a section of their own. */
function boardsOf(entity: EntityFrame) {
  return entity.facet('boards')?.filter(({ title }) => title !== ORDER_BOARD) ?? [];
}

export const boards: Section = {
  title: 'Boards',
  applies: (entity) => boardsOf(entity).length > 0,
  Body: ({ entity }) =>
    boardsOf(entity).map(({ title, rows }) => (
      <div key={title} className={styles.board}>
        <h3>{title}</h3>
        <BoardTable rows={rows} />
      </div>
    )),
};
