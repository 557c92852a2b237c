import type { EntityFrame, EntityInfo } from '../../run';

/** Whether it flies by a flight model, and so needs a pilot. */
export function isAircraft({ category }: EntityInfo): boolean {
  return category === 'air_vehicle' || category === 'player';
}

/** Why nothing is flying an entity, or null if something is, or if nothing needs to. */
export function whyUncontrolled(entity: EntityFrame): string | null {
  const fatal = entity.facet('faults')?.find((fault) => fault.fatal);
  if (fatal) return fatal.message;
  const abandoned = isAircraft(entity.info) && entity.facet('controller') === null;
  return abandoned && entity.facet('faults') !== null
    ? 'Nothing flies it: see the console, or pick a controller.'
    : null;
}
