// Follows every shot from the trigger to its end, and says why it ended as it did. It hears a tick's events in the
// order in which they happened: a round, or the end of a store, is followed at once by the harm that it did.
import {
  addScaled,
  angleBetween,
  degrees,
  distance,
  length,
  noseOf,
  subtract,
  TICKS_PER_SECOND,
  unit,
  type WorldVector,
} from '../../math';
import type { WeaponDef } from '../../pack';
import { scriptOf } from '../../script';
import {
  distanceText,
  type Entity,
  envelopeOf,
  gapToHullM,
  isCombatant,
  isTargetable,
  nearestOnSegment,
  recent,
  type Seeker,
  type SourceLine,
  ticksBetweenRounds,
  type World,
  type WorldEvent,
} from '../../sim';

export type ShotResult =
  | 'hit'
  | 'missed'
  | 'hit-other'
  | 'out-of-range'
  | 'unguided'
  | 'unarmed'
  | 'decoyed'
  | 'lock-lost'
  | 'out-of-energy'
  | 'target-dead'
  | 'terrain'
  | 'shot-down'
  | 'in-flight';

/** One store, or one burst of a gun. Its fields are named as in the run's JSON, and entities by their names. */
export interface Shot {
  readonly tick: number;
  readonly by: string;
  /** What it was guided on or, failing that, the enemy nearest its line. Null if there was none. */
  readonly target: string | null;
  readonly weapon: string;
  readonly weapon_name: string;
  readonly type: WeaponDef['type'];
  /** At the first round, as are the next two. */
  readonly range_m: number | null;
  /** 0 from the target's tail, and 180 from its nose. */
  readonly aspect_deg: number | null;
  /** Its place in the weapon's envelope: 0 at the least range, 1 at the greatest. */
  readonly envelope: number | null;
  /** The line that set `trigger` or `release`. Null for a gunner or a built-in controller. */
  readonly source: SourceLine | null;
  rounds: number;
  /** How often it did harm, to anything, and how much in all. */
  hits: number;
  damage: number;
  kills: readonly string[];
  /** How near it came, if it missed. */
  miss_m: number | null;
  result: ShotResult;
  /** The result in words, such as "missed by 40 m". */
  why: string;
}

/** How a store stood as it came nearest to its target. */
interface Pass {
  readonly gapM: number;
  readonly armed: boolean;
  /** Its motor was out, and it was no longer much faster than its target. */
  readonly spent: boolean;
  readonly blinded: Blinding | null;
}

/** When, why and how far out a seeker last lost its target. */
interface Blinding {
  readonly tick: number;
  readonly by: NonNullable<Seeker['blindedBy']>;
  readonly gapM: number;
}

/** What a missile's target did about it. */
export interface Defence {
  sawIt: boolean;
  mostG: number;
  decoys: number;
}

/** A shot that is not over. */
interface OpenShot {
  readonly row: number;
  readonly shooterId: number;
  readonly targetId: number | null;
  readonly weapon: WeaponDef;
  lastTick: number;
  onTarget: boolean;
  /** The first thing but its target that it struck. */
  other: string | null;
  pass: Pass | null;
  /** Whether the latest tick brought it nearer than ever. */
  closing: boolean;
  blinded: Blinding | null;
  /** Why a guided store left unguided. */
  unguided: string | null;
  targetDiedFirst: boolean;
  readonly defence: Defence;
}

export interface ShotLog {
  /** In the order of firing. A row is frozen once its shot is over, so that snapshots share it. */
  readonly rows: Shot[];
  /** Bursts by shooter and station, and stores by their own entity id. */
  readonly bursts: Map<string, OpenShot>;
  readonly stores: Map<number, OpenShot>;
  /** The last shot to harm each living entity. It gets the kill, which may come later, as an ejection does. */
  readonly lastHarm: Map<number, { readonly row: number; readonly defence: Defence }>;
  /** The shot whose harm is being heard. */
  striking: OpenShot | null;
}

/** Later shots are not listed. */
const MAX_SHOTS = 20_000;
/** A pause longer than this, and than two rounds take, ends a burst. */
const BURST_GAP_TICKS = TICKS_PER_SECOND / 2;
/** An enemy this near the line of an unguided shot, in radians, is taken for its target. A bomb falls steeply. */
const AIMED_WITHIN = { gun: 0.2, rocket: 0.3, missile: 0.8, bomb: 1.4 };
/** Nearer than this every seeker loses its target, as the angles grow quickly. */
const TERMINAL_M = 150;
/** A store that is not this much faster than its target cannot catch it. */
const OVERTAKE_SHARE = 1.2;

