// Lets a feature take a click in the view, which would otherwise select what it is on.
import type { WorldVector } from '../../math';
import type { EntityFrame } from '../../run';
import { createStore } from '../state/store';

export interface ViewClick {
  readonly entity: EntityFrame | null;
  /** On the ground or, for a click in the sky, some way beyond what the camera is looking at. */
  readonly point: WorldVector;
  /** Whether it was made with the right button. */
  readonly secondary: boolean;
}

interface ClickTaker {
  /** Says whether it took the click. */
  take(click: ViewClick): boolean;
  /** Whether it is waiting for one, which the cursor then shows. */
  awaited(): boolean;
}

const [store, set] = createStore<ClickTaker>({ take: () => false, awaited: () => false });

export const viewClicks = { ...store, offerTo: (taker: ClickTaker): void => set(taker) };
