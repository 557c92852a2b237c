import { describe, expect, it } from 'vitest';
import { scenario, type Scene, stage } from '../../../test/scenario';
import { RunRecorder } from '../live/run-recorder';
import { expectationProblems, firstFailure, flyTrial, scoreOf, specToTest, tallyOf } from '..';

const IDLE = 'function compute_control() return {} end';
const TRUCK = { type: 'starter:truck', start: 'ground', speed: undefined };
const SPEAKER = `function compute_control(_, tick)
  if tick == 30 then print("one") sortie.mode("climb") end
  if tick == 60 then print("two") sortie.mode("turn", "left") end
  return { throttle = tick < 90 and 0 or 1 }
end`;

/** A jet flies east from the pole at 200 m/s. One red truck is removed after a second, and the mission ends after three. */
function sceneWith(expectations, more: Scene = {}): Scene {
  const triggers = [
    { on: 'timer(1)', do: 'kill 1' },
    { on: 'timer(3)', do: 'mission_success' },
  ];
  const objects = [
    { id: 'jet', lua: SPEAKER },
    { id: 'doomed', side: 'red', ...TRUCK, pos: [0, 0, 0] },
    { id: 'truck', side: 'red', ...TRUCK, pos: [5000, 0, 0] },
  ];
  return { objects, ...more, top: { triggers, expect: expectations, ...more.top } };
}

const verdictsOf = (expectations, more?) => scenario(sceneWith(expectations, more)).fly().run.verdicts;

describe('each kind', () => {
  // Each row is an entry that passes, its nearest neighbour that fails, and what the failure says.
  const rows = [
    [{ outcome: 'success' }, { outcome: 'failure' }, 'ended in success at 3.0 s'],
    [{ outcome: 'success', before: 4 }, { outcome: 'success', before: 2 }, 'no outcome at 2.0 s'],
    [{ alive: ['jet', 'truck'] }, { alive: 'red' }, 'doomed was destroyed at 1.0 s'],
    [{ alive: 'red', min: 1 }, { alive: 'red', max: 0 }, '1 of 2 alive'],
    [{ dead: 'doomed' }, { dead: 'red' }, 'truck survived'],
    [{ dead: 'doomed', cause: 'removed' }, { dead: 'doomed', by: 'jet' }, 'doomed was destroyed'],
    [{ kills: 'blue', max: 0 }, { kills: 'blue' }, '0 credited'],
    [
      { always: 'throttle', of: 'jet', max: 0, until: 1 },
      { always: 'throttle', of: 'jet', max: 0 },
      'at 1.5 s, and reached 1',
    ],
    [
      { always: 'throttle', of: 'blue', min: 1, from: 2 },
      { always: 'throttle', of: 'jet', min: 1, from: 9 },
      'no reading of jet',
    ],
    [{ always: 'hp', of: 'truck', min: 40 }, { always: 'g', of: 'truck', max: 9 }, 'no reading of truck'],
    [
      { sometime: 'east', of: 'jet', min: 500 },
      { sometime: 'east', of: 'jet', min: 500, until: 1 },
      'nearest that jet came was 19',
    ],
    [
      { at_end: 'altitude', of: 'jet', near: 3000, within: 100 },
      { at_end: 'hp', of: 'doomed', min: 0 },
      'no reading of doomed',
    ],
    [
      { at_end: 'ground_distance', of: 'jet', to: 'truck', max: 4500 },
      { at_end: 'distance', of: 'jet', to: 'truck', max: 4500 },
      'ended at 5',
    ],
    [{ printed: ['one', 'two'] }, { printed: ['two', 'one'] }, '"one" was not printed after "two"'],
    [
      { enters: ['climb', 'turn'], of: 'jet' },
      { enters: ['climb', 'turn/right'], of: 'blue' },
      '"turn/right" was not entered',
    ],
    [{ no_finding: 'any' }, { finding: 'stall' }, 'There was none'],
  ] as const;
  const verdicts = verdictsOf(rows.flatMap(([passes, fails]) => [passes, fails]));

  it.each(rows.map((row, place) => [row[0], row[1], row[2], place]))(
    'passes %j and fails %j',
    (_, __, detail, place) => {
      expect(verdicts[2 * place]).toMatchObject({ status: 'pass' });
      expect(verdicts[2 * place + 1]).toMatchObject({
        status: 'fail',
        detail: expect.stringContaining(detail),
      });
    },
  );

  it('takes a heading of 358° to be near north', () => {
    const entries = [5, 1].map((within) => ({ at_end: 'heading', of: 'jet', near: 0, within }));
    const scene = {
      objects: [{ id: 'jet', lua: IDLE, heading: 358 }],
      top: { anchor: 'home', triggers: [] },
      seconds: 0.1,
    };
    expect(verdictsOf(entries, scene).map(({ status }) => status)).toEqual(['pass', 'fail']);
  });

  it('tells script errors and findings by whose they are', () => {
    const objects = [
      { id: 'sound', lua: IDLE },
      { id: 'broken', lua: 'function ai_main() for _ = 1, 20 do coroutine.yield({}) end error("oh") end' },
      { id: 'absent', ai: 'lua nowhere' },
    ];
    const entries = [
      { no_script_error: 'sound' },
      { no_finding: 'dead-controller', of: 'sound' },
      { finding: 'dead-controller', of: 'broken' },
      { no_script_error: 'broken' },
      { no_script_error: 'absent' },
      { no_script_error: 'any' },
      { no_finding: ['stall', 'dead-controller'] },
    ];
    const found = verdictsOf(entries, { objects, top: { triggers: [] }, seconds: 1 });
    expect(found.map(({ status }) => status).join(' ')).toBe('pass pass pass fail fail fail fail');
    expect(found[3]).toMatchObject({ tick: 20, detail: expect.stringContaining('oh') });
  });
});

