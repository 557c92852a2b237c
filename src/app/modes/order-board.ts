import type { EntityFrame } from '../../run';
import type { Board } from '../../sim';

/** The board on which a pilot of the modes pack lists its queue. Having one shows that it takes orders. */
export const ORDER_BOARD = 'Orders';

export function queueOf(entity: EntityFrame): Board | undefined {
  return entity.facet('boards')?.find(({ title }) => title === ORDER_BOARD);
}
