// What a recording keeps of the world on each tick.
import {
  cos,
  degrees,
  distance,
  fromGeodetic,
  sin,
  TICK_S,
  toGeodetic,
  type WorldVector,
  ZERO,
} from '../../math';
import type { LobeDef, SensorDef, ShipDef, ZoneShape } from '../../pack';
import { scriptOf } from '../../script';
import {
  areHostile,
  type Armament,
  baseReachM,
  difficultyOf,
  type Entity,
  factionOf,
  isShip,
  navigationOf,
  NONE,
  partnerOf,
  type Projectile,
  reserveOf,
  shieldShares,
  type Starship,
  warpShare,
  type World,
} from '../../sim';
import { channelsOf } from '../channels';
import type { ChunkWriter } from './chunk-writer';
import type { EntityFacets } from './facets';
import type { EntityInfo, SceneInfo, ZoneInfo } from './frame';

/** What changes slowly, or only drifts, is looked at this often. It divides a chunk's length. */
const SLOW_TICKS = 6;

function lobeOf(
  sensor: SensorDef,
  lobe: LobeDef,
  radarFraction: number,
): EntityFacets['sensors'][number]['search'] {
  return {
    azimuth: lobe.azHalfRad,
    elevation: lobe.elHalfRad,
    minRangeM: lobe.minRangeM,
    reachM: baseReachM(sensor, lobe, radarFraction),
  };
}

function sensorsOf(sensors: readonly SensorDef[], world: World): EntityFacets['sensors'] {
  const { radarFraction } = difficultyOf(world.stage);
  return sensors.map((sensor) => ({
    name: sensor.name,
    type: sensor.type,
    omnidirectional: sensor.omnidirectional,
    search: lobeOf(sensor, sensor.search, radarFraction),
    track: sensor.track && lobeOf(sensor, sensor.track, radarFraction),
  }));
}

function storesOf({ pilot, chaff, flares, stations }: Armament): EntityFacets['stores'] {
  return {
    selected: pilot.selected,
    chaff,
    flares,
    stations: stations.map(({ weapon, rounds }) => ({
      weapon: weapon?.name ?? '',
      type: weapon?.type ?? '',
      rounds,
      rangeM: weapon?.maxRangeM ?? 0,
    })),
  };
}

function seekerOf({ seeker }: Projectile): EntityFacets['seeker'] {
  if (!seeker) return null;
  const { targetId, track, head, supported } = seeker;
  return {
    target: targetId,
    state: track.state === 'lost' ? null : track.state,
    lobe: supported ? null : lobeOf(head, head.search, 1),
  };
}

/** What creeps is rounded, so that it is stored only now and then. */
function shipOf(self: Starship, world: World): EntityFacets['ship'] {
  const { ship } = self;
  const rough = (share: number): number => Math.round(50 * share) / 50;
  return {
    shields: shieldShares(ship).map(rough),
    doors: ship.doors.map(({ open }) => open),
    reserve: rough(reserveOf(self)),
    warp: warpShare(world, ship),
    dying: !!ship.doom,
    parked: !!ship.berth?.bay,
    partner: partnerOf(world, self)?.id ?? null,
  };
}

function controllerOf({ controller }: Entity): EntityFacets['controller'] {
  const script = scriptOf(controller)?.status.script;
  return (
    controller && {
      label: controller.label,
      script: script ? { pack: script.pack, path: script.path, line: 1 } : null,
    }
  );
}

export function sampleEntity(out: ChunkWriter, entity: Entity, world: World): void {
  const { id, annotations, sensing, armament, projectile } = entity;
  out.entity(id, entity, channelsOf(entity));
  if (projectile) return out.entityFacet(id, 'seeker', seekerOf(projectile));
  out.entityFacet(id, 'faults', annotations.faults);
  out.entityFacet(id, 'controller', controllerOf(entity));
  if (isShip(entity)) out.entityFacet(id, 'ship', shipOf(entity, world));
  if (!sensing || !armament) return;
  out.entityFacet(id, 'contacts', sensing.contacts);
  out.entityFacet(id, 'turrets', armament.turrets.length > 0 ? [...armament.turrets] : NONE);
  out.entityFacet(id, 'shapes', annotations.shapes);
  out.entityFacet(id, 'headingErrors', annotations.headingErrors);
  out.entityFacet(id, 'plots', annotations.plots);
  out.entityFacet(id, 'weights', annotations.weights);
  out.entityFacet(id, 'mode', annotations.mode);
  out.entityFacet(id, 'boards', annotations.boards);
  out.entityFacet(id, 'markers', annotations.markers);
  if (world.tick % SLOW_TICKS !== 0 && world.tick > entity.spawnTick + 1) return;
  out.entityFacet(id, 'sensors', sensorsOf(sensing.sensors, world));
  out.entityFacet(id, 'stores', storesOf(armament));
}

