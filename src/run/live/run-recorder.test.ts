import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stage } from '../../../test/scenario';
import { CHUNK_ROWS, flyToEnd, Recording, Run, RunRecorder } from '..';
import { ENTITY_FACET_NAMES } from '../recording/chunk';
import { SNAPSHOT_TICKS } from './snapshots';

const TICKS = 1080;

/** Uses everything that a snapshot must carry: a coroutine inside pcall, timers, dice, a spawn and missiles. */
const PILOT = `local weave, shots = 0, 0
local function rearm() weave = math.random() - 0.5 print(weave) world.timer(0.7, rearm) end
rearm()
world.timer(9, function() world.spawn("builtin:debug-entity", { x = 9000, y = 3000, z = 9000 }, 0, "red") end)
function ai_main(s, tick)
  while true do
    local turn = guidance.heading_error(s.quat, s.pos, { y = 3000, z = 90000 }) * 0 + weave ^ 2 * math.sin(tick / 50)
    sortie.weights{ weave = weave + 1, press = tick / 500 }
    sortie.label(s.pos, "tick " .. tick)
    _, s, tick = pcall(coroutine.yield, {
      aileron = turn, elevator = sortie.param("pull", 0.15, 0, 1), throttle = 1, trigger = tick % 200 < 9,
      weapon_station = 1 + tick // 400, release = tick % 400 == 150,
    })
  end
end`;

const SCENE = {
  seconds: TICKS / 60,
  objects: [
    { id: 'blue', lua: PILOT, pos: [0, 3000, 90_000] },
    { id: 'red', lua: PILOT, side: 'red', pos: [7000, 3000, 90_000], heading: 270 },
  ],
  top: { weather: { preset: 'rain' } },
};

function record({ scene = {}, chunkBudget = undefined, snapshotBudget = undefined } = {}) {
  const { library, spec } = stage({ ...SCENE, ...scene });
  const recorder = new RunRecorder(library, spec, snapshotBudget);
  const recording = new Recording(recorder.header, chunkBudget);
  const advance = (ticks = Infinity) => {
    recorder.advance(ticks);
    recording.apply(structuredClone(recorder.takeUpdate()));
  };
  return { library, recorder, recording, advance };
}

function flown(options) {
  const made = record(options);
  made.advance();
  return made;
}

function contents(recording, tick) {
  return recording
    .frameAt(tick)
    .entities.map((each) => [
      each.info,
      each.position,
      each.value('g'),
      ENTITY_FACET_NAMES.map((name) => each.facet(name)),
    ]);
}

const tick = fc.integer({ min: 0, max: TICKS - 1 });
const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 8 });