export function startShotLog(): ShotLog {
  return { rows: [], bursts: new Map(), stores: new Map(), lastHarm: new Map(), striking: null };
}

function gapM(target: Entity, point: WorldVector): number {
  return target.ship
    ? gapToHullM(target, target.startPosition, point)
    : distance(target.startPosition, point);
}

/** The enemy, or enemy's store, that lies nearest a line of fire. */
function aimedAt(world: World, shooter: Entity, weapon: WeaponDef, direction: WorldVector): Entity | null {
  let [best, least]: [Entity | null, number] = [null, AIMED_WITHIN[weapon.type as keyof typeof AIMED_WITHIN]];
  for (const other of [...world.entities, ...world.removed]) {
    if (other.projectile && weapon.type !== 'gun') continue;
    if (!isTargetable(world, shooter.faction, other.projectile?.shooterFaction ?? other.faction)) continue;
    const angle = angleBetween(direction, subtract(other.startPosition, shooter.position));
    if (angle < least) [best, least] = [other, angle];
  }
  return best;
}

function open(
  log: ShotLog,
  tick: number,
  shooter: Entity,
  target: Entity | null,
  weapon: WeaponDef,
  byPilot: boolean,
): OpenShot | null {
  if (log.rows.length >= MAX_SHOTS) return null;
  const line = target && subtract(target.position, shooter.position);
  const rangeM = line && length(line);
  const { minRangeM, maxRangeM } = envelopeOf(weapon);
  const control = weapon.type === 'gun' ? 'trigger' : 'release';
  log.rows.push({
    tick,
    by: shooter.name,
    target: target?.name ?? null,
    weapon: weapon.id,
    weapon_name: weapon.name,
    type: weapon.type,
    range_m: rangeM && Math.round(rangeM),
    aspect_deg: line && Math.round(degrees(angleBetween(noseOf(target.orientation), line))),
    envelope: rangeM && Math.round((100 * (rangeM - minRangeM)) / (maxRangeM - minRangeM)) / 100,
    source: (byPilot && scriptOf(shooter.controller)?.whereSet(control)) || null,
    rounds: 0,
    hits: 0,
    damage: 0,
    kills: [],
    miss_m: null,
    result: 'in-flight',
    why: 'still in flight',
  });
  return {
    row: log.rows.length - 1,
    shooterId: shooter.id,
    targetId: target?.id ?? null,
    weapon,
    lastTick: tick,
    onTarget: false,
    other: null,
    pass: null,
    closing: true,
    blinded: null,
    unguided: null,
    targetDiedFirst: false,
    defence: { sawIt: false, mostG: 0, decoys: 0 },
  };
}

type Ending = readonly [ShotResult, string];

function hitText({ type, hits, rounds, damage, kills }: Shot): string {
  const harm = `${kills.length > 0 ? 'killed' : 'hit'}, for ${Math.round(damage)} points`;
  return type === 'gun' ? `${harm}, with ${hits} of ${rounds} rounds` : harm;
}

function missText({ pass }: OpenShot): Ending {
  return ['missed', pass ? `missed by ${distanceText(pass.gapM)}` : 'missed, with no enemy near its line'];
}

function burstEnding(shot: OpenShot, row: Shot): Ending {
  if (shot.onTarget) return ['hit', hitText(row)];
  if (shot.other) return ['hit-other', `struck ${shot.other} instead`];
  const reachM = shot.weapon.maxRangeM;
  return shot.pass && !shot.pass.armed
    ? ['out-of-range', `beyond the gun's ${distanceText(reachM)}`]
    : missText(shot);
}

function secondsText(tick: number): string {
  return `${(tick / TICKS_PER_SECOND).toFixed(1)} s`;
}

