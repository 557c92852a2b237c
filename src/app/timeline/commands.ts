import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Play, Repeat, SkipBack } from 'lucide-react';
import { TICKS_PER_SECOND } from '../../math/units';
import { app } from '../common/app';
import { SPEEDS } from '../state/playback';
import type { Command } from '../ui/command';

export const playOrPause: Command = {
  name: 'Play or pause',
  shortcut: 'Space',
  icon: Play,
  run: () => (app.playback.transport.get().playing ? app.playback.pause() : app.playback.play()),
};

export const toStart: Command = {
  name: 'Go to the start',
  shortcut: 'Home',
  icon: SkipBack,
  run: () => app.playback.seek(0),
};

export const toEnd: Command = {
  name: 'Go to the end',
  shortcut: 'End',
  run: () => app.playback.seek(app.playback.recording?.lastTick ?? 0),
};

export const stepBack: Command = {
  name: 'Step back a tick',
  shortcut: ',',
  icon: ChevronLeft,
  run: () => app.playback.step(-1),
};

export const stepOn: Command = {
  name: 'Step on a tick',
  shortcut: '.',
  icon: ChevronRight,
  run: () => app.playback.step(1),
};

export const secondBack: Command = {
  name: 'Step back a second',
  shortcut: '<',
  run: () => app.playback.step(-TICKS_PER_SECOND),
};

export const secondOn: Command = {
  name: 'Step on a second',
  shortcut: '>',
  run: () => app.playback.step(TICKS_PER_SECOND),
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
  const { speed } = app.playback.transport.get();
  app.playback.setSpeed(SPEEDS[SPEEDS.findIndex((choice) => choice === speed) + places] ?? speed);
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
    if (app.playback.transport.get().loop) app.playback.stopLooping();
    else app.playback.loopBetween(app.playback.tick - REACH_TICKS, app.playback.tick + REACH_TICKS);
  },
};

export const loopFromHere: Command = {
  name: 'Start the loop here',
  shortcut: 'I',
  run: () => app.playback.markLoopStart(),
};

export const loopToHere: Command = {
  name: 'End the loop here',
  shortcut: 'O',
  run: () => app.playback.markLoopEnd(),
};

export const PLAYING_COMMANDS = [
  playOrPause,
  stepBack,
  stepOn,
  secondBack,
  secondOn,
  previousEvent,
  nextEvent,
  toStart,
  toEnd,
  slower,
  faster,
  toggleLoop,
  loopFromHere,
  loopToHere,
];
