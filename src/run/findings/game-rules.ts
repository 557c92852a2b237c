// Findings that say when one of the game's own rules has bitten. Each names its rule, so that the manual's row for it
// can be found.
import { attitudeOf, degrees, TICKS_PER_SECOND } from '../../math';
import { scriptOf } from '../../script';
import {
  areHostile,
  type Entity,
  isTargetable,
  lineOf,
  recent,
  type SourceLine,
  type World,
} from '../../sim';
import type { Sighting, Watcher } from './watcher';

function objectLine({ name }: Entity, { stage }: World): SourceLine | null {
  const object = stage.mission.objects.find(({ id }) => id === name);
  return object ? lineOf(object.source) : null;
}

const FIND_THE_NAN =
  'Look for 0/0, the root of a negative number, or `math.acos` of more than 1, such as on the first tick, when the speed is 0.';

/** NaN is reported under both rule sets, and a value out of range only where it is not clamped. */
export const badControl: Watcher = {
  kind: 'bad-control',
  most: 4,
  hear(_, __, event, { stage }) {
    if (event.kind !== 'control') return null;
    const { field, value, problem, source } = event;
    const text = `It set \`${field}\` to ${value}, first on tick ${event.tick}.`;
    const rule = 'unclampedControls';
    switch (problem) {
      case 'type':
        return { text, source, cause: 'What is not a number reads as 0.', cure: 'Give it a number.' };
      case 'fraction':
        return {
          text,
          source,
          cause: 'What is not a whole number selects station 0.',
          cure: 'Round it with `math.floor`.',
        };
      case 'range':
        return {
          text,
          source,
          rule,
          cause: 'The game does not clamp it, so it goes past full travel.',
          cure: `Clamp it: \`math.max(${field === 'throttle' ? 0 : -1}, math.min(1, ${field}))\`.`,
        };
      case 'nan':
        return stage.rules.unclampedControls
          ? { text, source, rule, cause: 'In the game that ruins the aircraft for good.', cure: FIND_THE_NAN }
          : {
              text,
              source,
              cause: 'Here it reads as 0. In the game it ruins the aircraft for good.',
              cure: FIND_THE_NAN,
            };
    }
  },
};

/** Less than this can be flown out of. */
const STEEP_DIVE_DEG = 10;

export const divingSpawn: Watcher = {
  kind: 'diving-spawn',
  hear(_, self, event, world) {
    if (event.kind !== 'spawn' || !world.stage.rules.identitySpawn || !self.def.flightModel) return null;
    const diveDeg = -degrees(attitudeOf(self.orientation, self.position).pitch);
    if (diveDeg < STEEP_DIVE_DEG || objectLine(self, world)) return null;
    return {
      rule: 'identitySpawn',
      text: `It spawned ${Math.round(diveDeg)}° nose down, ${Math.round(self.motion?.heightM ?? 0)} m above the ground.`,
      cause: 'The game ignores the heading, and points whatever spawns along world X.',
      cure: 'Spawn it high enough to pull out, or place it in the mission file, where it starts level.',
    };
  },
};

export const flyingGroundUnit: Watcher = {
  kind: 'flying-ground-unit',
  hear(_, self, event, world) {
    if (event.kind !== 'spawn' || self.def.flightModel || self.def.category === 'naval_vehicle') return null;
    if (!self.motion || self.motion.airspeedMps < 1) return null;
    const source = objectLine(self, world);
    return {
      rule: 'everythingFlies',
      source,
      text: `This ${self.def.name} set off through the air at ${Math.round(self.motion.airspeedMps)} m/s.`,
      cause: 'In the game anything with a controller flies, as a trainer if it has no flight model.',
      cure: source
        ? 'Give it `start: ground`, and no `speed`.'
        : 'Place it in the mission file with `start: ground`. Whatever `world.spawn` makes is given a controller.',
    };
  },
};

function wrongTarget(self: Entity, target: Entity, world: World): Sighting | null {
  if (target.def.category === 'effect') {
    // The burst that brought it down runs on for a moment, before any pilot could know.
    if (world.tick - target.spawnTick < TICKS_PER_SECOND) return null;
    return {
      rule: 'ejection',
      text: `It shot at ${target.name}.`,
      cause: "In the game a parachute keeps its pilot's side, and shows on sensors like any enemy.",
      cure: 'Skip each contact whose `category` is "effect", and hold fire while one is nearer the nose than the enemy.',
    };
  }
  if (target.projectile || areHostile(world.sides, self.faction, target.faction)) return null;
  if (!isTargetable(world, self.faction, target.faction)) return null;
  return {
    rule: 'alliesAreTargets',
    text: `It shot at ${target.name}, which is no enemy.`,
    cause:
      "The game's weapons take any other side for an enemy, whatever `allies` and `world.set_relationship` say.",
    cure: 'Put friends on one side, or hold fire while one is near the line of fire.',
  };
}

/** It hears a guided shot's target, and whatever a round hits. */
export const friendlyTarget: Watcher<{ rules: string[] }> = {
  kind: 'wrong-target',
  most: 2,
  remember: () => ({ rules: [] }),
  hear({ rules }, self, event, world) {
    const target = recent(
      world,
      event.kind === 'launch' ? event.target : event.kind === 'round' ? event.hit : null,
    );
    const sighting = target && wrongTarget(self, target, world);
    if (!sighting?.rule || rules.includes(sighting.rule)) return null;
    rules.push(sighting.rule);
    return sighting;
  },
};

/** A headless run of the game is 36,000 ticks. Its triggers are last checked a second before that. */
const HEADLESS_S = 36_000 / TICKS_PER_SECOND;

function lateTimerSighting(timer: string, latestS: number, source: SourceLine | null): Sighting {
  return {
    rule: 'lateTriggers',
    source,
    text: `${timer} never comes due in the game's headless run.`,
    cause: `That run stops after ${HEADLESS_S} s, and reports the mission as incomplete.`,
    cure: `Make it due by ${latestS} s, if a test in the game has to reach it.`,
  };
}

export const lateTimer: Watcher = {
  kind: 'late-timer',
  begin({ stage: { mission, rules } }) {
    return mission.triggers.flatMap(({ on, condition, source }) =>
      rules.lateTriggers && condition.kind === 'timer' && condition.seconds > HEADLESS_S - 1
        ? lateTimerSighting(`\`${on}\``, HEADLESS_S - 1, lineOf(source))
        : [],
    );
  },
  sample(_, self, world) {
    // A timer that is set in flight is often one of an endless series.
    if (world.tick > 0 || !world.stage.rules.lateTriggers) return null;
    const late = scriptOf(self.controller)?.status.timers.find(({ dueS }) => dueS > HEADLESS_S);
    return late
      ? lateTimerSighting(`Its \`world.timer\` of ${Math.round(late.dueS)} s`, HEADLESS_S, null)
      : null;
  },
};