export function sampleWorld(out: ChunkWriter, world: World): void {
  const { weather, sides, progress, airspace, decoys } = world;
  out.worldFacet('music', progress.music);
  out.worldFacet('decoys', decoys.length > 0 ? [...decoys] : NONE);
  out.worldFacet(
    'intruders',
    airspace.zones.flatMap(({ def, intrusions }) =>
      Array.from(intrusions, ([entity, { stage, dwellTicks, inside }]) => ({
        zone: def.id,
        entity,
        stage,
        dwellS: (dwellTicks - (dwellTicks % SLOW_TICKS)) * TICK_S,
        inside,
      })),
    ),
  );
  out.worldFacet(
    'towers',
    airspace.towers.map(({ airport, hold, occupant, departures, arrivals, clearances }) => ({
      airport: airport.id,
      hold,
      occupant: occupant?.id ?? null,
      departures,
      arrivals,
      clearances: Array.from(clearances, ([entity, clearance]) => ({ entity, clearance })),
    })),
  );
  if (world.tick % SLOW_TICKS !== 0) return;
  out.worldFacet('weather', {
    ...weather,
    fog: weather.fogDensity,
    windHeadingDeg: degrees(weather.windHeadingRad),
  });
  out.worldFacet(
    'sides',
    sides.map(({ alert, score }, faction) => ({
      alert,
      score,
      hostileTo: [...sides.keys()].filter((other) => areHostile(sides, faction, other)),
    })),
  );
}

// The parts of a recording that never change.

/** Runways farther than this from the action are beyond any horizon. */
const RUNWAY_RANGE_M = 1_000_000;
const CIRCLE_POINTS = 96;

function describeShip({ role, lengthM, nozzles, bays }: ShipDef): EntityInfo['ship'] {
  return { role, lengthM, nozzles, bays };
}

export function describeEntity({ id, index, name, def, faction, spawnTick, projectile }: Entity): EntityInfo {
  return {
    id,
    index,
    name,
    type: def.id,
    typeName: def.name,
    category: def.category,
    projectileKind: def.category === 'projectile' ? def.projectileKind : null,
    parent: projectile?.shooterId ?? null,
    faction,
    maxHp: def.maxHp,
    radiusM: def.collisionRadiusM,
    mesh: def.mesh,
    meshVariant: def.meshVariant,
    signatures: def.signatures,
    turrets: def.turrets.map((turret) => ({
      position: turret.mountPosition,
      orientation: turret.mountOrientation,
      azimuth: [turret.azMinRad, turret.azMaxRad],
      elevation: [turret.elMinRad, turret.elMaxRad],
    })),
    ...(def.ship && { ship: describeShip(def.ship) }),
    ...(def.referee && { referee: true }),
    spawnTick,
    death: null,
  };
}

function outlineOf(shape: ZoneShape): ZoneInfo['outline'] {
  if (shape.kind === 'polygon') return shape.vertices;
  return Array.from({ length: CIRCLE_POINTS }, (_, point) => {
    const angle = (2 * Math.PI * point) / CIRCLE_POINTS;
    return { x: shape.x + shape.radiusM * cos(angle), z: shape.z + shape.radiusM * sin(angle) };
  });
}

export function describeScene({ stage, sides }: World): SceneInfo {
  const { mission, terrain } = stage;
  const start: WorldVector = mission.objects[0]?.position ?? ZERO;
  const origin = toGeodetic(
    terrain.groundAt(mission.anchor ? fromGeodetic({ ...mission.anchor, altitudeM: 0 }) : start),
  );
  return {
    title: mission.name,
    ...(mission.space && { space: true }),
    origin,
    sides: sides.map(({ id }) => id),
    runways: terrain.airports
      .filter(({ position }) => !mission.space && distance(position, start) < RUNWAY_RANGE_M)
      .flatMap(({ id, name, runways }) =>
        runways.map(({ centre, headingRad, lengthM, widthM, surface }) => ({
          airport: id,
          name,
          centre,
          headingDeg: degrees(headingRad),
          lengthM,
          widthM,
          surface,
        })),
      ),
    navigation: navigationOf(stage),
    zones: mission.zones.map(({ id, owner, shape, floorM, ceilingM }) => ({
      id,
      faction: factionOf(sides, owner),
      outline: outlineOf(shape),
      floorM,
      ceilingM,
    })),
  };
}
