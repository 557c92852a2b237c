import { shallow } from 'zustand/shallow';
import type { Recording } from '../../../run';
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

function stripOf(recording: Recording, entity: number | null, what: 'task' | 'mode'): readonly Mark[] {
  return digestOf(recording).get(`${entity} ${what}`) ?? [];
}

function sameSpan(a: Mark, b: Mark | undefined): boolean {
  return a.tick === b?.tick && shallow(a.glyph, b.glyph);
}

/** What the selected pilot was doing, as a coloured strip. */
export const tasks: Lane = {
  name: 'Task',
  optional: true,
  marks: (recording, selected) => [stripOf(recording, selected, 'task')],
};

/** The same for its modes, unless the pilot only names those after its tasks. */
export const modes: Lane = {
  name: 'Mode',
  optional: true,
  marks(recording, selected) {
    const strip = stripOf(recording, selected, 'mode');
    const above = stripOf(recording, selected, 'task');
    return strip.every((mark, place) => sameSpan(mark, above[place])) ? [] : [strip];
  },
};
