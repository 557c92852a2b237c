// The commands that fly a run. The top bar, the editor and the ghost's card all offer them.
import { Dices, Ghost, Play, Repeat2, RotateCcw, StepForward } from 'lucide-react';
import type { Command } from '../ui/command';
import { app } from './app';

export const run: Command = { name: 'Run', shortcut: 'Ctrl+Enter', icon: Play, run: app.runChanges.flyEdits };

export const repeat: Command = {
  name: 'Run again with the recorded input',
  shortcut: 'Ctrl+Shift+Enter',
  icon: Repeat2,
  run: app.runChanges.repeat,
};

export const nextSeed: Command = {
  name: 'Run the next seed',
  icon: Dices,
  run: () => app.run.flyWith({ seed: app.settings.get().seed + 1 }),
};

export const continueHere: Command = {
  name: 'Go on from the playhead with the edited scripts',
  shortcut: 'Ctrl+Alt+Enter',
  icon: StepForward,
  obstacle: app.runChanges.whyNotContinue,
  run: app.runChanges.continueWithEdits,
};

export const restart: Command = {
  name: 'Fly the edits from the start, and show this moment',
  icon: RotateCcw,
  run: app.runChanges.restartWithEdits,
};

export const dismissGhost: Command = {
  name: 'Dismiss the ghost',
  icon: Ghost,
  obstacle: () => (app.playback.transport.get().ghost ? null : 'No earlier flight is on show.'),
  run: () => app.playback.setGhost(null),
};
