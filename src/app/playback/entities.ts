import type { EntityInfo } from '../../run';

/** Whether it flies by a flight model, and so needs a pilot. */
export function isAircraft({ category }: EntityInfo): boolean {
  return category === 'air_vehicle' || category === 'player';
}
