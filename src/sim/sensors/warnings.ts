// What a pilot's warning receivers say. The game shows this to people only; scripts get it as an extension.
import { distance, dot, subtract, unit, type WorldVector } from '../../math';
import type { SeekerType } from '../../pack';
import { NONE } from '../world/annotations';
import type { Entity } from '../world/entity';
import { living, type World } from '../world/world';
import { radiates } from './lobe';
import { tracksOn } from './sensing';

const LEVELS = ['search', 'lock', 'launch'] as const;
const MAX_WARNINGS = 16;
/** How far off a missile that radiates nothing can be made out. */
const APPROACH_RANGE_M = 10_000;

export interface RadarWarning {
  /** The emitter's entity id and index. */
  readonly id: number;
  readonly index: number;
  /** `launch` means that a radar missile of this emitter's is guiding on the receiver. */
  readonly level: (typeof LEVELS)[number];
  readonly position: WorldVector;
  readonly faction: number;
  readonly rangeM: number;
}

export interface MissileWarning {
  /** The missile's entity id and index. */
  readonly id: number;
  readonly index: number;
  readonly seeker: SeekerType;
  readonly position: WorldVector;
  readonly velocity: WorldVector;
  readonly rangeM: number;
  /** Negative once it is falling behind. */
  readonly closingMps: number;
}

function threatsTo(world: World, self: Entity): Entity[] {
  return (self.sensing?.threats ?? NONE).flatMap((id) => living(world, id) ?? NONE);
}

/** The kind of head with which this threat is steering at its target now, if it is. */
function guidingSeeker({ projectile }: Entity): SeekerType | null {
  return projectile?.seeker && projectile.seeker.track.state !== 'lost' ? projectile.seeker.def.type : null;
}

function isRadar(seeker: SeekerType | null): boolean {
  return seeker === 'active-radar' || seeker === 'semi-active-radar';
}

/** Every emitter that holds this entity by radar or laser, friends included: the gravest, then the nearest, first. */
export function radarWarnings(world: World, self: Entity): RadarWarning[] {
  const threats = threatsTo(world, self);
  const shooters = threats
    .filter((threat) => isRadar(guidingSeeker(threat)))
    .map((m) => m.projectile!.shooterId);
  const warnings: RadarWarning[] = [];
  for (const { id, index, position, faction, sensing } of threats) {
    const held = sensing && tracksOn(sensing, self.id);
    const tracks = held?.filter((track, slot) => track.state !== 'lost' && radiates(sensing!.sensors[slot]));
    if (!tracks?.length) continue;
    const locked = !world.stage.rules.noLockWarning && tracks.some((track) => track.state === 'locked');
    const level = shooters.includes(id) ? 'launch' : locked ? 'lock' : 'search';
    warnings.push({ id, index, level, position, faction, rangeM: distance(position, self.position) });
  }
  return warnings
    .sort((a, b) => LEVELS.indexOf(b.level) - LEVELS.indexOf(a.level) || a.rangeM - b.rangeM)
    .slice(0, MAX_WARNINGS);
}

/** The missiles that are steering at this entity, nearest first. */
export function missileWarnings(world: World, self: Entity): MissileWarning[] {
  const warnings: MissileWarning[] = [];
  for (const threat of threatsTo(world, self)) {
    const { id, index, position, velocity } = threat;
    const seeker = guidingSeeker(threat);
    const rangeM = distance(position, self.position);
    if (!seeker || (rangeM > APPROACH_RANGE_M && !isRadar(seeker))) continue;
    const closingMps = dot(subtract(velocity, self.velocity), unit(subtract(self.position, position)));
    warnings.push({ id, index, seeker, position, velocity, rangeM, closingMps });
  }
  return warnings.sort((a, b) => a.rangeM - b.rangeM).slice(0, MAX_WARNINGS);
}
