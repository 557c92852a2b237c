import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Play, Repeat, SkipBack } from 'lucide-react';
import { TICKS_PER_SECOND } from '../../math/units';
import { playback, SPEEDS, useTransport } from '../state/playback';
import type { Command } from '../ui/command';

export const playOrPause: Command = {
  name: 'Play or pause',
  shortcut: 'Space',
  icon: Play,
  run: () => (useTransport.getState().playing ? playback.pause() : playback.play()),
};

export const toStart: Command = {
  name: 'Go to the start',
  shortcut: 'Home',
  icon: SkipBack,
  run: () => playback.seek(0),
};

export const toEnd: Command = {
  name: 'Go to the end',
  shortcut: 'End',
  run: () => playback.seek(playback.recording?.lastTick ?? 0),
};

export const stepBack: Command = {
  name: 'Step back a tick',
  shortcut: ',',
  icon: ChevronLeft,
  run: () => playback.step(-1),
};

export const stepOn: Command = {
  name: 'Step on a tick',
  shortcut: '.',
  icon: ChevronRight,
  run: () => playback.step(1),
};

export const secondBack: Command = {
  name: 'Step back a second',
  shortcut: '<',
  run: () => playback.step(-TICKS_PER_SECOND),
};

export const secondOn: Command = {
  name: 'Step on a second',
  shortcut: '>',
  run: () => playback.step(TICKS_PER_SECOND),
};

async function jump(direction: 1 | -1): Promise<void> {
  const { jumpToMark } = await import('./marks');
  jumpToMark(direction);
}

export const previousEvent: Command = {
  name: 'Previous event',
  shortcut: '[',
  icon: ChevronsLeft,
  run: () => jump(-1),
};

export const nextEvent: Command = {
  name: 'Next event',
  shortcut: ']',
  icon: ChevronsRight,
  run: () => jump(1),
};

function shiftSpeed(places: number): void {
  useTransport.setState(({ speed }) => ({
    speed: SPEEDS[SPEEDS.findIndex((choice) => choice === speed) + places] ?? speed,
  }));
}

export const slower: Command = { name: 'Slower', shortcut: '-', run: () => shiftSpeed(-1) };

export const faster: Command = { name: 'Faster', shortcut: '=', run: () => shiftSpeed(1) };

/** A loop reaches this far to each side of the playhead until its ends are set. */
const REACH_TICKS = 5 * TICKS_PER_SECOND;

export const toggleLoop: Command = {
  name: 'Loop a range',
  shortcut: 'L',
  icon: Repeat,
  run() {
    if (useTransport.getState().loop) useTransport.setState({ loop: null });
    else playback.loopBetween(playback.tick - REACH_TICKS, playback.tick + REACH_TICKS);
  },
};

export const loopFromHere: Command = {
  name: 'Start the loop here',
  shortcut: 'I',
  run: () =>
    playback.loopBetween(playback.tick, useTransport.getState().loop?.[1] ?? playback.tick + REACH_TICKS),
};

export const loopToHere: Command = {
  name: 'End the loop here',
  shortcut: 'O',
  run: () =>
    playback.loopBetween(useTransport.getState().loop?.[0] ?? playback.tick - REACH_TICKS, playback.tick),
};
