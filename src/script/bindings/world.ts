import type { LuaFunction } from '../../lua';
import {
  alertLevelOf,
  clearanceOf,
  declareInbound,
  despawn,
  endMission,
  holdDepartures,
  isInZone,
  type Outcome,
  requestLanding,
  requestTakeoff,
  RULES,
  scoreObjective,
  scramble,
  setAlertLevel,
  setMusic,
  setRelationship,
  spawnByOrder,
  zoneStage,
} from '../../sim';
import { ATC, WORLD } from '../api/world';
import type { Call } from '../runtime/host';
import { bind, NEAR_NAME_SURCHARGE, payForCraft, SPAWN_COST, warnOnce } from './bind';

/** In instructions. */
const HOLD_COST = 50;
const SPAWN_SURCHARGE = 10_000;

/** Each is looked at on every tick, outside the script's budget. */
const MAX_PENDING = 10_000;

/** Keeps a function for a timer or a trigger. */
function hold(call: Call, callback: LuaFunction): number {
  const { status } = call.host;
  if (status.held >= MAX_PENDING) call.fail('timers and triggers already hold 10,000 functions');
  call.charge(HOLD_COST);
  status.held++;
  return call.state.hold(callback);
}

function finish(call: Call, outcome: Outcome): void {
  const { self, world, loading } = call.host;
  const missionIsLoading = loading && world.tick === 0 && world.progress.objects.get(self.name) === self.id;
  if (!missionIsLoading || !world.stage.rules.topLevelOutcome) return endMission(world, outcome);
  warnOnce(
    call,
    `world.mission_${outcome} does nothing at a script's top level (rule ${RULES.topLevelOutcome.name}).`,
  );
}

export const world = bind(WORLD.functions, {
  spawn(call, type, position, headingDeg, side) {
    const spawned = spawnByOrder(call.host.world, { type, position, headingDeg, side });
    call.charge(spawned ? SPAWN_COST : HOLD_COST);
    if (spawned) call.surcharge(SPAWN_SURCHARGE, 'spawning');
    else if (!call.host.world.stage.catalog.entity(type))
      call.surcharge(NEAR_NAME_SURCHARGE, 'unknown types');
    if (spawned?.motion) payForCraft(call, 1);
    return spawned?.index ?? -1;
  },
  despawn: ({ host }, index) => despawn(host.world, index),
  set_relationship: ({ host }, a, b, relation) => setRelationship(host.world.sides, a, b, relation),
  set_music_state: ({ host }, state) => setMusic(host.world, state),
  set_alert_level: ({ host }, side, level) => setAlertLevel(host.world.sides, side, level),
  get_alert_level: ({ host }, side) => alertLevelOf(host.world.sides, side),
  get_zone_stage: ({ host }, index, zone) => zoneStage(host.world, index, zone),
  is_in_zone: ({ host }, index, zone) => isInZone(host.world, index, zone),
  mission_success: (call) => finish(call, 'success'),
  mission_failure: (call) => finish(call, 'failure'),
  score_objective: ({ host }, faction, count) =>
    scoreObjective(host.world.sides, faction, Math.max(0, count)),
  get_elapsed_time: ({ host }) => host.status.elapsedS,
  timer(call, seconds, callback) {
    const { status } = call.host;
    status.timers.push({ dueS: status.elapsedS + seconds, callback: hold(call, callback) });
  },
  on_trigger(call, predicate, callback) {
    call.host.status.triggers.push({ predicate: hold(call, predicate), callback: hold(call, callback) });
  },
});

export const atc = bind(ATC.functions, {
  clearance: ({ host }) => clearanceOf(host.world, host.self),
  request_takeoff: ({ host }, airport) => requestTakeoff(host.world, host.self, airport),
  request_landing: ({ host }, airport) => requestLanding(host.world, host.self, airport),
  inbound: ({ host }, airport) => declareInbound(host.world, host.self, airport),
  scramble(call, airport, type, count) {
    call.charge(SPAWN_COST);
    call.surcharge(NEAR_NAME_SURCHARGE, 'scrambles');
    const ordered = scramble(call.host.world, airport, type, count);
    if (ordered) payForCraft(call, count);
    return ordered;
  },
  hold: ({ host }, airport, on) => holdDepartures(host.world, airport, on),
});
