// Holds a run to its mission's expectations as it goes.
import { TICKS_PER_SECOND } from '../../math';
import type { World, WorldEvent } from '../../sim';
import { fail, type Standing, type Verdict } from './expectation';
import type { Plan } from './plan';

/** Plain data, so it goes into a snapshot with the rest of a run. */
export interface Judge {
  readonly plan: Plan;
  /** Judging stops once this many ticks are flown. */
  readonly lastTick: number;
  /** By the expectation's place in the plan. */
  readonly memories: unknown[];
  final: readonly Verdict[] | null;
}

export function startJudging(plan: Plan, runSeconds: number): Judge {
  const idle = plan.expectations.length === 0 && plan.problems.length === 0;
  return {
    plan,
    lastTick: Math.max(1, Math.round((plan.seconds ?? runSeconds) * TICKS_PER_SECOND)),
    memories: plan.expectations.map(({ check }) => check.remember?.()),
    final: idle ? Object.freeze([]) : null,
  };
}

export function judgeTick({ plan, memories, final }: Judge, world: World): void {
  if (final) return;
  for (let place = 0; place < memories.length; place++)
    plan.expectations[place].check.sample?.(memories[place], world);
}

export function judgeEvent({ plan, memories, final }: Judge, event: WorldEvent, world: World): void {
  if (final) return;
  for (let place = 0; place < memories.length; place++)
    plan.expectations[place].check.hear?.(memories[place], event, world);
}

/** Call it after each tick. `standing` is asked for only if this was the last to be judged. */
export function finishJudging(judge: Judge, world: World, standing: () => Omit<Standing, 'over'>): void {
  if (judge.final || (world.tick < judge.lastTick && !world.progress.outcome)) return;
  judge.final = Object.freeze(rule(judge, { ...standing(), over: true }));
}

export function verdictsOf(judge: Judge, standing: () => Omit<Standing, 'over'>): readonly Verdict[] {
  return judge.final ?? rule(judge, { ...standing(), over: false });
}

function rule({ plan, memories }: Judge, standing: Standing): Verdict[] {
  const faults = plan.problems.map(({ pack, file, line, column, message }) => ({
    name: `The expectation at ${file}:${line} cannot be read`,
    source: { pack, file, line, column },
    passRate: 1,
    ...fail(message),
  }));
  return [
    ...faults,
    ...plan.expectations.map(({ check, ...about }, place) => ({
      ...about,
      ...check.rule(standing, memories[place]),
    })),
  ];
}
