// How Tacview's words and Sortie's correspond.
import type { LoggedChannel } from '../flight-log/flight-log';
import type { EntityInfo } from '../recording/frame';

/** The colour of each faction from 1, in turn. Faction 0 is grey. */
export const COLOURS = ['Blue', 'Red', 'Green', 'Violet', 'Orange', 'Cyan', 'Yellow'];
export const NEUTRAL_COLOUR = 'Grey';

/** The property that holds each channel. `Health` is a fraction of the hit points. */
export const PROPERTIES: Readonly<Record<LoggedChannel, string>> = {
  hp: 'Health',
  height: 'AGL',
  airspeed: 'TAS',
  mach: 'Mach',
  alpha: 'AOA',
  g: 'VerticalGForce',
  throttle: 'Throttle',
  afterburner: 'Afterburner',
  gear: 'LandingGear',
};

type Kind = Pick<EntityInfo, 'category' | 'projectileKind' | 'radiusM'>;

/** A `Type` is of the first kind whose tag it has. `written` is the whole set of tags for that kind. */
const KINDS: readonly (Kind & { readonly tag: string; readonly written: string })[] = [
  { tag: 'Bomb', written: 'Weapon+Bomb', category: 'projectile', projectileKind: 'bomb', radiusM: 1 },
  { tag: 'Rocket', written: 'Weapon+Rocket', category: 'projectile', projectileKind: 'rocket', radiusM: 1 },
  { tag: 'Weapon', written: 'Weapon+Missile', category: 'projectile', projectileKind: 'missile', radiusM: 1 },
  { tag: 'Misc', written: 'Misc', category: 'effect', projectileKind: null, radiusM: 1 },
  { tag: 'Projectile', written: 'Misc', category: 'effect', projectileKind: null, radiusM: 1 },
  { tag: 'Navaid', written: 'Misc', category: 'effect', projectileKind: null, radiusM: 1 },
  { tag: 'Sea', written: 'Sea+Watercraft', category: 'naval_vehicle', projectileKind: null, radiusM: 45 },
  {
    tag: 'Static',
    written: 'Ground+Static+Building',
    category: 'structure',
    projectileKind: null,
    radiusM: 15,
  },
  { tag: 'Ground', written: 'Ground+Vehicle', category: 'ground_vehicle', projectileKind: null, radiusM: 8 },
  { tag: 'Air', written: 'Air+FixedWing', category: 'air_vehicle', projectileKind: null, radiusM: 8 },
];

/** What has no known tag is taken for an aircraft. */
const AIRCRAFT = KINDS[KINDS.length - 1];

export function kindOfType(type: string): Kind {
  const tags = type.toLowerCase().split('+');
  const { category, projectileKind, radiusM } =
    KINDS.find(({ tag }) => tags.includes(tag.toLowerCase())) ?? AIRCRAFT;
  return { category, projectileKind, radiusM };
}

export function typeOfKind({ category, projectileKind }: EntityInfo): string {
  return (
    KINDS.find((kind) => kind.category === category && kind.projectileKind === projectileKind) ?? AIRCRAFT
  ).written;
}
