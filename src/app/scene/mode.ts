import { create } from 'zustand';

/** Whether the view and the inspector have given way to the scene editor, which is loaded only then. */
export const useSceneMode = create<{ readonly editing: boolean }>(() => ({ editing: false }));
