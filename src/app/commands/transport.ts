import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Play, SkipBack } from 'lucide-react';
import { TICKS_PER_SECOND } from '../../math/units';
import { playback, SPEEDS, useTransport } from '../playback/playback';
import type { Command } from './command';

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
  const { jumpToMark } = await import('../timeline/marks');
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
