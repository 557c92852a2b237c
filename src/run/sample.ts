// What a recording keeps of the world on each tick.
import { degrees, TICK_S } from '../math';
import type { LobeDef, SensorDef } from '../pack';
import { scriptOf } from '../script';
import {
  areHostile,
  type Armament,
  baseReachM,
  difficultyOf,
  type Entity,
  isShip,
  NONE,
  partnerOf,
  type Projectile,
  reserveOf,
  shieldShares,
  type Starship,
  warpShare,
  type World,
} from '../sim';
import { COLUMN, STORED_CHANNELS } from './recording/channels';
import type { ChunkWriter } from './recording/chunk-writer';
import type { EntityFacets } from './recording/facets';

/** What changes slowly, or only drifts, is looked at this often. It divides a chunk's length. */
const SLOW_TICKS = 6;

const channels = new Float32Array(STORED_CHANNELS.length);

/** The stored channels, by `COLUMN`, in a buffer that the next call reuses. */
export function channelsOf({ hp, damage, controls, motion, projectile }: Entity): Float32Array {
  channels.fill(NaN);
  channels[COLUMN.hp] = hp;
  channels[COLUMN.damageLevel] = damage.level;
  channels[COLUMN.trigger] = +controls.trigger;
  channels[COLUMN.release] = +controls.release;
  if (projectile) channels[COLUMN.afterburner] = +(projectile.burnS > 0);
  if (!motion) return channels;
  channels[COLUMN.height] = motion.heightM;
  channels[COLUMN.airspeed] = motion.airspeedMps;
  channels[COLUMN.mach] = motion.mach;
  channels[COLUMN.g] = motion.loadFactor;
  channels[COLUMN.alpha] = degrees(motion.alpha);
  channels[COLUMN.sideslip] = degrees(motion.sideslip);
  channels[COLUMN.stalled] = +motion.stalled;
  channels[COLUMN.fuel] = motion.fuelKg;
  channels[COLUMN.elevator] = controls.elevator;
  channels[COLUMN.aileron] = controls.aileron;
  channels[COLUMN.rudder] = controls.rudder;
  channels[COLUMN.throttle] = controls.throttle;
  channels[COLUMN.afterburner] = +motion.afterburner;
  channels[COLUMN.speedbrake] = motion.speedbrake;
  channels[COLUMN.gear] = motion.gear;
  channels[COLUMN.sweep] = motion.sweep;
  return channels;
}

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
  const script = scriptOf(controller)?.course.script;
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
