// The numbers that an expectation can bound.
import { addScaled, distance, dot, length, subtract, toMap, upAt } from '../../math';
import type { Entity, World } from '../../sim';
import { CHANNELS, type Channel, COLUMN, derive, DERIVED_CHANNELS, isDerived } from '../recording/channels';
import { channelsOf } from '../sample';

export interface Value {
  readonly label: string;
  readonly unit: string;
  /** Whether it is measured to a second object. */
  readonly relative?: boolean;
  /** NaN where the entity has no such value. */
  of(self: Entity, world: World, other: Entity): number;
}

function channel(name: Channel, { label, unit }: { label: string; unit: string }): Value {
  const of = (self: Entity): number =>
    isDerived(name) ? derive(name, self) : channelsOf(self)[COLUMN[name]];
  return { label, unit, of };
}

/** From the mission's anchor or, if it has none, from the world's origin, where east is +X and north is -Z. */
function placeOf({ position }: Entity, { stage }: World): { eastM: number; northM: number } {
  const { anchor } = stage.mission;
  return anchor ? toMap(anchor, position) : { eastM: position.x, northM: -position.z };
}

function groundDistance(self: Entity, other: Entity): number {
  const [line, up] = [subtract(other.position, self.position), upAt(self.position)];
  return length(addScaled(line, up, -dot(line, up)));
}

export const VALUES: Readonly<Record<string, Value>> = {
  ...Object.fromEntries(
    Object.entries({ ...DERIVED_CHANNELS, ...CHANNELS }).map(([name, about]) => [
      name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      channel(name as Channel, about),
    ]),
  ),
  shots: { label: 'Shots fired', unit: '', of: ({ armament }) => armament?.shots ?? 0 },
  east: { label: 'Place east', unit: 'm', of: (self, world) => placeOf(self, world).eastM },
  north: { label: 'Place north', unit: 'm', of: (self, world) => placeOf(self, world).northM },
  distance: {
    label: 'Distance',
    unit: 'm',
    relative: true,
    of: (self, _, other) => distance(self.position, other.position),
  },
  ground_distance: {
    label: 'Ground distance',
    unit: 'm',
    relative: true,
    of: (self, _, other) => groundDistance(self, other),
  },
};
