import { Dices, Play, Repeat2 } from 'lucide-react';
import { fly, flyWith, recordedSpec, useFlight } from '../flight/flight';
import { leaveGhost } from '../flight/ghost';
import { usePlan } from '../flight/plan';
import { unflownFiles } from '../flight/revisions';
import type { Command } from './command';

export const run: Command = {
  name: 'Run',
  shortcut: 'Ctrl+Enter',
  icon: Play,
  run() {
    const edited = unflownFiles().length > 0;
    if (edited) leaveGhost();
    return fly({ keepGhost: edited });
  },
};

export const repeat: Command = {
  name: 'Run again with the recorded input',
  shortcut: 'Ctrl+Shift+Enter',
  icon: Repeat2,
  async run() {
    if (!useFlight.getState().flown) return fly();
    const { inputs, ...plan } = await recordedSpec();
    usePlan.setState(plan);
    return fly({ inputs });
  },
};

export const nextSeed: Command = {
  name: 'Run the next seed',
  icon: Dices,
  run: () => flyWith({ seed: usePlan.getState().seed + 1 }),
};
