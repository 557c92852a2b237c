import type { ReactNode } from 'react';
import type { Frame } from '../../../run';
import type { Board } from '../../../sim';
import { app } from '../../common/app';
import type { Panel } from '../../common/feature';
import { useSampled } from '../../common/hooks';
import { SideMark } from '../../common/links';
import styles from '../../common/panels.module.css';
import { isAircraft } from '../../state/recording';
import { BoardTable } from '../../ui/Column';

/** One board for each title on each side: teammates often show the same one. */
function boardsOf(frame: Frame | null): Map<string, Board & { faction: number | null }> {
  const boards = new Map<string, Board & { faction: number | null }>();
  for (const entity of frame?.entities ?? []) {
    // What stands on the ground is a referee, whose boards are not about its own side.
    const faction = isAircraft(entity.info) ? entity.info.faction : null;
    for (const board of entity.facet('boards') ?? []) {
      const key = `${faction} ${board.title}`;
      if (!boards.has(key)) boards.set(key, { ...board, faction });
    }
  }
  return boards;
}

function Boards(): ReactNode {
  const shown = useSampled(boardsOf);
  return (
    <div className={styles.cards}>
      {[...shown].map(([key, { title, rows, faction }]) => (
        <div key={key}>
          <h3>
            {faction !== null && <SideMark faction={faction} />}
            {title}
          </h3>
          <BoardTable rows={rows} />
        </div>
      ))}
    </div>
  );
}

export const boards: Panel = {
  id: 'boards',
  group: 'watch',
  title: 'Boards',
  heightPx: 300,
  applies: () => boardsOf(app.playback.frame).size > 0,
  Body: Boards,
};