describe('judging', () => {
  const lateThrottle = { always: 'throttle', of: 'jet', max: 0 };

  it('leaves open what could still go either way, and finds the first failure', () => {
    const flight = scenario(
      sceneWith([{ outcome: 'success' }, { kills: 'jet' }, lateThrottle, { alive: 'doomed' }]),
    ).fly(2);
    expect(flight.run.verdicts.map(({ status }) => status)).toEqual(['pending', 'pending', 'fail', 'fail']);
    expect(firstFailure(flight.fly().run.verdicts)).toMatchObject({
      name: 'doomed survives',
      tick: 60,
      entity: flight.entity('doomed').id,
    });
  });

  it('stops at the seconds of runs, however long the flight, and gives no verdict on a flight that is shorter', () => {
    expect(verdictsOf([{ runs: { seconds: 1 } }, lateThrottle])[0].status).toBe('pass');
    expect(verdictsOf([{ runs: { seconds: 2 } }, lateThrottle], { seconds: 1 })[0].status).toBe('pending');
  });

  it('takes a failure back when an input changes the past', () => {
    const { library, spec } = stage(sceneWith([lateThrottle]));
    const recorder = new RunRecorder(library, spec);
    recorder.advance(1000);
    const first = recorder.takeUpdate();
    expect(first.status.verdicts[0].status).toBe('fail');
    recorder.input(80, { kind: 'stick', entity: first.entities[0].id, controls: { throttle: 0 } });
    recorder.advance(1000);
    expect(recorder.takeUpdate().status.verdicts[0].status).toBe('pass');
  });

  it('scores a near miss above a wide one, and both below a pass', () => {
    const scores = verdictsOf([500, 700, 5000].map((min) => ({ sometime: 'east', of: 'jet', min }))).map(
      (each) => scoreOf([each]),
    );
    expect(scores[0]).toBe(1);
    expect(scores[1]).toBeLessThan(0.5);
    expect(scores[2]).toBeLessThan(scores[1]);
  });

  it('needs the pass rate of the seeds, and no more', () => {
    const [pass, fail] = verdictsOf([
      { outcome: 'success', pass_rate: 0.7 },
      { outcome: 'failure', pass_rate: 0.7 },
    ]);
    const tally = (passes) =>
      tallyOf(
        Array.from({ length: 10 }, (_, seed) => ({ seed, verdicts: [seed < passes ? pass : fail] })),
      )[0];
    expect(tally(7)).toMatchObject({
      passed: true,
      needed: 7,
      failures: [{ seed: 7 }, { seed: 8 }, { seed: 9 }],
    });
    expect(tally(6).passed).toBe(false);
  });

  it('puts in the controllers of runs for a test, and for nothing else', () => {
    const scene = sceneWith([{ runs: { ai: { jet: 'lua idle' } } }, lateThrottle], {
      files: { 'ai/idle.lua': IDLE },
    });
    const { library, spec } = stage(scene);
    expect(flyTrial(library, specToTest(library, spec.mission)).verdicts[0].status).toBe('pass');
    expect(flyTrial(library, spec).verdicts[0].status).toBe('fail');
  });
});

