import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IDENTITY, ZERO } from '../../math';
import { COLUMN, STORED_CHANNELS } from '../channels';
import { CHUNK_ROWS, sizeOf } from './chunk';
import { ChunkWriter } from './chunk-writer';
import { Recording } from './recording';
import { NOT_STARTED } from './update';

const ORIGIN = { x: -4657094, y: -2603504, z: -2171254 };
const info = { id: 7, spawnTick: 0, death: null };

/** Entity 7 flies along X at a metre a row, with its row as its fuel. */
function chunkOf(number, rows, facets = () => {}) {
  const writer = new ChunkWriter(number, ORIGIN);
  const channels = new Float32Array(STORED_CHANNELS.length);
  for (let row = number * CHUNK_ROWS; writer.rows < rows; row++) {
    channels[COLUMN.fuel] = row;
    writer.entity(
      7,
      { position: { ...ORIGIN, x: ORIGIN.x + row }, orientation: IDENTITY, velocity: ZERO },
      channels,
    );
    facets(writer, row);
    writer.endRow(row);
  }
  return writer.toChunk();
}

function recordingOf(chunks, { stride = 1, budget = undefined, events = [] } = {}) {
  const recording = new Recording({ scene: null, stride }, budget);
  const ticks = chunks.reduce((sum, chunk) => sum + chunk.rows * stride, 0);
  recording.apply({ discardFrom: null, chunks, entities: [info], events, status: { ...NOT_STARTED, ticks } });
  return recording;
}

describe('a recording', () => {
  it('blends the pose between rows, across the edge of a chunk too', () => {
    const recording = recordingOf([chunkOf(0, CHUNK_ROWS), chunkOf(1, 5)]);
    const entity = recording.frameAt(119.25).entity(7);
    expect([entity.position.x - ORIGIN.x, entity.value('fuel')]).toEqual([119.25, 119]);
    expect(recording.frameAt(125)).toBeNull();
  });

  it('spreads rows over ticks by its stride', () => {
    expect(recordingOf([chunkOf(0, 10)], { stride: 6 }).poseAt(7, 15).position.x - ORIGIN.x).toBe(2.5);
  });

  it('gives a position alone as it does with the pose', () => {
    const recording = recordingOf([chunkOf(0, 10)], { stride: 6 });
    for (const tick of [-6, 0, 12, 15.5, 600])
      expect(recording.positionAt(7, tick)).toEqual(recording.poseAt(7, tick)?.position ?? null);
  });

  it('gives back each facet as it stood on each row', () => {
    const plots = fc.array(
      fc.record({ name: fc.string({ unit: 'grapheme', maxLength: 3 }), value: fc.float() }),
      { maxLength: 2 },
    );
    const rows = fc.array(plots, { minLength: 1, maxLength: CHUNK_ROWS });
    const law = fc.property(rows, (values) => {
      const recording = recordingOf([
        chunkOf(0, values.length, (out, row) => out.entityFacet(7, 'plots', values[row])),
      ]);
      expect(values.map((_, row) => recording.facetAt(7, 'plots', row))).toEqual(values);
    });
    fc.assert(law, { seed: 1 });
  });

  it('stores a facet only when it changes', () => {
    const mode = (row) => ({ name: row < 50 ? 'patrol' : 'chase', submode: '', reason: '' });
    expect([...chunkOf(0, 100, (out, row) => out.entityFacet(7, 'mode', mode(row))).changeRows]).toEqual([
      0, 50,
    ]);
  });

  it('drops the chunks farthest from the playhead, and asks for them back', () => {
    const chunks = [0, 1, 2, 3, 4].map((number) => chunkOf(number, CHUNK_ROWS));
    const recording = recordingOf(chunks, { budget: 3 * sizeOf(chunks[0]) });
    expect(recording.bytes).toBe(3 * sizeOf(chunks[0]));
    expect([recording.focus(10), recording.focus(4 * CHUNK_ROWS)]).toEqual([null, 4]);
    recording.apply({
      discardFrom: null,
      chunks: [chunks[4]],
      entities: [],
      events: [],
      status: recording.status,
    });
    expect([recording.valueAt(7, 'fuel', 4 * CHUNK_ROWS), recording.valueAt(7, 'fuel', 0)]).toEqual([
      480,
      NaN,
    ]);
  });

  it('brings the dead back to life when their death is discarded', () => {
    const events = [{ kind: 'death', tick: 90, entity: 7, cause: 'terrain', by: null }];
    const recording = recordingOf([chunkOf(0, 91)], { events });
    expect(recording.entities.get(7).death).toEqual({ tick: 90, cause: 'terrain', by: null });
    recording.apply({
      discardFrom: 40,
      chunks: [],
      entities: [],
      events: [],
      status: { ...NOT_STARTED, ticks: 40 },
    });
    expect([recording.entities.get(7).death, recording.events, recording.frameAt(40)]).toEqual([
      null,
      [],
      null,
    ]);
  });
});