/** The first reason that explains it. `end` is what set the store off, or killed it. */
function storeEnding(
  shot: OpenShot,
  row: Shot,
  end: 'fuze' | 'ground' | 'spent' | { shotBy: string },
): Ending {
  const { pass, weapon } = shot;
  if (shot.onTarget) return ['hit', hitText(row)];
  if (typeof end === 'object' && shot.closing) return ['shot-down', `shot down by ${end.shotBy}`];
  if (shot.unguided) return ['unguided', `left unguided: ${shot.unguided}`];
  if (shot.targetDiedFirst) return ['target-dead', 'the target was already dead'];
  if (shot.other && shot.closing) return ['hit-other', `burst on ${shot.other} instead`];
  if (!pass) return missText(shot);
  const { blinded } = pass;
  if (blinded?.by === 'decoy')
    return ['decoyed', `decoyed at ${secondsText(blinded.tick)}, ${distanceText(blinded.gapM)} out`];
  if (blinded && blinded.gapM > TERMINAL_M) {
    const how = blinded.by === 'support' ? "the shooter's lock broke" : "the target left its seeker's view";
    return ['lock-lost', `lock lost at ${secondsText(blinded.tick)}: ${how}`];
  }
  if (!pass.armed && pass.gapM < TERMINAL_M)
    return [
      'unarmed',
      `passed ${distanceText(pass.gapM)} away unarmed: it arms after ${distanceText(weapon.minRangeM)}`,
    ];
  const short = `${distanceText(pass.gapM)} short`;
  if (weapon.type === 'missile' && shot.closing && end === 'ground')
    return ['terrain', `hit the ground ${short}`];
  if ((shot.closing && end === 'spent') || (pass.spent && pass.gapM > TERMINAL_M))
    return ['out-of-energy', `out of energy, ${short}`];
  return missText(shot);
}

function close({ rows }: ShotLog, shot: OpenShot, [result, why]: Ending): void {
  const missM = result === 'hit' || !shot.pass ? null : Math.round(shot.pass.gapM);
  rows[shot.row] = Object.freeze({ ...rows[shot.row], result, why, miss_m: missM });
}

function hearRound(log: ShotLog, event: WorldEvent<'round'>, world: World): void {
  const shooter = recent(world, event.entity)!;
  const { stations, pilot } = shooter.armament!;
  const weapon = stations[event.station!].weapon!;
  const ray = unit(subtract(event.to, event.from));
  const struck = recent(world, event.hit);
  const key = `${shooter.id} ${event.station}`;
  const hostile =
    struck && isTargetable(world, shooter.faction, struck.projectile?.shooterFaction ?? struck.faction);
  let shot = log.bursts.get(key) ?? null;
  // A burst that goes on from one enemy to strike another is a second shot.
  if (shot && hostile && struck.id !== shot.targetId && struck.def.category !== 'effect') {
    close(log, shot, burstEnding(shot, log.rows[shot.row]));
    log.bursts.delete(key);
    shot = null;
  }
  if (!shot) {
    const target = hostile ? struck : aimedAt(world, shooter, weapon, ray);
    shot = open(log, event.tick, shooter, target, weapon, pilot.stations.includes(event.station!));
    if (shot) log.bursts.set(key, shot);
  }
  log.striking = shot;
  if (!shot) return;
  shot.lastTick = event.tick;
  log.rows[shot.row].rounds++;
  const target = recent(world, shot.targetId);
  if (struck && struck !== target) shot.other ??= struck.name;
  if (!target) return;
  const rangeM = distance(event.from, target.startPosition);
  const missM = gapM(target, addScaled(event.from, ray, rangeM));
  const armed = rangeM <= weapon.maxRangeM;
  // A round that could reach counts before any that could not.
  if (!shot.pass || (armed === shot.pass.armed ? missM < shot.pass.gapM : armed))
    shot.pass = { gapM: missM, armed, spent: false, blinded: null };
}

function hearLaunch(log: ShotLog, event: WorldEvent<'launch'>, world: World): void {
  const [shooter, store] = [recent(world, event.entity)!, recent(world, event.projectile)!];
  const { weapon } = store.projectile!;
  const target = recent(world, event.target) ?? aimedAt(world, shooter, weapon, store.velocity);
  const shot = open(log, event.tick, shooter, target, weapon, shooter.controls.release);
  log.striking = shot;
  if (!shot) return;
  log.rows[shot.row].rounds = 1;
  log.stores.set(store.id, shot);
}

/** Takes in one tick of a store's flight. */
function follow(shot: OpenShot, store: Entity, world: World, tick: number): void {
  const target = recent(world, shot.targetId);
  if (!target || (target.death && target.death.tick < tick)) {
    shot.targetDiedFirst ||= shot.targetId !== null && shot.closing;
    return;
  }
  const { seeker, armed, burnS } = store.projectile!;
  const nowM = gapM(target, nearestOnSegment(store.startPosition, store.position, target.startPosition));
  if (!seeker?.blindedBy) shot.blinded = null;
  // A decoy that has drawn it off stays the reason, though the target then leaves its view.
  else shot.blinded ??= { tick, by: seeker.blindedBy, gapM: nowM };
  shot.closing = !shot.pass || nowM < shot.pass.gapM;
  if (!shot.closing) return;
  const spent = burnS <= 0 && length(store.velocity) < OVERTAKE_SHARE * length(target.velocity);
  shot.pass = { gapM: nowM, armed, spent, blinded: shot.blinded };
  shot.defence.mostG = Math.max(shot.defence.mostG, Math.abs(target.motion?.loadFactor ?? 0));
}

