import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  coverageOf,
  Divergence,
  findRun,
  openReplay,
  recordFile,
  Recording,
  Rerun,
  revise,
  RunRecorder,
  toEnd,
  traceTick,
  whyNot,
} from '..';
import { scenario, stage } from '../../../test/scenario';

const PILOT = `local turns = 0
function compute_control(state, tick)
  local pull = 0.1
  if state.pos.y < 600 then
    pull = 0.2
  else
    pull = 0
  end
  if tick % 100 == 50 then
    turns = turns + math.random(1)
  end
  return { elevator = pull, throttle = 1 }
end`;
const WAITER = 'function ai_main()\n for lap = 1, 9e9 do\n coroutine.yield{ throttle = 1 }\n end\nend';

function recorderOf() {
  const objects = [
    { id: 'me', lua: PILOT },
    { id: 'behind', lua: WAITER, side: 'red', pos: [-2000, 3000, 0] },
  ];
  const { library, spec } = stage({ objects, top: { anchor: 'home' }, seconds: 10 });
  return new RunRecorder(library, spec);
}

describe('looking into a run', () => {
  const recorder = recorderOf();
  recorder.advance(Infinity);
  const query = { entity: 0, source: { pack: 'test', path: 'ai/me.lua', line: 10 }, condition: '' };
  const find = (fromTick, direction, condition = '') =>
    toEnd(findRun(recorder, { ...query, fromTick, direction, condition }));

  it('gives the lines of a tick, their variables and the controls', () => {
    const { lines, last, controls } = traceTick(recorder, 0, 250);
    expect(last.line).toBe(12);
    expect(lines.map(({ line }) => line)).toEqual([3, 4, 5, 9, 10, 12]);
    const variables = Object.fromEntries(lines.at(-1).visits[0].map(({ name, value }) => [name, value.text]));
    expect(variables).toMatchObject({ tick: '250', pull: '0.2', turns: '3' });
    expect(controls.entries.map(([key, { text }]) => [key, text])).toEqual([
      ['elevator', '0.2'],
      ['throttle', '1'],
    ]);
  });

  it('shows where a coroutine waits', () => {
    const { waits, lines } = traceTick(recorder, 1, 5);
    expect(waits).toMatchObject([{ path: 'ai/behind.lua', line: 3 }]);
    expect(lines.at(-1).visits).toMatchObject([[{ name: 'lap', value: { text: '6' } }]]);
  });

  it('finds the next and the previous tick on which a line ran, under a condition too', () => {
    const found = [
      find(50, 'next'),
      find(250, 'previous'),
      find(0, 'next', 'turns == 4'),
      find(599, 'previous', 'tick < 100'),
      find(550, 'next'),
    ];
    expect(found.map(({ tick }) => tick)).toEqual([150, 150, 450, 50, null]);
    expect([find(0, 'next', 'turns =='), find(500, 'next', 'nothing.x')]).toEqual(
      Array(2).fill({ tick: null, problem: expect.any(String) }),
    );
  });

  it('shows a test of pos.y at an anchor as taken on every tick', () => {
    const { ticks, lines } = toEnd(coverageOf(recorder, 0));
    expect([ticks, ...[5, 7, 10].map((wanted) => lines.find(({ line }) => line === wanted)?.ticks)]).toEqual([
      600,
      600,
      undefined,
      6,
    ]);
  });

  it('counts a line of the top level as run, on no tick', () => {
    expect(toEnd(coverageOf(recorder, 0)).lines).toContainEqual(
      expect.objectContaining({ line: 1, ticks: 0, instructions: 0 }),
    );
  });

  it('says why one aircraft does not see another', () => {
    expect(JSON.stringify(whyNot(recorder, 10, 0, 1).sight)).toMatch(/° (left|right) of the search lobe/);
  });

  it('never changes the run', () => {
    const law = fc.property(fc.integer({ min: 1, max: 599 }), (tick) => {
      const watched = recorderOf();
      watched.advance(tick);
      traceTick(watched, 0, tick - 1);
      whyNot(watched, tick - 1, 1, 0);
      toEnd(
        findRun(watched, { ...query, fromTick: tick, direction: 'previous', condition: 'world.despawn(0)' }),
      );
      watched.advance(Infinity);
      expect(watched.takeUpdate().status).toEqual(recorder.takeUpdate().status);
    });
    fc.assert(law, { seed: 1, numRuns: 4 });
  });
});

