import { Field, isTable, type LuaTable, recordOf } from '../../lua';
import { altitudeOf, byAxis, IDENTITY, noseOf, pitchOf, toGeodetic, upAt, ZERO } from '../../math';
import {
  bankLimitForSpeed,
  bankToTurnAileron,
  ccip,
  coordinatedRudder,
  elevatorForAltitudeHold,
  elevatorFromPitchError,
  type HeadingError,
  measureHeadingError,
  pitchErrorFromAltitude,
  rudderToCoordinate,
  sideslip,
  turnAileron,
  windAt,
} from '../../sim';
import { GUIDANCE } from '../api/guidance';
import type { Call } from '../runtime/host';
import { bind, noteTrap, quiet } from './bind';
import { readQuaternion, readVector } from './tables';

const { fround } = Math;

/** The view draws this many of a tick's calls of `heading_error`. */
const MAX_HEADING_ERRORS = 8;

/** In instructions: a fall is stepped thousands of times. */
const CCIP_COST = 2000;

const GEODETIC = recordOf({ lat: 'float', lon: 'float', alt: 'float' });
const IMPACT = recordOf({ ...byAxis('float', 'float', 'float'), time_s: 'float' });
const [POS, VEL, QUAT] = ['pos', 'vel', 'quat'].map((name) => new Field(name));

function partOf(call: Call, state: LuaTable, field: Field, name: string): LuaTable {
  const part = state.read(field);
  return isTable(part) ? part : call.argumentError(1, `field '${name}' is not a table`);
}

export const guidance = bind(GUIDANCE.functions, {
  body_forward: quiet((_, quat) => {
    const { x, y, z } = noseOf(quat);
    return { x: fround(x), y: fround(y), z: fround(z) };
  }),
  altitude: quiet((_, pos, radius) => altitudeOf(pos, radius)),
  geodetic(_, pos, radius) {
    const { latDeg, lonDeg, altitudeM } = toGeodetic(pos, radius);
    return GEODETIC(latDeg, lonDeg, altitudeM);
  },
  ground_elevation: quiet(
    ({ host: { self, world } }) =>
      self.motion?.groundElevationM ?? world.stage.terrain.heightAt(self.position),
  ),
  pitch_of: quiet((_, quat, pos, radius) => fround(pitchOf(quat, upAt(pos, radius)))),
  heading_error: quiet(({ host }, quat, pos, target, radius) => {
    const measured = measureHeadingError(quat, pos, target, radius);
    const { annotations } = host.self;
    // The list is new on each tick, so it may grow in place until the tick is recorded.
    const { length } = annotations.headingErrors;
    if (length === 0) annotations.headingErrors = [measured];
    else if (length < MAX_HEADING_ERRORS) (annotations.headingErrors as HeadingError[]).push(measured);
    return fround(measured.error);
  }),
  pitch_error_from_alt(call, quat, pos, error, radius) {
    noteTrap(call, 'pitch_error_from_alt');
    return fround(pitchErrorFromAltitude(quat, pos, error, radius));
  },
  elevator_from_pitch_error: quiet((_, error) => fround(elevatorFromPitchError(error))),
  bank_to_turn_aileron(call, error) {
    noteTrap(call, 'bank_to_turn_aileron');
    return fround(bankToTurnAileron(error));
  },
  turn_aileron: quiet((_, quat, pos, error, radius, maxBank) =>
    fround(turnAileron(quat, pos, error, radius, maxBank)),
  ),
  coordinated_rudder(call, aileron) {
    noteTrap(call, 'coordinated_rudder');
    return fround(coordinatedRudder(aileron));
  },
  sideslip: quiet((_, quat, vel) => fround(sideslip(quat, vel))),
  rudder_to_coordinate: quiet((_, angle) => fround(rudderToCoordinate(angle))),
  elevator_for_altitude_hold(call, ...args) {
    if (call.isNil(6)) noteTrap(call, 'altitude_hold');
    if (call.isNil(7)) noteTrap(call, 'undamped_hold');
    return fround(elevatorForAltitudeHold(...args));
  },
  bank_limit_for_speed: quiet((_, speed, maxBank) => fround(bankLimitForSpeed(speed, maxBank))),
  ccip(call, state, groundAltitudeM, givenWind, radius) {
    const { world, loading } = call.host;
    const { rules } = world.stage;
    const quat = state.read(QUAT);
    call.charge(CCIP_COST);
    const pose = {
      position: readVector(partOf(call, state, POS, 'pos')),
      velocity: readVector(partOf(call, state, VEL, 'vel')),
      orientation: isTable(quat) ? readQuaternion(quat) : IDENTITY,
    };
    const weather = loading && rules.topLevelOutcome ? ZERO : windAt(world, pose.position);
    const impact = ccip(
      pose,
      groundAltitudeM,
      isTable(givenWind) ? readVector(givenWind) : weather,
      rules,
      radius,
    );
    return impact && IMPACT(impact.position.x, impact.position.y, impact.position.z, impact.seconds);
  },
});
