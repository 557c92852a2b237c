// Changes that apply from the playhead on, and that later runs of the mission start with.
import type { EntityInfo } from '../../run';
import type { Param } from '../../script';
import { fly, inPlace, inputTick, sendInput, useFlight } from './flight';
import { leaveGhost } from './ghost';
import { plannedMission, usePlan } from './plan';

/** Flies again from the start, and shows the same moment. */
function flyAgainInPlace(): Promise<void> {
  return fly({ ...inPlace(), keepGhost: true });
}

const sending = new Set<string>();

/** A dragged slider gives values faster than the worker can rewind, so only the latest waits its turn. */
export async function setParam(param: Param, value: number): Promise<void> {
  const { name } = param;
  usePlan.setState(({ params }) => ({ params: { ...params, [name]: value } }));
  if (sending.has(name)) return;
  sending.add(name);
  leaveGhost(`param ${name}`);
  for (let sent; sent !== usePlan.getState().params[name];) {
    sent = usePlan.getState().params[name];
    if (sent === undefined) break;
    if (param.live && useFlight.getState().flown) await sendInput({ kind: 'param', name, value: sent });
    else await flyAgainInPlace();
  }
  sending.delete(name);
}

/** Hands an entity to the controller of an `ai:` line. */
export function setController({ id, name, death }: EntityInfo, line: string): Promise<void> {
  if (plannedMission()?.objects.includes(name))
    usePlan.setState(({ ai }) => ({ ai: { ...ai, [name]: line } }));
  const gone = death !== null && death.tick < inputTick();
  if (gone || !useFlight.getState().flown) return fly();
  leaveGhost();
  return sendInput({ kind: 'controller', entity: id, line });
}

/** Gives an object back to the controller that its mission names. */
export function restoreController({ name }: EntityInfo): Promise<void> {
  usePlan.setState(({ ai: { [name]: _swapped, ...ai } }) => ({ ai }));
  leaveGhost();
  return flyAgainInPlace();
}
