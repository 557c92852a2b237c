import { describe, expect, test } from 'vitest';
import { IDENTITY as I, vector } from '../../math';
import {
  bankLimitForSpeed,
  bankToTurnAileron,
  coordinatedRudder,
  elevatorForAltitudeHold as hold,
  elevatorFromPitchError,
  measureHeadingError,
  pitchErrorFromAltitude,
  rudderToCoordinate,
  sideslip,
  turnAileron,
} from './guidance';

const quaternion = (x, y, z, w) => ({ x, y, z, w });
const headingError = (q, from, to) => measureHeadingError(q, from, to).error;

const POLE = vector(0, 1000, 0);
const NOSE_UP = quaternion(0, 0, 0.087156, 0.996195);
const BANKED = quaternion(0.258819, 0, 0, 0.965926);

const HOME = vector(-4658871, -2602067, -2172082);
const SOUTH_EAST = vector(-4663663, -2606099, -2168800);
const EASTBOUND = quaternion(0.2429, -0.752282, 0.381249, 0.479292);
const TURNING = quaternion(-0.132119, -0.490395, 0.406727, 0.759362);
const SINKING = vector(-77.2, -5.9, 184.7);

const SYDNEY = vector(2593673, -9845252, -4679110);
const BEHIND_SYDNEY = vector(2596330, -9828479, -4690091);
const DIVING = quaternion(-0.41561, -0.131325, -0.702094, 0.563104);

const LEVEL = vector(200, 0, 0);

describe("the game's worked values", () => {
  test.each([
    ['heading error, right', headingError(I, POLE, vector(1000, 1000, 1000)), 0.7854],
    ['heading error, left', headingError(I, POLE, vector(0, 0, -500)), -1.5708],
    ['heading error, overhead', headingError(I, POLE, vector(0, 5000, 0)), 0],
    ['heading error at home', headingError(EASTBOUND, HOME, SOUTH_EAST), 0.78542],
    ['heading error bent by world Y', headingError(EASTBOUND, HOME, { ...SOUTH_EAST, y: HOME.y }), 0.33636],
    ['heading error in the south', headingError(DIVING, SYDNEY, BEHIND_SYDNEY), 2.94141],
    ['pitch error, limited', pitchErrorFromAltitude(NOSE_UP, POLE, 1000), 0.34947],
    ['pitch error at home', pitchErrorFromAltitude(TURNING, HOME, -50), -0.18727],
    ['bank to turn', bankToTurnAileron(0.5), 0.31831],
    ['elevator from pitch error', elevatorFromPitchError(0.5), 0.31831],
    ['turn', turnAileron(BANKED, POLE, 1), 0.16641],
    ['turn, steep', turnAileron(BANKED, POLE, 1, undefined, 1.396), 0.55539],
    ['turn at home', turnAileron(TURNING, HOME, 0.1), 0.31772],
    ['turn in the south', turnAileron(DIVING, SYDNEY, -2, undefined, 0.61), -0.83278],
    ['sideslip', sideslip(I, vector(200, 0, 20)), 0.09967],
    ['sideslip at home', sideslip(TURNING, SINKING), 1.00744],
    ['coordinated rudder', coordinatedRudder(0.5), 0.15],
    ['rudder to coordinate', rudderToCoordinate(0.1), 0.2],
    ['hold, near', hold(I, POLE, LEVEL, 1020), 0.05093],
    ['hold, far', hold(I, POLE, LEVEL, 2000), 0.12732],
    ['hold, damped', hold(I, POLE, LEVEL, 2000, undefined, 0.4, 0.05), 0.21465],
    ['hold, mushing', hold(NOSE_UP, POLE, vector(200, -11, 0), 1000), -0.01877],
    ['hold at home', hold(EASTBOUND, HOME, SINKING, 3000), 0.09551],
  ])('%s', (_, actual, expected) => {
    expect(Math.abs(actual - expected)).toBeLessThan(1e-4);
  });
});

test('the bank limit grows with speed, from nothing at 80 m/s to the ceiling', () => {
  const [still, slow, modest, cruising, fast] = [0, 80, 100, 150, 250].map((v) =>
    bankLimitForSpeed(v, 1.396),
  );
  expect([still, slow, fast]).toEqual([0, 0, 1.396]);
  expect(cruising).toBeGreaterThan(Math.max(1, modest));
  expect(cruising).toBeLessThan(1.396);
});
