// Who met whom, and who had the better of it. Two enemies are engaged from when one is the other's nearest hostile
// aircraft on its sensors, or shoots at it, until one dies or neither has held the other for a while.
import {
  altitudeOf,
  angleBetween,
  distanceSquared,
  dot,
  G0,
  noseOf,
  subtract,
  TICKS_PER_SECOND,
} from '../../math';
import {
  areHostile,
  contactOn,
  type Entity,
  isCombatant,
  living,
  recent,
  type World,
  type WorldEvent,
} from '../../sim';

/** A stretch of time for which one of the two held an advantage. */
export interface Spell {
  readonly holder: string;
  readonly from_tick: number;
  readonly to_tick: number;
}

/** How the two stood at one moment. Above 0 is to the first's advantage. */
export interface Advantage {
  readonly tick: number;
  /** 1 when the first points at the second's tail, -1 for the reverse, and 0 head-on or side by side. */
  readonly position: number;
  /** The difference in height plus speed, as the height that the speed would buy. It is 0 in space. */
  readonly energy_m: number;
}

/** Its fields are named as in the run's JSON. Each pair of values is in the order of `between`. */
export interface Engagement {
  readonly between: readonly [string, string];
  readonly from_tick: number;
  readonly to_tick: number;
  /** When each first had the other on its sensors, and first shot at it. Null is never. */
  readonly first_seen: readonly [number | null, number | null];
  readonly first_shot: readonly [number | null, number | null];
  /** Null if neither did, or both on one tick. */
  readonly saw_first: string | null;
  readonly shot_first: string | null;
  readonly position: readonly Spell[];
  readonly energy: readonly Spell[];
  /** One a second, while both fly. */
  readonly samples: readonly Advantage[];
}

/** Samples from the newest back. They are frozen, so snapshots share them. */
interface SampleChain extends Advantage {
  readonly earlier: SampleChain | null;
}

interface Pair {
  readonly ids: readonly [number, number];
  readonly names: readonly [string, string];
  readonly fromTick: number;
  readonly firstShot: [number | null, number | null];
  /** The nearest, in radians, that each has pointed to the other since it first saw it. */
  readonly leastOffNose: [number, number];
  /** When one last held, or shot at, the other. */
  lastTick: number;
  latest: SampleChain | null;
}

export interface EngagementLog {
  /** By `keyOf` the lower id and the higher. */
  readonly pairs: Map<number, Pair>;
  /** The tick of the first contact on an enemy, by `keyOf` the observer and the target. */
  readonly firstSeen: Map<number, number>;
}

/** Past these, later engagements are not listed. */
const MAX_PAIRS = 500;
const MAX_SIGHTINGS = 20_000;
const SAMPLE_TICKS = TICKS_PER_SECOND;
/** A dogfight is mostly flown blind, so it outlasts a lost contact by this long. */
const LINGER_TICKS = 30 * TICKS_PER_SECOND;
/** Less than these is no advantage: 45° between the two noses, and a good zoom's worth of height. */
const CLEAR = { position: 0.25, energy_m: 300 };

/** Ids stay far below this. */
const keyOf = (first: number, second: number): number => first * 0x1000000 + second;

export function startEngagementLog(): EngagementLog {
  return { pairs: new Map(), firstSeen: new Map() };
}

function pairOf({ pairs }: EngagementLog, a: Entity, b: Entity, tick: number): Pair | undefined {
  const [first, second] = a.id < b.id ? [a, b] : [b, a];
  const key = keyOf(first.id, second.id);
  if (!pairs.has(key) && pairs.size < MAX_PAIRS) {
    pairs.set(key, {
      ids: [first.id, second.id],
      names: [first.name, second.name],
      fromTick: tick,
      firstShot: [null, null],
      leastOffNose: [Math.PI, Math.PI],
      lastTick: tick,
      latest: null,
    });
  }
  return pairs.get(key);
}

function areEnemies(world: World, a: Entity, b: Entity): boolean {
  return isCombatant(a) && isCombatant(b) && areHostile(world.sides, a.faction, b.faction);
}

export function hearContact({ firstSeen }: EngagementLog, event: WorldEvent<'contact'>, world: World): void {
  const key = keyOf(event.entity, event.target);
  if (firstSeen.has(key) || firstSeen.size >= MAX_SIGHTINGS) return;
  const [self, target] = [recent(world, event.entity), recent(world, event.target)];
  if (self && target && areEnemies(world, self, target)) firstSeen.set(key, event.tick);
}

/** A target that has no controller fights no engagement. */
export function noteShot(
  log: EngagementLog,
  world: World,
  shooter: Entity,
  target: Entity,
  tick: number,
): void {
  const pair = target.controller && areEnemies(world, shooter, target) && pairOf(log, shooter, target, tick);
  if (!pair) return;
  pair.firstShot[pair.ids.indexOf(shooter.id)] ??= tick;
  pair.lastTick = tick;
}