describe('a faulty entry', () => {
  const HEAD = `name: M\nmap: world\nlayer: world_clear\ntime: { hour: 12, minute: 0 }\nwind: { heading: 0, speed: 0 }\nsides: [blue]
objects: [{ id: jet, type: builtin:debug-entity, side: blue, pos: [0, 3000, 0], heading: 0 }]\ntriggers: []\nexpect:\n  - outcome: incomplete\n`;
  const sceneOf = (entry: string, save = (text: string) => text) => ({
    mission: 'test:m',
    seconds: 0.1,
    files: { 'missions/m.yaml': save(`${HEAD}  - ${entry}\n`) },
  });
  const problemsOf = (...args: Parameters<typeof sceneOf>) =>
    expectationProblems(stage(sceneOf(...args)).library, 'test');

  it.each([
    ['outcom: success', 'Did you mean "outcome"?'],
    ['outcome: won', 'must be one of success, failure, incomplete'],
    ['{ alive: jet, dead: jet }', 'two expectations'],
    ['alive: jett', 'no object or side "jett". Did you mean "jet"?'],
    ['alive: []', 'must not be empty'],
    ['alive:', 'with a value'],
    ['{ always: altitud, of: jet, min: 1 }', 'Did you mean "altitude"?'],
    ['{ always: altitude, min: 1 }', '.of" is required'],
    ['{ always: altitude, of: jet }', 'Give "min" or "max"'],
    ['{ always: altitude, of: jet, min: 1, untill: 2 }', 'Did you mean "until"?'],
    ['{ always: altitude, of: jet, min: 2, max: 1 }', 'nothing can meet it'],
    ['{ always: altitude, of: jet, near: 2 }', 'go together'],
    ['{ always: altitude, of: jet, min: 1, from: 5, until: 2 }', 'comes before'],
    ['{ always: altitude, of: jet, min: 1, to: 60 }', 'Only a distance takes "to"'],
    ['{ sometime: distance, of: jet, max: 1 }', 'needs "to"'],
    ['{ sometime: distance, of: jet, to: blue, max: 1 }', 'not a side'],
    ['no_finding: stal', 'Did you mean "stall"?'],
    ['{ outcome: success, pass_rate: 70 }', 'at most 1'],
    ['runs: { seeds: 100000 }', 'at most 1000'],
    ['runs: { ai: { jeet: loiter } }', 'no object "jeet"'],
  ])('%s is an error on its line', (entry, message) => {
    expect(problemsOf(entry)).toMatchObject([
      { file: 'missions/m.yaml', line: 11, severity: 'error', message: expect.stringContaining(message) },
    ]);
  });

  it('is found in the same place in a file saved on Windows', () => {
    expect(problemsOf('alive: jett', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(
      problemsOf('alive: jett'),
    );
  });

  it('leaves the mission flying, and fails it', () => {
    expect(scenario(sceneOf('alive: jett')).fly().report).toMatchObject({
      ticks: 6,
      expectations: [{ status: 'fail' }],
    });
  });

  it('is refused past the limit', () => {
    expect(problemsOf(Array(250).fill('alive: jet').join('\n  - '))).toMatchObject([
      { message: expect.stringContaining('at most 200') },
    ]);
  });
});