describe('a recorder', () => {
  const whole = flown();

  it('records a flight with missiles, a spawn and a log, and recording changes nothing', () => {
    expect(whole.recording.events.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['launch', 'round', 'log', 'switch']),
    );
    expect(whole.recording.status).toMatchObject({
      done: true,
      ticks: TICKS,
      params: [{ name: 'pull', live: true }],
    });
    const report = flyToEnd(Run.start(whole.library, whole.recorder.spec));
    expect([report.hash, report.errors, report.entities.length]).toEqual([
      whole.recording.status.hash,
      [],
      4,
    ]);
  });

  it('gives another hash for another seed', () => {
    expect(flown({ scene: { seed: 1 } }).recording.status.hash).not.toBe(whole.recording.status.hash);
  });

  it('gives the same hash after restoring any tick and running on', () => {
    holds(tick, (from) => {
      expect(flyToEnd(whole.recorder.runAt(from)).hash).toBe(whole.recording.status.hash);
    });
  });

  it('shows on seeking what it showed on playing, however the work was sliced and whatever was looked at', () => {
    const sliced = record({ chunkBudget: 1, snapshotBudget: 1 });
    for (let slice = 1; !sliced.recorder.done; slice += 37) {
      sliced.advance(slice);
      sliced.recorder.runAt(slice).step();
    }
    expect(sliced.recording.events).toEqual(whole.recording.events);
    holds(tick, (at) => {
      const missing = sliced.recording.focus(at);
      if (missing !== null) sliced.recorder.refill(missing);
      sliced.advance(0);
      expect(contents(sliced.recording, at)).toEqual(contents(whole.recording, at));
    });
  });

  it('records an input in the past as a fresh run with that input would', () => {
    const change = fc.constantFrom(
      { kind: 'param', name: 'pull', value: 0.3 },
      { kind: 'command', line: 'kill 1' },
      { kind: 'controller', entity: 0, line: 'immelmann' },
      { kind: 'stick', entity: 1, controls: { aileron: 0.2 } },
      {
        kind: 'edit',
        pack: 'test',
        path: 'ai/blue.lua',
        text: PILOT.replace('throttle = 1', 'throttle = 0'),
      },
    );
    const past = fc.oneof(fc.integer({ min: 0, max: 400 }), fc.constantFrom(CHUNK_ROWS, SNAPSHOT_TICKS));
    holds(past, change, (at, input) => {
      const edited = record({ scene: { seconds: 8 } });
      edited.advance(300);
      edited.recorder.advance(150);
      edited.recorder.input(at + 20, { kind: 'command', line: 'kill 0' });
      edited.recorder.input(at, input);
      edited.advance();
      expect(edited.recorder.spec.inputs).toEqual([{ ...input, tick: at }]);
      const fresh = flown({ scene: edited.recorder.spec });
      expect(edited.recording.events).toEqual(fresh.recording.events);
      expect(edited.recording.status).toEqual(fresh.recording.status);
      expect(contents(edited.recording, at)).toEqual(contents(fresh.recording, at));
      expect(edited.recording.hashAt(at - 1)).toBe(whole.recording.hashAt(at - 1));
      expect(edited.recording.hashAt(479)).not.toBe(whole.recording.hashAt(479));
    });
  });

  it('hands a craft back to its script after a spell of flying by hand', () => {
    const { recorder, recording, advance } = record();
    advance(10);
    recorder.input(10, { kind: 'stick', entity: 0, controls: { elevator: 0.5 } });
    advance(10);
    recorder.input(20, { kind: 'stick', entity: 0, controls: null });
    advance(10);
    expect([9, 10, 19, 20].map((at) => recording.valueAt(0, 'elevator', at).toFixed(2))).toEqual([
      '0.15',
      '0.50',
      '0.50',
      '0.15',
    ]);
  });

  describe('while a craft is flown by hand', () => {
    const pilot = (elevator) => `function compute_control() return { elevator = ${elevator} } end`;
    function flownByHand(...changes) {
      const { library, spec } = stage({ objects: [{ id: 'me', lua: pilot(0.1) }] });
      const inputs = [{ kind: 'stick', entity: 0, controls: { elevator: 0.5 } }, ...changes];
      const run = Run.start(library, {
        ...spec,
        inputs: inputs.map((change, tick) => ({ ...change, tick })),
      });
      return inputs.map(() => {
        run.step();
        const [{ controls, playerOwned }] = run.world.entities;
        return [controls.elevator, playerOwned];
      });
    }

    it('an edit reaches the script that waits, and leaves the stick alone', () => {
      const edit = { kind: 'edit', pack: 'test', path: 'ai/me.lua', text: pilot(0.2) };
      expect(flownByHand(edit, { kind: 'stick', entity: 0, controls: null })).toEqual([
        [0.5, true],
        [0.5, true],
        [0.2, false],
      ]);
    });

    it("a new controller takes it from the player's hands", () => {
      expect(flownByHand({ kind: 'controller', entity: 0, line: 'me' })).toEqual([
        [0.5, true],
        [0.1, false],
      ]);
    });
  });

  it('records five seconds past the outcome, and keeps the hash of the outcome', () => {
    const scene = { top: { triggers: [{ on: 'timer(2)', do: 'mission_success' }] } };
    const { library, recorder, recording } = flown({ scene });
    const report = flyToEnd(Run.start(library, recorder.spec));
    expect(recording.status).toMatchObject({
      outcome: 'success',
      ticks: report.ticks + 300,
      hash: report.hash,
    });
  });
});
