import { Repeat } from 'lucide-react';
import { TICKS_PER_SECOND } from '../../math/units';
import { playback, useTransport } from '../playback/playback';
import type { Command } from './command';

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
