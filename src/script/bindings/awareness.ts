import { listOf, type LuaTable, recordOf } from '../../lua';
import { TICK_S } from '../../math';
import { type EntityDef, isAircraft } from '../../pack';
import {
  ammunitionShare,
  canScan,
  comingBlasts,
  type Entity,
  envelopeOf,
  extentM,
  isBig,
  isBomb,
  isShip,
  lethalityOf,
  living,
  livingAt,
  missileWarnings,
  partnerOf,
  radarWarnings,
  reserveOf,
  sharesKnowledge,
  shieldShares,
  shotsHomingOn,
  shotsNear,
  sitesOf,
  spinOf,
  type World,
} from '../../sim';
import { AIRCRAFT, AWARENESS } from '../api/awareness';
import type { Call } from '../runtime/host';
import { bind, ENTITY_COST } from './bind';
import { quaternionTable, vectorTable, velocityTable } from './tables';

const STORE = recordOf({
  station: 'integer',
  weapon: 'string',
  type: 'string',
  rounds: 'integer',
  selected: 'boolean',
});
const ENVELOPE = recordOf({
  guidance: 'string',
  category: 'string',
  min_range: 'float',
  max_range: 'float',
  half_angle: 'float',
  needs_lock: 'boolean',
  speed: 'float',
  blast_radius: 'float',
});
const RADAR_WARNING = recordOf({ idx: 'integer', pos: 'value', level: 'string', faction: 'integer' });
const MISSILE_WARNING = recordOf({ idx: 'integer', pos: 'value', vel: 'value', guidance: 'string' });

export const aircraft = bind(AIRCRAFT, {
  index: ({ host }) => host.self.index,
  name: ({ host }, index) => livingAt(host.world, index ?? host.self.index)?.name ?? null,
  stores(call) {
    const { armament } = call.host.self;
    if (!armament) return listOf([]);
    const { stations, pilot } = armament;
    call.charge(ENTITY_COST * pilot.stations.length);
    return listOf(
      pilot.stations.flatMap((number) => {
        const { weapon, rounds } = stations[number];
        return weapon ? [STORE(number, weapon.id, weapon.type, rounds, number === pilot.selected)] : [];
      }),
    );
  },
  envelope({ host }, number) {
    const weapon = host.self.armament?.stations[number]?.weapon;
    if (!weapon) return null;
    const { minRangeM, maxRangeM, halfAngle, needsLock } = envelopeOf(weapon);
    const guidance = weapon.seeker?.type ?? 'unguided';
    return ENVELOPE(
      guidance,
      weapon.category,
      minRangeM,
      maxRangeM,
      halfAngle,
      needsLock,
      weapon.maxSpeedMps,
      weapon.blastRadiusM,
    );
  },
  link_guns({ host: { self } }, linked) {
    if (self.armament) self.armament.linked = linked;
  },
  decoys: ({ host: { self } }): [number, number] => [self.armament?.chaff ?? 0, self.armament?.flares ?? 0],
  radar_warnings(call) {
    const { self, world } = call.host;
    call.charge(ENTITY_COST * (self.sensing?.threats.length ?? 0));
    return listOf(
      radarWarnings(world, self).map(({ index, position, level, faction }) =>
        RADAR_WARNING(index, vectorTable(position), level, faction),
      ),
    );
  },
  missile_warnings(call) {
    const { self, world } = call.host;
    call.charge(ENTITY_COST * (self.sensing?.threats.length ?? 0));
    return listOf(
      missileWarnings(world, self).map(({ index, position, velocity, seeker }) =>
        MISSILE_WARNING(index, vectorTable(position), velocityTable(velocity), seeker),
      ),
    );
  },
});

const CRAFT = recordOf({
  type: 'string',
  role: 'string',
  spacecraft: 'boolean',
  big: 'boolean',
  armed: 'boolean',
  has_bay: 'boolean',
  length: 'float',
  radius: 'float',
  max_speed: 'float',
  afterburner_speed: 'float',
  reverse_speed: 'float',
  side_speed: 'float',
  response: 'float',
  pitch_rate: 'float',
  yaw_rate: 'float',
  roll_rate: 'float',
  turn_response: 'float',
  max_hp: 'float',
  shield_points: 'float',
});
const SCAN = recordOf({
  pos: 'value',
  vel: 'value',
  quat: 'value',
  spin: 'value',
  faction: 'integer',
  hull: 'float',
  ammo: 'float',
  afterburner: 'float',
  shields: 'value',
  disabled: 'boolean',
  dying: 'boolean',
  warping: 'boolean',
  docked_to: 'integer',
  riding: 'boolean',
  in_bay: 'integer',
  lethality: 'float',
});
const SHIELDS = recordOf({ front: 'float', right: 'float', rear: 'float', left: 'float' });
const SUBSYSTEM = recordOf({ name: 'string', pos: 'value', health: 'float' });
const LAST_HIT = recordOf({ by: 'integer', cause: 'string', age: 'float', damage: 'float' });
const LAST_COLLISION = recordOf({ with: 'integer', away: 'value', age: 'float' });
const SHOT = recordOf({
  idx: 'integer',
  pos: 'value',
  vel: 'value',
  type: 'string',
  faction: 'integer',
  by: 'integer',
  target: 'integer',
  blast_radius: 'float',
  weapon: 'string',
  damage: 'float',
});
const BLAST = recordOf({ kind: 'string', idx: 'integer', pos: 'value', radius: 'float', seconds: 'float' });

