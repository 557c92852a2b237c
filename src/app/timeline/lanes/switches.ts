import { eventDigest } from '../../playback/events';
import { taskToken } from '../../theme/series';
import type { Lane, Mark } from '../lane';

const digestOf = eventDigest(
  () => new Map<string, Mark[]>(),
  (strips, event) => {
    if (event.kind !== 'switch') return;
    const { tick, entity, what, from, to, reason, source } = event;
    const text = `${from ? `${from} → ` : ''}${to}${reason ? `: ${reason}` : ''}`;
    const mark: Mark = {
      tick,
      entity,
      source,
      text,
      glyph: { span: to },
      // Asked for only when drawn, so that the colours go to the pilots who are looked at.
      get colour() {
        return taskToken(to);
      },
    };
    if (!strips.get(`${entity} ${what}`)?.push(mark)) strips.set(`${entity} ${what}`, [mark]);
  },
);

/** What the selected pilot was doing, as a coloured strip. */
function strip(name: string, what: 'task' | 'mode'): Lane {
  return {
    name,
    optional: true,
    marks: (recording, selected) => [digestOf(recording).get(`${selected} ${what}`) ?? []],
  };
}

export const tasks = strip('Task', 'task');
export const modes = strip('Mode', 'mode');
