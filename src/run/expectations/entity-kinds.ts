import * as z from 'zod';
import { scriptOf } from '../../script';
import { FATAL_CAUSES } from '../../sim';
import { isAlive, type Member } from '../roster';
import { type Check, fail, kind, listed, moment, pass, skip, type Standing, whenOver } from './expectation';
import { COUNT_SHAPE, creditFor, missOf, rangeOf } from './range';
import { names, oneOrMore } from './who';

export const alive = kind({
  key: 'alive',
  shape: { alive: names, ...COUNT_SHAPE },
  read(fields, entry) {
    const who = entry.who('alive');
    const range = rangeOf(fields, entry);
    return {
      wording: range
        ? `Survivors of ${who.wording}: ${range.wording}`
        : `${who.single ? '' : 'All of '}${who.wording} survive${who.single ? 's' : ''}`,
      rule(standing) {
        const all = who.among(standing.members);
        const dead = all.filter((member) => !isAlive(member)).sort(firstToDie);
        const left = all.length - dead.length;
        const tally = `${left} of ${all.length} alive.`;
        if (range) {
          const miss = missOf(range, left);
          const oneTooMany = left < range.min ? dead[all.length - range.min] : undefined;
          const particulars = { tick: oneTooMany?.death?.tick ?? null, entity: oneTooMany?.id ?? null };
          return whenOver(
            standing,
            miss > 0 ? fail(tally, { ...particulars, credit: creditFor(range, miss) }) : pass(tally),
          );
        }
        if (dead.length > 0) {
          const lived = dead.reduce((sum, { death }) => sum + death!.tick / standing.ticks, left);
          const [first] = dead;
          return fail(fateOf(first, standing), {
            tick: first.death!.tick,
            entity: first.id,
            credit: lived / all.length,
          });
        }
        const absent = who.missingFrom(all) ?? (all.length === 0 ? who.wording : null);
        return whenOver(standing, absent === null ? pass(tally) : fail(`${absent} never took part.`));
      },
    };
  },
});

function firstToDie(a: Member, b: Member): number {
  return a.death!.tick - b.death!.tick;
}

/** How a dead member died, as a sentence. */
function fateOf({ name, death }: Member, { members }: Standing): string {
  const killer = members.find(({ id }) => id === death!.by);
  return `${name} was destroyed at ${moment(death!.tick)} (${death!.cause}${killer ? `, by ${killer.name}` : ''}).`;
}

export const dead = kind({
  key: 'dead',
  shape: { dead: names, by: names.optional(), cause: oneOrMore(z.enum(FATAL_CAUSES)).optional() },
  read(fields, entry) {
    const who = entry.who('dead');
    const by = fields.by && entry.who('by');
    const causes: readonly string[] | undefined = fields.cause;
    const how = `${by ? ` by ${by.wording}` : ''}${causes ? ` (${listed(causes, 'or')})` : ''}`;
    return {
      wording: `${who.single ? `${who.wording} is` : `All of ${who.wording} are`} destroyed${how}`,
      rule(standing) {
        const all = who.among(standing.members);
        const killers = by && new Set<number | null>(by.among(standing.members).map(({ id }) => id));
        const fallen = all.filter((member) => !isAlive(member)).sort(firstToDie);
        const amiss = fallen.filter(
          ({ death }) => killers?.has(death!.by) === false || causes?.includes(death!.cause) === false,
        );
        const credit = (fallen.length - amiss.length) / (all.length || 1);
        const at = ({ id, death }: Member): { tick: number; entity: number } => ({
          tick: death!.tick,
          entity: id,
        });
        if (amiss.length > 0) return fail(fateOf(amiss[0], standing), { ...at(amiss[0]), credit });

        const absent = who.missingFrom(all) ?? (all.length === 0 ? who.wording : null);
        if (absent !== null) return whenOver(standing, fail(`${absent} never took part.`));
        const survivor = all.find(isAlive);
        if (survivor) {
          const detail = `${survivor.name} survived, with ${Math.round(survivor.hp)} hit points.`;
          return whenOver(standing, fail(detail, { entity: survivor.id, credit }));
        }
        const ruling = pass(fateOf(fallen.at(-1)!, standing), at(fallen.at(-1)!));
        return who.sides.size === 0 ? ruling : whenOver(standing, ruling);
      },
    };
  },
});

export const kills = kind({
  key: 'kills',
  shape: { kills: names, ...COUNT_SHAPE },
  read(fields, entry) {
    const who = entry.who('kills');
    const range = rangeOf(fields, entry) ?? { min: 1, max: Infinity, wording: 'at least 1' };
    return {
      wording: `Kills by ${who.wording}: ${range.wording}`,
      rule(standing) {
        const killers = new Set<number | null>(who.among(standing.members).map(({ id }) => id));
        const victims = standing.members
          .filter(({ death }) => death && killers.has(death.by))
          .sort(firstToDie);
        const detail = `${victims.length} credited.`;
        const credit = creditFor(range, missOf(range, victims.length));
        if (victims.length > range.max) {
          const { tick, by } = victims[range.max].death!;
          return fail(detail, { tick, entity: by, credit });
        }
        if (victims.length < range.min)
          return whenOver(standing, fail(detail, { credit: victims.length / range.min }));
        const ruling = pass(detail, { tick: victims[range.min - 1]?.death!.tick ?? null });
        return range.max === Infinity ? ruling : whenOver(standing, ruling);
      },
    };
  },
});

interface Progress {
  readonly entity: number;
  readonly entered: number;
  readonly tick: number;
}

/** One of the subjects enters these modes or tasks, in this order. The memory is how far each has got. */
export const enters = kind({
  key: 'enters',
  shape: { enters: names, of: names },
  read({ enters: stages }, entry): Check<{ progress: Map<number, Progress>; isUnrecorded: boolean }> {
    const who = entry.who('of');
    const quoted = stages.map((stage) => `"${stage}"`);
    return {
      wording: `${who.single ? '' : 'One of '}${who.wording} enters ${listed(quoted, 'and then')}`,
      remember: () => ({ progress: new Map(), isUnrecorded: false }),
      sample(memory, world) {
        // The built-in controllers name their modes in strict mode too.
        memory.isUnrecorded ||=
          world.stage.strict &&
          world.entities.some((self) => scriptOf(self.controller) && who.flies(self, world));
      },
      hear({ progress }, event, world) {
        if (event.kind !== 'switch') return;
        const { entity, tick, to } = event;
        const entered = progress.get(entity)?.entered ?? 0;
        const self = world.byId.get(entity);
        if (entered < stages.length && isStage(to, stages[entered]) && self && who.flies(self, world))
          progress.set(entity, { entity, entered: entered + 1, tick });
      },
      rule(standing, { progress, isUnrecorded }) {
        const [best] = [...progress.values()].sort((a, b) => b.entered - a.entered || a.tick - b.tick);
        const { entered = 0, tick = null, entity = null } = best ?? {};
        if (entered === stages.length) return pass(`It did, at ${moment(tick!)}.`, { tick, entity });
        if (isUnrecorded)
          return whenOver(standing, skip("strict mode does not record a script's modes and tasks"));
        const detail = `${quoted[entered]} was not entered${entered > 0 ? ` after ${quoted[entered - 1]}` : ''}.`;
        return whenOver(standing, fail(detail, { tick, entity, credit: entered / stages.length }));
      },
    };
  },
});

/** A switch names a mode with its submode, and an entry may give the mode alone. */
function isStage(switchedTo: string, stage: string): boolean {
  return switchedTo === stage || switchedTo.startsWith(`${stage}/`);
}
