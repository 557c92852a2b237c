import type { SourceLine } from '../../sim';
import { playback } from '../state/playback';
import { revealLine } from '../stores/files';
import { select } from '../stores/selection';

/** Pauses on a tick, with the entity that it concerns selected and the line at fault open. */
export function showMoment(tick: number, entity: number | null, source?: SourceLine | null): void {
  playback.pause();
  playback.seek(tick);
  if (entity !== null) select(entity);
  if (source) revealLine(source);
}
