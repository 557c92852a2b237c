// Changing a script in mid-flight.
import { carryVariables } from '../lua';
import { compareText } from '../math';
import { annotationsAfter, type Entity, log, setController, type World, type WorldEvent } from '../sim';
import { chunkName, type ScriptFile } from './runtime/chunks';
import { nameOfMode } from './runtime/host';
import { ScriptController, scriptOf } from './script-controller';
import { Scripts } from './scripts';

const MOST_PROBLEMS_TOLD = 5;

/** Gives the new script the old one's variables, clock, timers and triggers. Returns what could not be kept. */
function inherit(old: ScriptController, heir: ScriptController): string[] {
  const { problems, bring } = carryVariables(old.lua, heir.lua);
  const [from, to] = [old.status, heir.status];
  // The top level has just set its timers again, but those that are due have fired and the rest are waiting.
  for (const { callback } of to.timers) heir.lua.release(callback);
  for (const { predicate, callback } of to.triggers)
    for (const handle of [predicate, callback]) heir.lua.release(handle);
  const hold = (handle: number): number => heir.lua.hold(bring(old.lua.held(handle)));
  to.timers = from.timers.map(({ dueS, callback }) => ({ dueS, callback: hold(callback) }));
  to.triggers = from.triggers.map(({ predicate, callback }) => ({
    predicate: hold(predicate),
    callback: hold(callback),
  }));
  const replaced = to.held > 0;
  Object.assign(to, { held: from.held, elapsedS: from.elapsedS });

  const notes = problems.slice(0, MOST_PROBLEMS_TOLD).map(({ name, reason }) => `\`${name}\` ${reason}.`);
  if (problems.length > notes.length) notes.push(`So it is with ${problems.length - notes.length} more.`);
  if (from.phase === 'coroutine') notes.push('`ai_main` starts again from its top, without its own locals.');
  if (replaced)
    notes.push('The timers and triggers that were waiting go on, in place of those that the top level sets.');
  return notes;
}

/**
 * What was shown once stays, since the variables that say so are kept, and the code that showed it will not run again.
 * Returns those of the new top level's events that still hold.
 */
function keepAnnotations(
  before: Entity['annotations'],
  old: ScriptController,
  self: Entity,
  loadEvents: WorldEvent[],
): WorldEvent[] {
  const { annotations } = self;
  const { boards, markers } = annotations;
  annotations.boards = [
    ...before.boards.filter(({ title }) => boards.every((board) => board.title !== title)),
    ...boards,
  ].sort((a, b) => compareText(a.title, b.title));
  annotations.markers = [
    ...before.markers.filter(({ name }) => markers.every((marker) => marker.name !== name)),
    ...markers,
  ].sort((a, b) => compareText(a.name, b.name));
  // As with a variable, the new top level's mode takes effect only if the old script never left its own.
  const mode = nameOfMode(before.mode);
  if (mode === old.status.firstMode && mode !== nameOfMode(annotations.mode)) return loadEvents;
  annotations.mode = before.mode;
  return loadEvents.filter((event) => event.kind !== 'switch' || event.what !== 'mode');
}

function reload(old: ScriptController, self: Entity, world: World): void {
  const script = Scripts.of(world).edited(old.status.script);
  const spawnedBefore = world.nextId;
  const eventsBefore = world.events.length;
  const before = { ...self.annotations };
  Object.assign(self.annotations, annotationsAfter(before));
  const heir = ScriptController.load(old.label, script, self, world);
  self.controller = heir;
  if (heir.status.phase === 'stopped') return;
  // Under the rule `failedScriptHangs` the old version may never have brought it to life.
  if (!self.sensing) setController(world, self, heir);
  const notes =
    old.status.phase === 'stopped'
      ? ['It starts afresh, since the old version had stopped.']
      : inherit(old, heir);
  if (old.status.phase !== 'stopped') {
    const kept = keepAnnotations(before, old, self, world.events.splice(eventsBefore));
    for (const event of kept) world.events.push(event);
  }
  if (world.nextId > spawnedBefore) notes.push('Its top level ran again, and so spawned again.');
  if (notes.length > 0) log(world, self, 'warn', `${script.path} goes on from here. ${notes.join(' ')}`);
}

/** Changes a Lua file from now on. Every script that runs it, or has required it, goes on in the new version. */
export function editInFlight(world: World, file: ScriptFile, text: string): void {
  Scripts.of(world).edit(file, text);
  for (const entity of world.entities) {
    const running = scriptOf(entity.controller);
    if (running?.status.chunks.has(chunkName(file)) && !entity.death) reload(running, entity, world);
  }
}
