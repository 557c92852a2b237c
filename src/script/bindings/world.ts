import type { LuaFunction } from '../../lua';
import {
  alertLevelOf,
  despawn,
  endMission,
  isInZone,
  scoreObjective,
  setAlertLevel,
  setMusic,
  setRelationship,
  spawnByOrder,
  zoneStage,
} from '../../sim';
import { WORLD } from '../api/world';
import type { Call } from '../host';
import { bind } from './bind';
import { SPAWN_COST } from './costs';

/** In instructions. */
const HOLD_COST = 50;

/** Each is looked at on every tick, outside the script's budget. */
const MAX_PENDING = 10_000;

/** Keeps a function for a timer or a trigger. */
function hold(call: Call, callback: LuaFunction): number {
  const { course } = call.host;
  if (course.held >= MAX_PENDING) call.fail('timers and triggers already hold 10,000 functions');
  call.charge(HOLD_COST);
  course.held++;
  return call.state.hold(callback);
}

export const world = bind(WORLD.functions, {
  spawn(call, type, position, headingDeg, side) {
    const spawned = spawnByOrder(call.host.world, { type, position, headingDeg, side });
    call.charge(spawned ? SPAWN_COST : HOLD_COST);
    return spawned?.index ?? -1;
  },
  despawn: ({ host }, index) => despawn(host.world, index),
  set_relationship: ({ host }, a, b, relation) => setRelationship(host.world.sides, a, b, relation),
  set_music_state: ({ host }, state) => setMusic(host.world, state),
  set_alert_level: ({ host }, side, level) => setAlertLevel(host.world.sides, side, level),
  get_alert_level: ({ host }, side) => alertLevelOf(host.world.sides, side),
  get_zone_stage: ({ host }, index, zone) => zoneStage(host.world, index, zone),
  is_in_zone: ({ host }, index, zone) => isInZone(host.world, index, zone),
  mission_success: ({ host }) => endMission(host.world, 'success'),
  mission_failure: ({ host }) => endMission(host.world, 'failure'),
  score_objective: ({ host }, faction, count) =>
    scoreObjective(host.world.sides, faction, Math.max(0, count)),
  get_elapsed_time: ({ host }) => host.course.elapsedS,
  timer(call, seconds, callback) {
    const { course } = call.host;
    course.timers.push({ dueS: course.elapsedS + seconds, callback: hold(call, callback) });
  },
  on_trigger(call, predicate, callback) {
    call.host.course.triggers.push({ predicate: hold(call, predicate), callback: hold(call, callback) });
  },
});