function nearestEnemyAircraft(world: World, self: Entity): Entity | null {
  let [nearest, least]: [Entity | null, number] = [null, Infinity];
  for (const { id, position, faction } of self.sensing!.contacts) {
    const squared = distanceSquared(position, self.position);
    const other =
      squared < least && areHostile(world.sides, self.faction, faction) ? living(world, id) : null;
    if (other?.def.flightModel && other.controller) [nearest, least] = [other, squared];
  }
  return nearest;
}

function energyHeightM({ position, velocity }: Entity): number {
  return altitudeOf(position) + dot(velocity, velocity) / (2 * G0);
}

function sample(log: EngagementLog, pair: Pair, a: Entity, b: Entity, world: World): void {
  if (contactOn(a, b.id) || contactOn(b, a.id)) pair.lastTick = world.tick;
  const offNose = [
    angleBetween(noseOf(a.orientation), subtract(b.position, a.position)),
    angleBetween(noseOf(b.orientation), subtract(a.position, b.position)),
  ];
  for (const side of [0, 1])
    if (log.firstSeen.has(keyOf(pair.ids[side], pair.ids[1 - side])))
      pair.leastOffNose[side] = Math.min(pair.leastOffNose[side], offNose[side]);
  if (!a.def.flightModel || !b.def.flightModel) return;
  pair.latest = Object.freeze({
    tick: world.tick,
    position: Math.round((100 * (offNose[1] - offNose[0])) / Math.PI) / 100,
    energy_m: world.stage.mission.space ? 0 : Math.round(energyHeightM(a) - energyHeightM(b)),
    earlier: pair.latest,
  });
}

/** Call it between every two ticks. */
export function watchEngagements(log: EngagementLog, world: World): void {
  if (world.tick % SAMPLE_TICKS !== 0) return;
  for (const self of world.entities) {
    const enemy = self.sensing && self.def.flightModel && nearestEnemyAircraft(world, self);
    const pair = enemy && pairOf(log, self, enemy, world.tick);
    if (pair) pair.lastTick = world.tick;
  }
  for (const pair of log.pairs.values()) {
    if (world.tick - pair.lastTick > LINGER_TICKS) continue;
    const [a, b] = [living(world, pair.ids[0]), living(world, pair.ids[1])];
    if (a && b) sample(log, pair, a, b, world);
  }
}

function spellsOf(names: Pair['names'], samples: readonly Advantage[], measure: keyof typeof CLEAR): Spell[] {
  const spells: Spell[] = [];
  for (const { tick, [measure]: value } of samples) {
    if (Math.abs(value) < CLEAR[measure]) continue;
    const [holder, last] = [names[value > 0 ? 0 : 1], spells.at(-1)];
    const goesOn = last?.holder === holder && last.to_tick === tick;
    if (goesOn) spells.pop();
    spells.push({ holder, from_tick: goesOn ? last.from_tick : tick, to_tick: tick + SAMPLE_TICKS });
  }
  return spells;
}

function earlierOf(names: Pair['names'], ticks: readonly (number | null)[]): string | null {
  const [first, second] = ticks.map((tick) => tick ?? Infinity);
  return first === second ? null : names[first < second ? 0 : 1];
}

function engagementOf({ firstSeen }: EngagementLog, pair: Pair): Engagement {
  const { ids, names, firstShot } = pair;
  const samples: Advantage[] = [];
  for (let link = pair.latest; link; link = link.earlier)
    samples.push({ tick: link.tick, position: link.position, energy_m: link.energy_m });
  samples.reverse();
  const seen = [
    firstSeen.get(keyOf(ids[0], ids[1])) ?? null,
    firstSeen.get(keyOf(ids[1], ids[0])) ?? null,
  ] as const;
  return {
    between: names,
    from_tick: pair.fromTick,
    to_tick: Math.max(pair.lastTick, pair.latest?.tick ?? 0),
    first_seen: seen,
    first_shot: [...firstShot],
    saw_first: earlierOf(names, seen),
    shot_first: earlierOf(names, firstShot),
    position: spellsOf(names, samples, 'position'),
    energy: spellsOf(names, samples, 'energy_m'),
    samples,
  };
}

export function engagementsOf(log: EngagementLog): Engagement[] {
  return Array.from(log.pairs.values(), (pair) => engagementOf(log, pair));
}

/** The engagement of two entities, if they had one, and how near the first came to pointing at the second. */
export function engagementBetween(
  log: EngagementLog,
  selfId: number,
  otherId: number,
): (Engagement & { readonly leastOffNose: number }) | null {
  const pair = log.pairs.get(keyOf(Math.min(selfId, otherId), Math.max(selfId, otherId)));
  return pair
    ? { ...engagementOf(log, pair), leastOffNose: pair.leastOffNose[pair.ids.indexOf(selfId)] }
    : null;
}
