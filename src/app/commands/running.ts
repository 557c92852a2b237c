import { Dices, Play, Repeat2 } from 'lucide-react';
import { fly, flyWith, recordedSpec, useFlight } from '../flight/flight';
import { usePlan } from '../flight/plan';
import type { Command } from './command';

export const run: Command = { name: 'Run', shortcut: 'Ctrl+Enter', icon: Play, run: () => fly() };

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
