// Missions that cannot go on: a director that waits for what will never come, and a trigger that can never fire.
import type { Operation } from '../../lua';
import { TICKS_PER_SECOND } from '../../math';
import type { TriggerDef } from '../../pack';
import { areHostile, isCombatant, isEmptySlot, lineOf, OUTCOME_ACTION, type World } from '../../sim';
import type { Evidence } from './evidence';
import type { Diagnosis, Watcher } from './watcher';

/** The same tests, on the same values, for this long, are taken to go on for ever. */
const PATIENCE_S = 24;

/** Functions whose answer depends on nothing that time or the world could change. */
const STEADY_CALL =
  /^(|math\.(?!random).*|string\..*|table\..*|coroutine\..*|sortie\.(plot|mode|param)|i?pairs|next|type|to(string|number)|select|print|pcall|assert|get_entity)$/;
/** What a living entity can change of itself. */
const MOVING_FIELDS = ['pos', 'vel', 'quat', 'fuel_pct'];

function isTest({ kind }: Operation): boolean {
  return kind === 'test' || kind === 'order' || kind === 'equal';
}

function isLookup({ kind, name }: Operation): boolean {
  return kind === 'call' && name === 'get_entity';
}

function isFightOver({ entities, sides }: World): boolean {
  const factions = [...new Set(entities.filter(isCombatant).map(({ faction }) => faction))];
  return !factions.some((a) => factions.some((b) => areHostile(sides, a, b)));
}

/** Whether anything that it looked at on this tick may yet change. */
function mayChange({ operations, script }: Evidence, world: World): boolean {
  if (script.status.timers.length > 0) return true;
  if (operations.some(({ kind, name }) => kind === 'call' && !STEADY_CALL.test(name))) return true;
  // Work that is done on every nth tick is not seen on the others.
  if (operations.some(({ name }) => name === '%')) return true;
  const lookups = operations.filter(isLookup);
  if (lookups.every(({ output }) => output === null)) return false;
  return (
    lookups.every(({ output }) => output !== null) ||
    operations.some(({ kind, name }) => kind === 'field' && MOVING_FIELDS.includes(name)) ||
    !isFightOver(world)
  );
}

function isWaiting({ operations, script: { status } }: Evidence): boolean {
  if (status.triggers.length > 0) return true;
  const holdsEnding = [...status.chunks.values()].some(({ text }) => text.includes('mission_success'));
  return (
    operations.some(isTest) && (holdsEnding || (status.phase === 'coroutine' && operations.some(isLookup)))
  );
}

function diagnoseWait(evidence: Evidence): Diagnosis {
  const { operations } = evidence;
  const gone = operations.findLastIndex((each) => isLookup(each) && each.output === null);
  if (gone >= 0)
    return {
      cause: '`get_entity` gives nil for an entity that is dead or never was, and the test goes on waiting.',
      cure: 'Take nil for dead.',
      source: evidence.lineOf(operations.slice(gone).find(isTest) ?? operations[gone]),
    };
  // Tests of a phase's name only lead to the one that waits.
  const tests = operations.filter((each) => isTest(each) && typeof each.inputs[0] !== 'string');
  const suspects = tests.length > 0 ? tests : operations.filter(({ kind }) => kind === 'return').slice(0, 1);
  const isOneLine = new Set(suspects.map(({ chunk, line }) => `${chunk}:${line}`)).size === 1;
  return {
    cause: 'It tests only its own variables, and no timer or other code is left to change them.',
    cure: 'Look at what should have set them. Each script has variables of its own, so no other script can.',
    source: isOneLine ? evidence.lineOf(suspects[0]) : null,
  };
}

export const endlessWait: Watcher<{ tests: Record<number, string>; sinceTick: number }> = {
  kind: 'endless-wait',
  remember: () => ({ tests: {}, sinceTick: 0 }),
  examine(memory, self, evidence, world) {
    // A pilot has its flying to do, whatever else it waits for.
    const flies = evidence.operations.some(({ name }) => name.startsWith('guidance.'));
    const stuck = !flies && isWaiting(evidence) && !mayChange(evidence, world);
    const tests = stuck
      ? JSON.stringify(evidence.operations.filter(isTest).map(({ line, inputs }) => [line, inputs]))
      : '';
    // Each part of a second is compared with itself, as a script may do different things in each.
    const phase = world.tick % TICKS_PER_SECOND;
    if (tests !== (memory.tests[phase] ?? tests) || !stuck)
      Object.assign(memory, { tests: {}, sinceTick: world.tick });
    if (stuck) memory.tests[phase] = tests;
    if (!stuck || world.tick - memory.sinceTick < PATIENCE_S * TICKS_PER_SECOND) return null;
    return {
      text: 'It waits for something that will never happen.',
      tick: memory.sinceTick,
      ...diagnoseWait(evidence),
    };
  },
};

/** When a trigger fires at the latest, in whole seconds, as triggers are checked. */
function dueS({ condition }: TriggerDef): number {
  if (condition.kind === 'mission_start') return 0;
  return condition.kind === 'timer' ? Math.max(0, Math.ceil(condition.seconds)) : Infinity;
}

function whyNever(trigger: TriggerDef, world: World): Diagnosis | null {
  const { triggers } = world.stage.mission;
  const { condition, action } = trigger;
  if (condition.kind === 'never')
    return {
      cause: 'The game loads any text as a condition, and knows only three.',
      cure: 'Write `mission_start`, `timer(seconds)` or `destroy(id)`.',
    };
  if (condition.kind === 'destroy' && isEmptySlot(world, condition.id) && /success/i.test(action))
    return {
      cause: `${condition.id} is a player's slot, and an empty slot is never destroyed.`,
      cure: 'Name an object that is always there.',
    };
  const ending = triggers.find((other, place) => {
    if (other === trigger || !OUTCOME_ACTION.test(other.action)) return false;
    const isBefore = place < triggers.indexOf(trigger);
    if (condition.kind === 'destroy')
      return isBefore && other.condition.kind === 'destroy' && other.condition.id === condition.id;
    return dueS(other) < dueS(trigger) || (isBefore && dueS(other) === dueS(trigger));
  });
  return ending
    ? {
        cause: `\`${ending.on}\`, on line ${lineOf(ending.source).line}, always ends the mission first.`,
        cure: 'Make it fire earlier. Of two that are due together, the one higher in the file goes first.',
      }
    : null;
}

export const deadTrigger: Watcher = {
  kind: 'dead-trigger',
  begin: (world) =>
    world.stage.mission.triggers.flatMap((trigger) => {
      const diagnosis = whyNever(trigger, world);
      return diagnosis
        ? {
            text: `The trigger \`${trigger.on}\` can never fire.`,
            source: lineOf(trigger.source),
            ...diagnosis,
          }
        : [];
    }),
};
