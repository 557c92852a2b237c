import type { Observer } from '../vm/global-state';
import type { LuaState } from '../vm/state';

/** Adds an observer to any that a state has. Gives a function that takes it off again; the latest must go first. */
export function observe({ globalState }: LuaState, observer: Observer): () => void {
  const earlier = globalState.observer;
  globalState.observer = earlier
    ? {
        step(L) {
          earlier.step(L);
          observer.step(L);
        },
        fault(L) {
          earlier.fault(L);
          observer.fault(L);
        },
      }
    : observer;
  globalState.refuel();
  return () => void (globalState.observer = earlier);
}
