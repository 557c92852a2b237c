import { type DependencyList, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { shallow } from 'zustand/shallow';
import type { Frame, Recording } from '../../run';
import { playback, useTransport } from '../state/playback';

const SAMPLE_MS = 125;

/** Runs `draw` after each render and whenever the playhead moves: for writing to the DOM or a canvas directly. */
export function useEachFrame(draw: (frame: Frame | null) => void): void {
  const redraw = useEffectEvent(() => draw(playback.frame));
  useLayoutEffect(() => redraw());
  // A layout effect ends when the refs are cleared: on unmounting, and while Suspense hides the component.
  useLayoutEffect(() => playback.subscribe(() => redraw()), []);
}

/**
 * What `read` makes of the playhead's frame, renewed eight times a second at most and when `inputs` change.
 * A result that is shallowly equal to the last one renders nothing.
 */
export function useSampled<T>(read: (frame: Frame | null) => T, inputs: DependencyList = []): T {
  const [, setRenewals] = useState(0);
  const held = useRef<{ value: T; inputs: DependencyList }>(null);
  if (!held.current || !shallow(held.current.inputs, inputs)) {
    held.current = { value: read(playback.frame), inputs };
  }

  const sample = useEffectEvent(() => {
    const value = read(playback.frame);
    if (shallow(value, held.current?.value)) return;
    held.current = { value, inputs };
    setRenewals((count) => count + 1);
  });
  useEffect(() => playback.subscribeSlowly(() => sample(), SAMPLE_MS), []);

  return held.current.value;
}

/** What `read` makes of the whole recording, renewed as that grows. */
export function useRecorded<T>(read: (recording: Recording | null) => T, inputs: DependencyList = []): T {
  const recording = useTransport((transport) => transport.recording);
  return useSampled(() => read(playback.recording), [recording, ...inputs]);
}