describe('revising a run', () => {
  const edit = (text) => [{ kind: 'edit', pack: 'test', path: 'ai/me.lua', text }] as const;
  const MOVED = `-- two lines\n-- further down\n${PILOT.replace('pull = 0.2', 'pull = 0.3')}`;

  it('follows a line through an edit, in searches and in the totals', () => {
    const recorder = recorderOf();
    recorder.advance(Infinity);
    expect(revise(recorder, 300, edit(MOVED))).toEqual([]);
    recorder.advance(Infinity);
    const find = (line, fromTick, direction) => {
      const source = { pack: 'test', path: 'ai/me.lua', line };
      return toEnd(findRun(recorder, { entity: 0, source, text: MOVED, fromTick, direction, condition: '' }))
        .tick;
    };
    expect([find(12, 340, 'previous'), find(12, 260, 'next'), find(7, 0, 'next')]).toEqual([250, 350, 300]);
    const { lines } = toEnd(coverageOf(recorder, 0));
    expect([12, 7].map((wanted) => lines.find(({ line }) => line === wanted).ticks)).toEqual([6, 300]);
  });

  it('refuses a script that does not compile, and tells what it cannot keep', () => {
    const recorder = recorderOf();
    recorder.advance(100);
    expect(() => revise(recorder, 60, edit('\nif then'))).toThrow(/ai\/me.lua:2/);
    expect([recorder.tick, recorder.spec.inputs]).toEqual([100, []]);
    expect(revise(recorder, 60, edit(PILOT.replaceAll('turns', 'laps')))).toEqual([
      expect.stringContaining('`turns`'),
    ]);
  });

  it('leaves a copy of the recording as it was', () => {
    const recorder = recorderOf();
    const recording = new Recording(recorder.header);
    recorder.advance(200);
    recording.apply(recorder.takeUpdate());
    const [copy, before] = [recording.copy(), recording.poseAt(0, 199)];
    revise(recorder, 130, edit(MOVED));
    recorder.advance(70);
    recording.apply(recorder.takeUpdate());
    expect(copy.poseAt(0, 199)).toEqual(before);
    expect([129, 130].map((tick) => copy.hashAt(tick) === recording.hashAt(tick))).toEqual([true, false]);
  });

  it('checks a rerun on every tick, up to a new input', () => {
    const { library, spec } = recorderOf();
    const replay = openReplay(toEnd(recordFile(library, spec, 'sortie', 90)), library);
    const edited = new Rerun(replay);
    edited.advance(Infinity);
    revise(edited, 30, edit(MOVED));
    edited.advance(Infinity);
    expect(edited.tick).toBe(90);
    const inputs = [{ ...edit(MOVED)[0], tick: 40 }];
    expect(() => new Rerun({ ...replay, spec: { ...replay.spec, inputs } }).advance(Infinity)).toThrow(
      new Divergence(40),
    );
  });
});

describe('editing a script in flight', () => {
  const edited = (before, after, path = 'ai/me.lua', files = {}) =>
    scenario({
      objects: [{ id: 'me', lua: before }],
      files,
      inputs: [{ tick: 3, kind: 'edit', pack: 'test', path, text: after }],
    }).ticks(5);
  const COUNTER = 'local STEP, n = 1, 0 function compute_control() n = n + STEP print(n) return {} end';

  it('keeps what the script has learnt, and takes an edited constant', () => {
    const flight = edited(COUNTER, COUNTER.replace('1, 0', '10, 0'));
    expect(flight.report.log.map(({ text }) => text)).toEqual(['1', '2', '3', '13', '23']);
  });

  it('reloads the scripts that require an edited module', () => {
    expect(
      edited('require("part")', COUNTER.replace('1, 0', '2, 0'), 'ai/part.lua', {
        'ai/part.lua': COUNTER,
      }).printed.at(-1),
    ).toBe('7');
  });

  it('keeps the clock and the waiting timers', () => {
    const lua =
      'world.timer(5 / 60, function() print(math.floor(world.get_elapsed_time() * 60 + 0.5)) end) function compute_control() return {} end';
    expect(edited(lua, `${lua} `).ticks(10).printed).toEqual(['5']);
  });

  it.each([
    ['a variable that is gone', COUNTER, COUNTER.replaceAll(/\bn\b/g, 'm'), /`n` is not in the new version/],
    ['a coroutine', WAITER, `${WAITER} `, /`ai_main` starts again/],
    ['a script that had stopped', 'error()', COUNTER, /starts afresh/],
  ])('says what it cannot keep of %s', (_, before, after, note) => {
    expect(edited(before, after).report.log).toContainEqual(
      expect.objectContaining({ tick: 3, level: 'warn', text: expect.stringMatching(note) }),
    );
  });
});
