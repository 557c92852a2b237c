import { create } from 'zustand';
import type { Recording } from '../../../run';
import type { LogLevel, SourceLine, WorldEvent } from '../../../sim';
import { eventDigest } from '../../playback/events';
import { nameOf } from '../../playback/wording';

export interface Line {
  readonly tick: number;
  readonly entity: number | null;
  readonly level: LogLevel | 'radio';
  readonly text: string;
  readonly source: SourceLine | null;
}

export const useLogFilter = create(() => ({ search: '', selectedOnly: false }));

/** A line already shows its entity, so only another speaker, such as a tower, is named. */
function radioLine({ tick, entity, speaker, text }: WorldEvent<'radio'>, recording: Recording): Line {
  const own = speaker === nameOf(recording, entity);
  return { tick, entity, level: 'radio', text: own ? text : `${speaker}: ${text}`, source: null };
}

/** A reader of the log lines and radio calls that pass a filter. Script errors are grouped, so they are left out. */
export function linesMatching(
  search: string,
  entity: number | null,
): (recording: Recording) => readonly Line[] {
  const wanted = search.trim().toLowerCase();
  return eventDigest(
    (): Line[] => [],
    (lines, event, recording) => {
      if (event.kind !== 'log' && event.kind !== 'radio') return;
      if (entity !== null && event.entity !== entity) return;
      const line: Line = event.kind === 'log' ? event : radioLine(event, recording);
      const grouped =
        line.level === 'error' &&
        line.entity !== null &&
        recording.facetAt(line.entity, 'faults', line.tick)?.length;
      if (!grouped && line.text.toLowerCase().includes(wanted)) lines.push(line);
    },
  );
}
