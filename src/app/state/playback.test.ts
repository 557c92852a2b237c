import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { stage } from '../../../test/scenario';
import { CHUNK_ROWS, Recording, RunRecorder } from '../../run';
import { Playback } from './playback';

let playback = new Playback();
let waiting = [];
let nowMs = 0;

/** Shows one animation frame, this long after the last. */
function frameAfter(ms) {
  nowMs += ms;
  for (const callback of waiting.splice(0)) callback(nowMs);
}

function load(ticks, { seconds = 600, budgetBytes = undefined } = {}) {
  const { library, spec } = stage({ objects: [{}], seconds });
  const recorder = new RunRecorder(library, spec);
  const recording = new Recording(recorder.header, budgetBytes);
  const deliver = () => {
    recording.apply(recorder.takeUpdate());
    playback.refresh();
  };
  recorder.advance(ticks);
  deliver();
  playback.load(recording);
  playback.play();
  frameAfter(0);
  return { recorder, recording, deliver };
}

beforeEach(() => vi.stubGlobal('requestAnimationFrame', (callback) => waiting.push(callback)));
afterEach(() => {
  playback = new Playback();
  waiting = [];
  vi.unstubAllGlobals();
});

it('passes each tick once while it plays, and none when it seeks', () => {
  load(200);
  const passed = [];
  const stop = playback.onPass((after, upTo) => {
    for (let tick = after + 1; tick <= upTo; tick++) passed.push(tick);
  });
  playback.setSpeed(0.25);
  for (let frame = 0; frame < 30; frame++) frameAfter(7 + frame);
  playback.seek(150);
  frameAfter(100);
  frameAfter(100);
  stop();
  expect(passed).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 151]);
});

it('waits for the worker, and pauses at the end', () => {
  const { recorder, deliver } = load(10, { seconds: 0.5 });
  frameAfter(400);
  expect([playback.tick, playback.transport.get().playing]).toEqual([9, true]);
  recorder.advance(100);
  deliver();
  frameAfter(400);
  frameAfter(16);
  expect([playback.frame.tick, playback.transport.get().playing]).toEqual([29, false]);
});

it('goes on from where it was after an hour with no frames', () => {
  load(200);
  frameAfter(3_600_000);
  expect(playback.tick).toBe(30);
});

it('repeats a loop', () => {
  load(200);
  playback.loopBetween(20, 8);
  const ticks = Array.from({ length: 6 }, () => (frameAfter(100), playback.tick));
  expect(ticks).toEqual([6, 12, 18, 20, 8, 14]);
});

it('holds still on a dropped chunk until that is refilled', () => {
  const { recorder, recording, deliver } = load(12 * CHUNK_ROWS, { budgetBytes: 1 });
  const tick = 6 * CHUNK_ROWS;
  playback.seek(tick);
  frameAfter(100);
  frameAfter(100);
  expect([playback.tick, playback.frame.tick]).toEqual([tick, 0]);
  recorder.refill(recording.focus(tick));
  deliver();
  frameAfter(100);
  frameAfter(100);
  expect(playback.frame.tick).toBe(tick + 6);
});

it('loops the range that was marked while playing, however long', () => {
  load(900);
  frameAfter(500);
  playback.markLoopStart();
  for (let frame = 0; frame < 20; frame++) frameAfter(500);
  playback.markLoopEnd();
  expect(playback.transport.get().loop).toEqual([30, 630]);
  frameAfter(500);
  expect(playback.tick).toBe(30);
});