function endOf(store: Entity, world: World): Parameters<typeof storeEnding>[2] {
  const { cause, by } = store.death!;
  if (cause !== 'spent') return { shotBy: recent(world, by)?.name ?? 'a blast' };
  return store.projectile!.end!;
}

function hearHarm(log: ShotLog, event: WorldEvent<'hit' | 'shield'>, world: World): void {
  const shot = log.striking;
  if (!shot || event.by !== shot.shooterId) return;
  const row = log.rows[shot.row];
  const victim = recent(world, event.entity)!;
  const shooter = recent(world, shot.shooterId);
  const isEnemy = !!shooter && isCombatant(victim) && isTargetable(world, shooter.faction, victim.faction);
  if (victim.id === shot.targetId || (isEnemy && shot.weapon.type !== 'missile')) shot.onTarget = true;
  else shot.other ??= victim.name;
  if (event.kind === 'shield') return void (row.damage += event.absorbed);
  row.hits++;
  row.damage += event.damage;
  log.lastHarm.set(victim.id, { row: shot.row, defence: shot.defence });
}

function hearDeath(log: ShotLog, event: WorldEvent<'death'>, world: World): void {
  const dead = recent(world, event.entity)!;
  if (event.cause === 'spent') log.striking = log.stores.get(dead.id) ?? null;
  const harm = event.by === null || !isCombatant(dead) ? null : log.lastHarm.get(dead.id);
  if (!harm) return;
  const row = { ...log.rows[harm.row], kills: [...log.rows[harm.row].kills, dead.name] };
  log.rows[harm.row] =
    row.result === 'in-flight'
      ? row
      : Object.freeze({ ...row, why: row.result === 'hit' ? hitText(row) : row.why });
}

export function hearShots(log: ShotLog, event: WorldEvent, world: World): void {
  switch (event.kind) {
    case 'round':
      return hearRound(log, event, world);
    case 'launch':
      return hearLaunch(log, event, world);
    case 'wasted':
      if (event.mistake === 'unguided' && log.striking)
        log.striking.unguided = event.reason.split(' left unguided: ')[1];
      return;
    case 'hit':
    case 'shield':
      return hearHarm(log, event, world);
    case 'death':
      return hearDeath(log, event, world);
    case 'contact': {
      const shot = log.stores.get(event.target);
      if (shot?.targetId === event.entity) shot.defence.sawIt = true;
      return;
    }
    case 'decoy':
      for (const shot of log.stores.values()) if (shot.targetId === event.entity) shot.defence.decoys++;
  }
}

/** Call it on every tick, once that tick's events have been heard. */
export function followShots(log: ShotLog, world: World, tick: number): void {
  log.striking = null;
  for (const [id, shot] of log.stores) {
    const store = recent(world, id)!;
    // One that was shot down did not move on this tick.
    if (!store.death || store.death.cause === 'spent') follow(shot, store, world, tick);
    if (!store.death) continue;
    close(log, shot, storeEnding(shot, log.rows[shot.row], endOf(store, world)));
    log.stores.delete(id);
  }
  for (const [key, shot] of log.bursts) {
    if (tick - shot.lastTick <= Math.max(BURST_GAP_TICKS, 2 * ticksBetweenRounds(shot.weapon))) continue;
    close(log, shot, burstEnding(shot, log.rows[shot.row]));
    log.bursts.delete(key);
  }
}

/** As they stand now. A burst that is still going is judged by its rounds so far, and so is a store that has gone by. */
export function shotsOf(log: ShotLog): Shot[] {
  const now = { ...log, rows: log.rows.map((row) => (Object.isFrozen(row) ? row : { ...row })) };
  for (const shot of log.bursts.values()) close(now, shot, burstEnding(shot, now.rows[shot.row]));
  for (const shot of log.stores.values()) {
    const decided = !shot.closing || shot.targetDiedFirst || shot.unguided;
    if (decided) close(now, shot, storeEnding(shot, now.rows[shot.row], 'fuze'));
  }
  return now.rows;
}
