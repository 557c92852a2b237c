import { expect, it } from 'vitest';
import { stage } from '../../../../test/scenario';
import { Recording, RunRecorder } from '../../../run';
import { Cockpit, shaped } from './cockpit';

const CENTRED = { pitch: 0, roll: 0, yaw: 0, throttle: 0 };

/** Flies by hand as the page does: the pilot sees each frame, and the stick applies two frames later. */
function byHand({ type = 'starter:shrike', speed = 200, ticksAFrame = 1, trimAid = true }) {
  const { library, spec } = stage({
    objects: [{ type, speed, lua: 'function compute_control() return { throttle = 0.7 } end' }],
  });
  const studio = new RunRecorder(library, spec);
  const recording = new Recording(studio.header);
  const seen = () => {
    recording.apply(studio.takeUpdate());
    return recording.frameAt(Math.max(0, studio.tick - 1 - 2 * ticksAFrame)).entities[0];
  };
  studio.advance(1);
  const cockpit = Object.assign(new Cockpit(seen()), { trimAid });
  return (seconds, keys = {}, ...held) => {
    for (let ticks = 0; ticks < seconds * 60; ticks += ticksAFrame) {
      const hands = { keys: { ...CENTRED, ...keys }, sticks: CENTRED, held: new Set(held) };
      const controls = cockpit.controls(hands, seen(), ticksAFrame / 60);
      studio.input(studio.tick, { kind: 'stick', entity: seen().info.id, controls });
      studio.advance(ticksAFrame);
    }
    return seen();
  };
}

it('ignores a resting stick, is gentle near the centre, and still reaches full throw', () => {
  expect([shaped(0.07), shaped(-1), shaped(1)]).toEqual([0, -1, 1]);
  expect(shaped(0.5)).toBeLessThan(0.3);
});

it.each([
  { speed: 150, ticksAFrame: 2 },
  { speed: 300, ticksAFrame: 2 },
  { speed: 300, ticksAFrame: 12 },
  { type: 'starter:albatross', speed: 200, ticksAFrame: 4 },
])('trims itself for a straight path, hands off: %o', (options) => {
  const fly = byHand(options);
  const path = (aircraft) =>
    Math.abs(aircraft.value('g') - Math.cos(Math.asin(aircraft.value('climb') / aircraft.value('speed'))));
  expect(path(fly(12))).toBeLessThan(0.05);
  expect(path(fly(1))).toBeLessThan(0.05);
  expect(Math.abs(fly(0).value('climb'))).toBeLessThan(
    Math.abs(byHand({ ...options, trimAid: false })(13).value('climb')),
  );
});

it('lights the afterburner past full throttle, and works a switch once a press', () => {
  const fly = byHand({ ticksAFrame: 2 });
  expect(fly(0.6, { throttle: 1 }).value('afterburner')).toBe(0);
  expect(fly(1, { throttle: 1 }).value('afterburner')).toBe(1);
  const before = fly(0).facet('stores').selected;
  expect(fly(1, {}, 'station').facet('stores').selected).toBe(before + 1);
});
