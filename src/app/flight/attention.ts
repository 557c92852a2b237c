// Keeps something selected, and its script in the editor.
import type { Frame } from '../../run';
import { playback } from '../state/playback';
import { isAircraft } from '../state/recording';
import { fileKey, openFile, useFiles } from '../stores/files';
import { select, useSelection } from '../stores/selection';

/** The first scripted aircraft; failing that, the first aircraft; failing that, anything. */
function protagonist({ entities }: Frame): number | null {
  const aircraft = entities.filter((entity) => isAircraft(entity.info));
  const scripted = aircraft.find((entity) => entity.facet('controller')?.script);
  return (scripted ?? aircraft[0] ?? entities[0])?.info.id ?? null;
}

export function startAttention(): void {
  let introduced: unknown;
  let shownScript = '';
  /** A line has just been pointed out, and the playhead is on its way to the moment that it explains. */
  let pointed = false;

  function attend(): void {
    const { frame, recording } = playback;
    if (!frame) return;
    if (introduced !== recording) {
      introduced = recording;
      if (useFiles.getState().open.length === 0) shownScript = '';
      if (useSelection.getState().id === null) select(protagonist(frame));
    }
    const { id } = useSelection.getState();
    const script = id === null ? null : frame.entity(id)?.facet('controller')?.script;
    // Only a different script takes the editor, so picking a wingman does not close the module in hand.
    if (!script || fileKey(script) === shownScript) return;
    shownScript = fileKey(script);
    if (!pointed) openFile(script);
  }

  playback.subscribe(() => {
    attend();
    pointed = false;
  });
  useSelection.subscribe(() => {
    pointed = false;
    attend();
  });
  useFiles.subscribe(({ revealed }, earlier) => (pointed ||= revealed !== earlier.revealed));
}
