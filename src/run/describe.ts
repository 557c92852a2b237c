// The parts of a recording that never change.
import { cos, degrees, distance, fromGeodetic, sin, toGeodetic, type WorldVector, ZERO } from '../math';
import type { ShipDef, ZoneShape } from '../pack';
import { type Entity, factionOf, navigationOf, type World } from '../sim';
import type { EntityInfo, SceneInfo, ZoneInfo } from './recording/frame';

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
