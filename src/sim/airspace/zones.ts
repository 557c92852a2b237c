// A zone only reports. It launches nothing and changes no relation: that is for a script that watches it.
import { altitudeOf, TICKS_PER_SECOND, type WorldVector } from '../../math';
import type { EscalationDef, ZoneDef, ZoneShape } from '../../pack';
import type { Zone } from '../world/airspace-state';
import type { Entity } from '../world/entity';
import { areHostile, factionOf } from '../world/sides';
import { ZONE_STAGES, type ZoneStage } from '../world/vocabulary';
import { emit, living, livingAt, type World } from '../world/world';

function covers(shape: ZoneShape, { x, z }: WorldVector): boolean {
  if (shape.kind === 'circle')
    return (x - shape.x) * (x - shape.x) + (z - shape.z) * (z - shape.z) < shape.radiusM * shape.radiusM;
  let inside = false;
  let previous = shape.vertices[shape.vertices.length - 1];
  for (const vertex of shape.vertices) {
    const straddles = vertex.z > z !== previous.z > z;
    if (straddles && x < vertex.x + ((previous.x - vertex.x) * (z - vertex.z)) / (previous.z - vertex.z))
      inside = !inside;
    previous = vertex;
  }
  return inside;
}

function contains({ shape, floorM, ceilingM }: ZoneDef, point: WorldVector): boolean {
  if (!covers(shape, point)) return false;
  const altitudeM = altitudeOf(point);
  return altitudeM >= floorM && altitudeM <= ceilingM;
}

function stageAfter(dwellS: number, rule: EscalationDef): ZoneStage {
  if (dwellS >= rule.hostileDwellS) return 'hostile';
  if (dwellS >= rule.interceptDwellS) return 'intercept';
  return dwellS >= rule.warningDwellS ? 'warned' : 'in_zone';
}

function dwell(world: World, zone: Zone, entity: Entity, owner: number, rule: EscalationDef): void {
  const intrusion = zone.intrusions.get(entity.id) ?? {
    stage: 'clean',
    inside: true,
    dwellTicks: 0,
    cooldownTicks: 0,
  };
  zone.intrusions.set(entity.id, intrusion);
  intrusion.inside = true;
  intrusion.cooldownTicks = 0;
  intrusion.dwellTicks += 1;
  const hostile = areHostile(world.sides, owner, entity.faction);
  const wanted = hostile ? 'hostile' : stageAfter(intrusion.dwellTicks / TICKS_PER_SECOND, rule);
  // A stage never drops, and none is skipped in the telling.
  for (let rank = ZONE_STAGES.indexOf(intrusion.stage) + 1; rank <= ZONE_STAGES.indexOf(wanted); rank++) {
    intrusion.stage = ZONE_STAGES[rank];
    emit(world, 'zone', { entity: entity.id, zone: zone.def.id, stage: intrusion.stage });
  }
}

function stayAway(world: World, zone: Zone, { id }: Entity, rule: EscalationDef): void {
  const intrusion = zone.intrusions.get(id);
  if (!intrusion) return;
  if (intrusion.inside) emit(world, 'zone', { entity: id, zone: zone.def.id, stage: 'exit' });
  intrusion.inside = false;
  if (!rule.complianceReset) return;
  intrusion.cooldownTicks += 1;
  if (intrusion.cooldownTicks / TICKS_PER_SECOND < rule.complianceCooldownS) return;
  zone.intrusions.delete(id);
  emit(world, 'zone', { entity: id, zone: zone.def.id, stage: 'clean' });
}

/** One tick of watching everything that is not the owner's, allies and neutrals included. */
export function watchZone(world: World, zone: Zone): void {
  const owner = factionOf(world.sides, zone.def.owner);
  const rule = world.stage.catalog.policy(zone.def.policy).escalation[world.sides[owner].alert];
  for (const id of zone.intrusions.keys()) if (!living(world, id)) zone.intrusions.delete(id);
  for (const entity of world.entities) {
    if (entity.faction === owner) continue;
    if (contains(zone.def, entity.position)) dwell(world, zone, entity, owner, rule);
    else stayAway(world, zone, entity, rule);
  }
}

function findZone(world: World, id: string): Zone | undefined {
  return world.airspace.zones.find(({ def }) => def.id === id);
}

/** `clean` for an unknown index or zone. */
export function zoneStage(world: World, index: number, zoneId: string): ZoneStage {
  const entity = livingAt(world, index);
  return (entity && findZone(world, zoneId)?.intrusions.get(entity.id)?.stage) ?? 'clean';
}

/** False for an unknown index or zone, and for the owner's own entities. */
export function isInZone(world: World, index: number, zoneId: string): boolean {
  const entity = livingAt(world, index);
  const def = findZone(world, zoneId)?.def;
  if (!entity || !def) return false;
  return entity.faction !== factionOf(world.sides, def.owner) && contains(def, entity.position);
}
