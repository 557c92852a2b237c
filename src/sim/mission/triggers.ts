import { TICKS_PER_SECOND } from '../../math';
import type { TriggerCondition } from '../../pack';
import { runCommand } from '../commands/commands';
import { lineOf } from '../world/annotations';
import { factionOf } from '../world/sides';
import { emit, living, log, type World } from '../world/world';

/** These actions are no admin commands in the game, and never wait. */
export const OUTCOME_ACTION = /^\s*mission_(success|failure)\s*$/i;

export function isEmptySlot({ stage }: World, name: string): boolean {
  return !stage.settings.players && stage.mission.objects.some(({ id, player }) => id === name && player);
}

function holds(condition: TriggerCondition, world: World): boolean {
  switch (condition.kind) {
    case 'mission_start':
      return true;
    case 'timer':
      return (world.tick + (world.stage.rules.lateTriggers ? 0 : 1)) / TICKS_PER_SECOND >= condition.seconds;
    case 'destroy': {
      // An object that failed to spawn counts as destroyed, and one that left alive does not.
      const id = world.progress.objects.get(condition.id);
      if (id === undefined) return !isEmptySlot(world, condition.id);
      return !living(world, id) && !world.progress.departed.has(id);
    }
    case 'never':
      return false;
  }
}

/** Rewrites `spawn(type, side, x, y, z)`, with or without brackets round the point, as a console line. */
function asCommand(action: string, world: World): string {
  const call = /^spawn\s*\((.*)\)$/s.exec(action.trim());
  if (!call) return action;
  const [type, side, ...point] = call[1].split(/[\s,[\]]+/).filter(Boolean);
  return `spawn ${type ?? ''} ${point.join(' ')} --faction ${factionOf(world.sides, side)}`;
}

function act(world: World, place: number): void {
  const { on, action, source } = world.stage.mission.triggers[place];
  const reply = runCommand(world, asCommand(action, world), false);
  if (!reply.ok) log(world, null, 'warn', `The trigger "${on}" did nothing. ${reply.text}`, lineOf(source));
  else if (reply.text) log(world, null, 'print', reply.text, lineOf(source));
}

/** Once a second, fires each trigger whose time has come, in file order, until there is an outcome. */
export function checkTriggers(world: World): void {
  if (world.tick % TICKS_PER_SECOND !== 0) return;
  const { progress } = world;
  for (const [place, { on, condition, action }] of world.stage.mission.triggers.entries()) {
    if (progress.outcome) return;
    if (progress.fired.has(place) || !holds(condition, world)) continue;
    progress.fired.add(place);
    emit(world, 'trigger', { on, action });
    if (world.stage.rules.lateTriggers && !OUTCOME_ACTION.test(action)) progress.waiting.push(place);
    else act(world, place);
  }
}

/** Carries out the commands of the triggers that fired on the tick before. */
export function runWaitingTriggers(world: World): void {
  const { waiting } = world.progress;
  if (waiting.length > 0) for (const place of waiting.splice(0)) act(world, place);
}
