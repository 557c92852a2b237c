import { airfields } from './airfields';
import { cones } from './cones';
import { contacts } from './contacts';
import { ghost } from './ghost';
import { headingError } from './heading-error';
import { heights } from './heights';
import { hud } from './hud';
import { kills } from './kills';
import { markers } from './markers';
import { names } from './names';
import { navigation } from './navigation';
import type { Overlay } from './overlay';
import { seekers } from './seekers';
import { shapes } from './shapes';
import { threats } from './threats';
import { trails } from './trails';
import { turrets } from './turrets';
import { weights } from './weights';
import { zones } from './zones';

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
