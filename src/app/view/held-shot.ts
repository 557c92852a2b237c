import { createStore } from '../state/store';
import type { Shot } from './core/lens';
const [store, set] = createStore({ shot: null as Shot | null });

/** A tool that lies over the view can hold the camera. The view then draws only the ground and what is fixed to it. */
export const heldShot = { ...store, hold: (shot: Shot | null): void => set({ shot }) };
