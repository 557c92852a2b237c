import { create } from 'zustand';
import type { Shot } from './core/lens';

/** A tool that lies over the view can hold the camera. The view then draws only the ground and what is fixed to it. */
export const useHeldShot = create<{ readonly shot: Shot | null }>(() => ({ shot: null }));
