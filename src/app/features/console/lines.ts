import type { Recording } from '../../../run';
import type { Fault, LogLevel, SourceLine, WorldEvent } from '../../../sim';
import { eventDigest } from '../../state/recording';
import { createStore } from '../../state/store';
import { nameOf } from '../../state/wording';

export interface Line {
  readonly tick: number;
  readonly entity: number | null;
  readonly level: LogLevel | 'radio';
  readonly text: string;
  readonly source: SourceLine | null;
}

const [filter, set] = createStore({ search: '', selectedOnly: false });

export const logFilter = {
  ...filter,
  change: (change: Partial<ReturnType<typeof filter.get>>): void => set(change),
};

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

/** One error, over all its repeats and all the aircraft that it struck. */
export interface ErrorGroup extends Fault {
  readonly entities: readonly number[];
}

/** Each entity that has logged an error: when it last did, and its faults as they were last read. */
const erringOf = eventDigest(
  () => new Map<number, { tick: number; faults: readonly Fault[] }>(),
  (erring, event) => {
    if (event.kind !== 'log' || event.level !== 'error' || event.entity === null) return;
    erring.set(event.entity, { tick: event.tick, faults: erring.get(event.entity)?.faults ?? [] });
  },
);

/** The script errors of the whole recording, the earliest first. */
export function errorGroups(recording: Recording | null): ErrorGroup[] {
  if (!recording) return [];
  const groups = new Map<string, ErrorGroup>();
  for (const [id, known] of erringOf(recording)) {
    // The log is thinned to a line a second, so the count is the entity's own, at its end. A swap of
    // controller clears that, and a dropped chunk hides it.
    const end = recording.entities.get(id)?.death?.tick ?? recording.lastTick;
    const readings = [end, known.tick].map((tick) => recording.facetAt(id, 'faults', tick));
    known.faults = readings.find((faults) => faults?.length) ?? known.faults;
    for (const fault of known.faults) {
      const key = JSON.stringify([fault.source ?? fault.message, fault.fatal]);
      const group = groups.get(key);
      const first = !group || fault.firstTick < group.firstTick;
      groups.set(key, {
        ...(first ? fault : group),
        count: fault.count + (group?.count ?? 0),
        entities: first ? [id, ...(group?.entities ?? [])] : [...group.entities, id],
      });
    }
  }
  return [...groups.values()].sort((a, b) => a.firstTick - b.firstTick);
}
