import { describe, expect, it } from 'vitest';
import { stage } from '../../../../test/scenario';
import { coverageOf, RunRecorder, toEnd, traceTick } from '../../../run';
import { captionOf } from '../../../run/inspect/captions';
import { unrunLines } from './unrun';

const LINES = [
  ['local GAIN = 1 / 3'],
  ['local function unused()'],
  ['  return 1', 'unrun'],
  ['end'],
  ['function compute_control(state, tick)'],
  ['  local aim, name = { x = 1, y = GAIN }, "tick" -- tick', 'aim = {x=1, y=0.3333}, name = "tick"'],
  ['  local sum'],
  ['  for step = 1, 9 do'],
  ['    sum = (sum or 0) + step', 'sum = 1 → 3 → 6 → 10 → …'],
  ['  end'],
  ['  if aim.x == 2 and name .. tick then', 'aim.x = 1, name = "tick", tick = 5'],
  ['    print(', 'unrun'],
  ['      "never"', 'unrun'],
  ['    )', 'unrun'],
  ['  end'],
  ['  return {'],
  ['    sum = aim.y,', 'aim.y = 0.3333'],
  ['  }'],
  ['end'],
];

describe('a script beside its run', () => {
  const lua = LINES.map(([code]) => code).join('\r\n');
  const { library, spec } = stage({ objects: [{ lua }] });
  const recorder = new RunRecorder(library, spec);
  recorder.advance(10);

  it('tells what a line set, or else what it read', () => {
    const { lines } = traceTick(recorder, 0, 5);
    for (const [place, [code, caption]] of LINES.entries()) {
      const traced = lines.find(({ line }) => line === place + 1);
      if (caption && caption !== 'unrun') expect(captionOf(code, traced)).toBe(caption);
    }
  });

  it('dims the statements that never ran, and not those of the top level', () => {
    const ran = new Set(toEnd(coverageOf(recorder, 0)).lines.map(({ line }) => line));
    expect([...unrunLines(lua, ran)]).toEqual(
      LINES.flatMap(([, mark], place) => (mark === 'unrun' ? [place + 1] : [])),
    );
  });
});
