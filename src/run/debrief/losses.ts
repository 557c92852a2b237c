// Why a craft was lost, as a short chain of causes from the first to the last. Each link is something that was
// measured; what cannot be told is left out.
import { radians, TICKS_PER_SECOND } from '../../math';
import { type DeathCause, distanceText, type Entity, recent, type World } from '../../sim';
import { engagementBetween, type EngagementLog } from './engagements';
import type { Defence, Shot, ShotLog } from './shots';

/** Its fields are named as in the run's JSON. */
export interface Loss {
  readonly tick: number;
  readonly entity: string;
  readonly by: string | null;
  /** How it ended, such as "shot down by red's Thorn from 2.1 km". */
  readonly end: string;
  /** What led there, in order. */
  readonly causes: readonly string[];
  /** The same with no names or figures, by which losses can be counted. */
  readonly way: string;
}

/** To have pointed this near an enemy is to have turned toward it. */
const TOWARD = radians(30);
/** A pull of less than this is no defence against a missile. */
const BREAK_G = 2.5;
/** An advantage that began later than this before the end did not decide it. */
const LASTING_S = 3;
/** By aspect, in degrees: up to the first is from behind, and from the second on is head-on. */
const [BEHIND_DEG, HEAD_ON_DEG] = [60, 120];

const ACCIDENTS: Partial<Record<DeathCause, string>> = {
  terrain: 'hit the ground',
  collision: 'collided',
  'over-g': 'broke up under g',
  blast: 'was caught in a blast',
  ejected: 'ejected after an accident',
};

const seconds = (ticks: number): number => Math.round(ticks / TICKS_PER_SECOND);

function isScriptFailing({ annotations }: Entity, tick: number): boolean {
  return annotations.faults.some(({ fatal, firstTick, count }) => fatal || firstTick + count >= tick);
}

function sightCauses(
  engagement: NonNullable<ReturnType<typeof engagementBetween>>,
  self: Entity,
  enemy: string,
): string[] {
  const side = engagement.between.indexOf(self.name);
  const [saw, wasSeen] = [engagement.first_seen[side], engagement.first_seen[1 - side]];
  if (saw === null) return [`never saw ${enemy}`];
  const lateS = seconds(saw - (wasSeen ?? saw));
  return [
    `first saw ${enemy} at ${seconds(saw)} s${lateS > 1 ? `, ${lateS} s after being seen` : ''}`,
    ...(self.def.flightModel && engagement.leastOffNose > TOWARD ? ['never turned toward it'] : []),
    ...(engagement.first_shot[side] === null && self.armament?.stations.length ? ['never fired at it'] : []),
  ];
}

function advantageCauses(
  engagement: NonNullable<ReturnType<typeof engagementBetween>>,
  enemy: string,
): string[] {
  const last = engagement.samples.at(-1);
  const heldS = (measure: 'position' | 'energy'): number => {
    const spell = engagement[measure].at(-1);
    return last && spell?.holder === enemy && spell.to_tick > last.tick
      ? seconds(spell.to_tick - spell.from_tick)
      : 0;
  };
  return [
    ...(heldS('energy') >= LASTING_S
      ? [`was ${distanceText(Math.abs(last!.energy_m))} lower in energy`]
      : []),
    ...(heldS('position') >= LASTING_S
      ? [`${enemy} held the better position for the last ${heldS('position')} s`]
      : []),
  ];
}

function defenceCauses({ sawIt, mostG, decoys }: Defence, self: Entity, { stage }: World): string[] {
  const hadDecoys = !stage.strict && self.armament!.chaff + self.armament!.flares > 0;
  return [
    ...(sawIt ? [] : ['never saw the missile']),
    ...(self.def.flightModel && mostG < BREAK_G ? ['did not break'] : []),
    ...(hadDecoys && decoys === 0 ? ['no countermeasures'] : []),
  ];
}

function wayOfShot({ type, aspect_deg: aspectDeg, target }: Shot, self: Entity, unseen: boolean): string {
  const weapon = type === 'gun' ? 'guns' : `a ${type}`;
  if (unseen) return `to ${weapon} from an enemy that it never saw`;
  if (aspectDeg === null || target !== self.name) return `to ${weapon}`;
  return `to ${weapon} ${aspectDeg <= BEHIND_DEG ? 'from behind' : aspectDeg >= HEAD_ON_DEG ? 'head-on' : 'from the side'}`;
}

function shotDown(
  self: Entity,
  shot: Shot,
  defence: Defence,
  log: EngagementLog,
  world: World,
): Pick<Loss, 'end' | 'causes' | 'way'> {
  const engagement = engagementBetween(log, self.id, self.death!.by!);
  const sight = engagement ? sightCauses(engagement, self, shot.by) : [];
  const isAimed = shot.target === self.name;
  const verb =
    self.death!.cause === 'ejected' ? 'ejected, hit' : self.def.flightModel ? 'shot down' : 'destroyed';
  return {
    end: `${verb} by ${shot.by}'s ${shot.weapon_name}${isAimed ? ` from ${distanceText(shot.range_m!)}` : ''}`,
    causes: [
      ...sight,
      ...(engagement ? advantageCauses(engagement, shot.by) : []),
      ...(isAimed && shot.type === 'missile' ? defenceCauses(defence, self, world) : []),
    ],
    way: wayOfShot(shot, self, engagement?.first_seen[engagement.between.indexOf(self.name)] === null),
  };
}

function accident(self: Entity, earlier: Shot | null, world: World): Pick<Loss, 'end' | 'causes' | 'way'> {
  const { cause, tick } = self.death!;
  const { lastCollision } = self.damage;
  // An ejection comes on the tick after its cause.
  const other = lastCollision && lastCollision.tick >= tick - 1 ? recent(world, lastCollision.other) : null;
  const what = other ? ACCIDENTS.collision! : (ACCIDENTS[cause] ?? `was destroyed by a ${cause}`);
  const dry = self.motion && self.motion.fuelCapacityKg > 0 && self.motion.fuelKg <= 0;
  return {
    end: other ? `collided with ${other.name}` : what,
    causes: [
      ...(earlier ? [`was hit by ${earlier.by} at ${seconds(earlier.tick)} s`] : []),
      ...(dry ? ['ran out of fuel'] : []),
      ...(self.motion?.stalled ? ['was stalled'] : []),
    ],
    way: `${what}${earlier ? ' after being hit' : ', unshot'}`,
  };
}

/** Null for what has no controller, and for what left or was removed. Call it as the death is heard. */
export function lossOf(self: Entity, shots: ShotLog, engagements: EngagementLog, world: World): Loss | null {
  const { cause, by, tick } = self.death!;
  if (!self.controller || !self.armament || cause === 'departed' || cause === 'removed') return null;
  const harm = shots.lastHarm.get(self.id);
  const shot = harm ? shots.rows[harm.row] : null;
  const story =
    shot && by !== null
      ? shotDown(self, shot, harm!.defence, engagements, world)
      : accident(self, shot, world);
  const failing = isScriptFailing(self, tick);
  return Object.freeze({
    tick,
    entity: self.name,
    by: by === null ? null : (shot?.by ?? null),
    end: story.end,
    causes: failing ? ['its script was failing', ...story.causes] : story.causes,
    way: failing ? 'with a failing script' : story.way,
  });
}
