import { cones } from './cones';
import { contacts } from './contacts';
import { ghost } from './ghost';
import { headingError } from './heading-error';
import { hud } from './hud';
import { kills, markers, shapes, weights } from './markers';
import { heights, names } from './names';
import type { Overlay } from './overlay';
import { airfields, navigation, zones } from './places';
import { seekers } from './seekers';
import { threats } from './threats';
import { trails } from './trails';
import { turrets } from './turrets';

/** In the order of the menu, which is also that of the captions. */
export const OVERLAYS: readonly Overlay[] = [
  weights,
  cones,
  contacts,
  headingError,
  shapes,
  trails,
  names,
  heights,
  hud,
  kills,
  seekers,
  turrets,
  threats,
  markers,
  navigation,
  zones,
  airfields,
  ghost,
];

/** `switches` holds the user's choices, by id. */
export function shownOverlays(switches: Readonly<Record<string, boolean>>): Overlay[] {
  return OVERLAYS.filter(({ id, shownAtFirst }) => switches[id] ?? shownAtFirst);
}
