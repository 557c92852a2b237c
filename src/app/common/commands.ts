import { Dices, Ghost, Play, Repeat2, RotateCcw, StepForward } from 'lucide-react';
import { continueWithEdits, restartWithEdits, whyNotContinue } from '../debugging/past';
import { fly, flyWith, recordedSpec, useFlight } from '../flight/flight';
import { dropGhost, leaveGhost } from '../flight/ghost';
import { usePlan } from '../flight/plan';
import { unflownFiles } from '../flight/revisions';
import { useTransport } from '../state/playback';
import type { Command } from '../ui/command';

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

export const continueHere: Command = {
  name: 'Go on from the playhead with the edited scripts',
  shortcut: 'Ctrl+Alt+Enter',
  icon: StepForward,
  obstacle: whyNotContinue,
  run: continueWithEdits,
};

export const restart: Command = {
  name: 'Fly the edits from the start, and show this moment',
  icon: RotateCcw,
  run: restartWithEdits,
};

export const dismissGhost: Command = {
  name: 'Dismiss the ghost',
  icon: Ghost,
  obstacle: () => (useTransport.getState().ghost ? null : 'No earlier flight is on show.'),
  run: dropGhost,
};