/** The entity at an index, or the caller's own, provided that the caller may know its state. */
export function scanned(call: Call, index: number | undefined): Entity | null {
  const { self, world } = call.host;
  const other = index === undefined ? self : livingAt(world, index);
  call.charge(ENTITY_COST);
  return other && canScan(world, self, other) ? other : null;
}

function indexOf(world: World, id: number | null | undefined): number | undefined {
  return living(world, id ?? -1)?.index;
}

function roleOf({ ship, category }: EntityDef): string {
  if (ship) return ship.role;
  if (category === 'projectile') return category;
  return isAircraft({ category }) ? 'aircraft' : 'ground';
}

function craftTable(def: EntityDef): LuaTable {
  const { ship } = def;
  const model = def.flightModel?.kind === 'spacecraft' ? def.flightModel : undefined;
  return CRAFT(
    def.id,
    roleOf(def),
    !!model,
    !!ship && isBig(ship),
    def.hardpoints.some(({ weapon }) => weapon),
    !!ship?.bays.length,
    2 * extentM(def),
    def.collisionRadiusM,
    model?.maxSpeedMps,
    model?.afterburner?.speedMps ?? model?.maxSpeedMps,
    model?.reverseSpeedMps,
    model?.sideSpeedMps,
    model?.responseS,
    model?.pitchRateRadS,
    model?.yawRateRadS,
    model?.rollRateRadS,
    model?.turnResponseS,
    def.maxHp,
    ship?.shields?.points ?? 0,
  );
}

function scanTable(world: World, other: Entity): LuaTable {
  const { ship } = other;
  return SCAN(
    vectorTable(other.position),
    velocityTable(other.velocity),
    quaternionTable(other.orientation),
    vectorTable(spinOf(other)),
    other.faction,
    other.hp / other.def.maxHp,
    ammunitionShare(other),
    reserveOf(other),
    ship?.def.shields ? SHIELDS(...shieldShares(ship)) : undefined,
    other.damage.engineOut,
    !!ship?.doom,
    !!ship && ship.warpTick !== null,
    isShip(other) ? partnerOf(world, other)?.index : undefined,
    !!ship?.berth?.ports,
    ship?.berth?.bay ? indexOf(world, ship.berth.hostId) : undefined,
    lethalityOf(world, other),
  );
}

function shotTable(world: World, { index, position, velocity, projectile }: Entity): LuaTable {
  const { weapon, seeker, shooterFaction, shooterId } = projectile!;
  return SHOT(
    index,
    vectorTable(position),
    velocityTable(velocity),
    isBomb(weapon) ? 'bomb' : weapon.type,
    shooterFaction,
    indexOf(world, shooterId),
    seeker?.track.state === 'lost' ? undefined : indexOf(world, seeker?.targetId),
    weapon.blastRadiusM,
    weapon.id,
    weapon.damage,
  );
}

export const awareness = bind(AWARENESS, {
  craft(call, index) {
    const other = index === undefined ? call.host.self : livingAt(call.host.world, index);
    call.charge(ENTITY_COST);
    return other && craftTable(other.def);
  },
  scan(call, index) {
    const other = scanned(call, index);
    return other && scanTable(call.host.world, other);
  },
  subsystems(call, index) {
    const other = scanned(call, index);
    if (!isShip(other)) return listOf([]);
    call.charge(ENTITY_COST * other.damage.parts.length);
    return listOf(
      sitesOf(other).map(({ name, position, part, fullHp }) =>
        SUBSYSTEM(name, vectorTable(position), part.hp / fullHp),
      ),
    );
  },
  last_hit({ host: { self, world } }, index) {
    const other = index === undefined ? self : livingAt(world, index);
    const hit = other && sharesKnowledge(world, self, other) ? other.damage.lastHit : null;
    return hit && LAST_HIT(indexOf(world, hit.by), hit.cause, (world.tick - hit.tick) * TICK_S, hit.points);
  },
  last_collision({ host: { self, world } }) {
    const touch = self.damage.lastCollision;
    return (
      touch &&
      LAST_COLLISION(indexOf(world, touch.other), vectorTable(touch.away), (world.tick - touch.tick) * TICK_S)
    );
  },
  shots(call, rangeM) {
    const { self, world } = call.host;
    const shots = shotsNear(world, self, rangeM);
    call.charge(world.entities.length + ENTITY_COST * shots.length);
    return listOf(shots.map((shot) => shotTable(world, shot)));
  },
  inbound(call, index) {
    const { self, world } = call.host;
    const target = livingAt(world, index);
    const shots = target ? shotsHomingOn(world, self, target) : [];
    call.charge(world.entities.length + ENTITY_COST * shots.length);
    return listOf(shots.map((shot) => shotTable(world, shot)));
  },
  blasts(call) {
    const { self, world } = call.host;
    const blasts = comingBlasts(world, self);
    call.charge(world.entities.length + ENTITY_COST * blasts.length);
    return listOf(
      blasts.map(({ kind, source, position, radiusM, seconds }) =>
        BLAST(kind, source?.index, vectorTable(position), radiusM, seconds),
      ),
    );
  },
});
