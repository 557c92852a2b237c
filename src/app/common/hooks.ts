import {
  type DependencyList,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { shallow } from 'zustand/shallow';
import type { Frame, Recording } from '../../run';
import type { RunSettings } from '../state/settings';
import type { Store } from '../state/store';
import { app } from './app';

const SAMPLE_MS = 125;

/** A store's state, or what `select` makes of it. That must be the same value for as long as nothing has changed. */
export function useStore<State>(store: Store<State>): State;
export function useStore<State, Part>(store: Store<State>, select: (state: State) => Part): Part;
export function useStore<State>(store: Store<State>, select = (state: State): unknown => state): unknown {
  return useSyncExternalStore(store.subscribe, () => select(store.get()));
}

/** The settings that the run on show has: the page's, unless it is only being watched. */
export function useRunSettings(): RunSettings {
  const settings = useStore(app.settings);
  return useStore(app.run, ({ watched }) => watched) ?? settings;
}

/** Runs `draw` after each render and whenever the playhead moves: for writing to the DOM or a canvas directly. */
export function useEachFrame(draw: (frame: Frame | null) => void): void {
  const redraw = useEffectEvent(() => draw(app.playback.frame));
  useLayoutEffect(() => redraw());
  // A layout effect ends when the refs are cleared: on unmounting, and while Suspense hides the component.
  useLayoutEffect(() => app.playback.subscribe(() => redraw()), []);
}

/**
 * What `read` makes of the playhead's frame, renewed eight times a second at most and when `inputs` change.
 * A result that is shallowly equal to the last one renders nothing.
 */
export function useSampled<T>(read: (frame: Frame | null) => T, inputs: DependencyList = []): T {
  const [, setRenewals] = useState(0);
  const held = useRef<{ value: T; inputs: DependencyList }>(null);
  if (!held.current || !shallow(held.current.inputs, inputs)) {
    held.current = { value: read(app.playback.frame), inputs };
  }

  const sample = useEffectEvent(() => {
    const value = read(app.playback.frame);
    if (shallow(value, held.current?.value)) return;
    held.current = { value, inputs };
    setRenewals((count) => count + 1);
  });
  useEffect(() => app.playback.subscribeSlowly(() => sample(), SAMPLE_MS), []);

  return held.current.value;
}

/** What `read` makes of the whole recording, renewed as that grows. */
export function useRecorded<T>(read: (recording: Recording | null) => T, inputs: DependencyList = []): T {
  const recording = useStore(app.playback.transport, (transport) => transport.recording);
  return useSampled(() => read(app.playback.recording), [recording, ...inputs]);
}
