// Edits the past: flies the editor's scripts from the playhead or from the start, beside the old flight.
import type { Edit } from '../../run';
import {
  fly,
  inPlace,
  inputTick,
  noteInput,
  recordedSpec,
  useFlight,
  whyNoSimulation,
} from '../flight/flight';
import { leaveGhost } from '../flight/ghost';
import { unflownFiles } from '../flight/revisions';
import { playback, useTransport } from '../state/playback';
import { clock } from '../state/wording';
import { textOf } from '../stores/files';
import { dismiss, notify, report } from '../stores/notices';
import { callWorker } from '../worker/client';

function editsFrom(tick: number): Edit[] {
  return unflownFiles(tick).flatMap((file) => {
    const text = textOf(file);
    return text !== undefined && /\.lua$/i.test(file.path) ? [{ kind: 'edit', ...file, text }] : [];
  });
}

export function whyNotContinue(): string | null {
  if (whyNoSimulation() || editsFrom(inputTick()).length > 0) return whyNoSimulation();
  return unflownFiles().length > 0
    ? 'Only a script can change in mid-flight. A mission or a definition needs a run from the start.'
    : 'No script has been edited.';
}

export async function continueWithEdits(): Promise<void> {
  const obstacle = whyNotContinue();
  if (obstacle) return notify({ topic: 'edit', tone: 'warn', text: obstacle });
  const tick = inputTick();
  const edits = editsFrom(tick);
  const { ghost } = useTransport.getState();
  leaveGhost();
  try {
    const remarks = await callWorker((api) => api.debugging.revise(tick, edits));
    for (const edit of edits) noteInput({ ...edit, tick });
    if (unflownFiles().length > 0)
      remarks.push('Edited missions and definitions wait for a run from the start.');
    if (remarks.length > 0) notify({ topic: 'edit', tone: 'warn', text: remarks.join('\n') });
    else dismiss('edit');
    playback.play();
  } catch (error) {
    useTransport.setState({ ghost });
    report('edit', error, `The run cannot go on from ${clock(tick)}. `);
  }
}

/** The stick and the commands are repeated, so that the edit is all that differs. Sliders and swaps are in the plan. */
export async function restartWithEdits(): Promise<void> {
  const { inputs } = useFlight.getState().flown ? await recordedSpec() : { inputs: [] };
  dismiss('edit');
  // With nothing new, this moves the last change to the start, and the ghost from before that is the one wanted.
  if (unflownFiles().length > 0 || !useTransport.getState().ghost) leaveGhost();
  return fly({
    ...inPlace(),
    inputs: inputs.filter(({ kind }) => kind === 'stick' || kind === 'command'),
    keepGhost: true,
  });
}
