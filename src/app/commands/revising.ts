import { Ghost, RotateCcw, StepForward } from 'lucide-react';
import { continueWithEdits, restartWithEdits, whyNotContinue } from '../debugging/past';
import { dropGhost } from '../flight/ghost';
import { useTransport } from '../playback/playback';
import type { Command } from './command';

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
