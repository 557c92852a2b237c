// A script's timers and triggers. A callback may add to the list that is being walked, and what it adds is
// examined on the same tick.
import { fail } from './faults';
import type { Host, ScriptState, ScriptStatus } from './host';

/** Timers allow for the rounding in a sum of ticks. */
const TIMER_SLACK_S = 1e-9;

function release(lua: ScriptState, { status }: Host, handle: number): void {
  lua.release(handle);
  status.held--;
}

function callOnce(lua: ScriptState, host: Host, handle: number): void {
  const result = lua.call(lua.held(handle), [], host);
  release(lua, host, handle);
  if (!result.ok) fail(host, result.error);
}

export function fireTimers(lua: ScriptState, host: Host): void {
  const { status } = host;
  const waiting: ScriptStatus['timers'] = [];
  for (const timer of status.timers) {
    if (status.phase === 'stopped' || status.elapsedS + TIMER_SLACK_S < timer.dueS) waiting.push(timer);
    else callOnce(lua, host, timer.callback);
  }
  status.timers = waiting;
}

function isStopped({ status }: Host): boolean {
  return status.phase === 'stopped';
}

export function pollTriggers(lua: ScriptState, host: Host): void {
  const { status } = host;
  const waiting: ScriptStatus['triggers'] = [];
  for (const trigger of status.triggers) {
    if (isStopped(host)) break;
    const result = lua.call(lua.held(trigger.predicate), [], host);
    if (result.ok && (result.values[0] ?? false) === false) {
      waiting.push(trigger);
      continue;
    }
    release(lua, host, trigger.predicate);
    if (!result.ok) fail(host, result.error);
    const fires = result.ok || (host.world.stage.rules.failedPredicateFires && !isStopped(host));
    if (fires) callOnce(lua, host, trigger.callback);
    else release(lua, host, trigger.callback);
  }
  status.triggers = waiting;
}
