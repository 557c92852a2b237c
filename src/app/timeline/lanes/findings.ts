import { nameOf } from '../../playback/wording';
import type { Lane, Mark } from '../lane';

export const findings: Lane = {
  name: 'Findings',
  marks: (recording) => [
    recording.status.findings
      .map(({ tick, entity, text, source }): Mark => ({
        tick,
        entity,
        source,
        glyph: 'diamond',
        colour: '--warn',
        text: entity === null ? text : `${nameOf(recording, entity)}: ${text}`,
      }))
      .sort((a, b) => a.tick - b.tick),
  ],
};
