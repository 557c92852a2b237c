import { describe, expect, it } from 'vitest';
import { stage } from '../../../test/scenario';
import { momentAt, record, strokesOf } from '../../../test/viewing';
import { bankOf, upAt } from '../../math';
import { Recording, RunRecorder } from '../../run';
import { eventsOf } from '../state/recording';
import { fate } from '../state/wording';
import { explosions } from './effects/damage';
import { weights } from './overlays/markers';

it('shows what flies: a task ends when a person or another controller takes over, and resumes when handed back', () => {
  const lua = 'sortie.weights({ chase = 5 }) sortie.mode("attack") function compute_control() return {} end';
  const { library, spec } = stage({ objects: [{ lua }] });
  const inputs = [
    { tick: 2, kind: 'stick', entity: 0, controls: {} },
    { tick: 4, kind: 'stick', entity: 0, controls: null },
    { tick: 6, kind: 'controller', entity: 0, line: 'lua straight' },
  ] as const;
  const recorder = new RunRecorder(library, { ...spec, inputs });
  const recording = new Recording(recorder.header);
  recorder.advance(8);
  recording.apply(recorder.takeUpdate());

  const captions = [1, 3, 5, 7].map((tick) => weights.caption(recording.frameAt(tick).entity(0)));
  expect(captions).toEqual(['chase › attack', 'flown by hand', 'chase › attack', null]);
  const strip = eventsOf(recording, 'switch').filter(({ what }) => what === 'task');
  expect(strip.map(({ tick, to }) => `${tick} ${to}`)).toEqual(['0 chase', '2 ', '4 chase', '6 ']);
});

describe('an ejection', () => {
  // A rolling aircraft, on which a parachute and a death are grafted as the game's rules record them.
  const rolling = 'function compute_control() return { aileron = 1 } end';
  const { recording } = record({ objects: [{ lua: rolling }, { lua: rolling }] }, 60);
  const { position, velocity } = recording.poseAt(0, 40);
  const death = {
    kind: 'death',
    tick: 40,
    entity: 0,
    cause: 'ejected',
    by: null,
    position,
    velocity,
  } as const;
  const parachute = { ...recording.entities.get(1), name: 'parachute', category: 'effect' };
  recording.apply({
    discardFrom: null,
    chunks: [],
    entities: [parachute],
    events: [death],
    status: recording.status,
  });
  const moment = momentAt(recording, 50, { selectedId: 1 });

  it('is no explosion', () => {
    expect(strokesOf(moment, explosions).puff).toEqual([]);
    expect(fate(recording, death)).toBe('abandoned by its pilot');
  });

  it('leaves an upright parachute with no name tag', () => {
    const { figure, label } = strokesOf(moment);
    const [[shown]] = figure.filter(([{ info }]) => info.id === 1);
    expect(Math.abs(recording.valueAt(1, 'bank', 50))).toBeGreaterThan(10);
    expect(bankOf(shown.orientation, upAt(shown.position))).toBeCloseTo(0);
    expect(label.filter(([, { text }]) => text.includes('parachute'))).toEqual([]);
  });
});
