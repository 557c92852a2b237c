import type { HardpointDef, MissionObjectDef, WeaponDef } from '../../pack';
import type { Armament, Station, Turret } from '../world/combat-state';
import type { Entity } from '../world/entity';
import type { Mistake } from '../world/events';
import { emit, log, type World } from '../world/world';
import { manSeats } from './crew';

/** What a mission changes of an entity's defaults. */
export type Fit = Partial<Pick<MissionObjectDef, 'loadout' | 'crew'>>;

export function createArmament(
  self: Entity,
  world: World,
  { loadout: asked = [], crew = null }: Fit = {},
): Armament {
  const { def } = self;
  const loadout = def.crew.length > 0 && world.stage.rules.crewIgnoresLoadout ? [] : asked;
  if (loadout.length > def.hardpoints.length)
    log(
      world,
      self,
      'warn',
      `the loadout lists ${loadout.length} stores, but ${def.id} has ${def.hardpoints.length} stations`,
    );

  const turrets = def.turrets.map((turret): Turret => ({ def: turret, azimuth: 0, elevation: 0 }));
  const stations = def.hardpoints.map((hardpoint, number): Station => {
    const weapon =
      number < loadout.length ? load(world, self, hardpoint, number, loadout[number]) : hardpoint.weapon;
    const turret = turrets.find((each) => each.def.stations.includes(hardpoint.slot)) ?? null;
    return { weapon, rounds: weapon?.rounds ?? 0, turret };
  });
  const armament: Armament = {
    stations,
    turrets,
    ...manSeats(world, self, stations, turrets, crew),
    massKg: 0,
    dragCd: 0,
    chaff: def.chaffCount,
    flares: def.flareCount,
    dispensing: false,
    shots: 0,
    linked: false,
    lethality: { points: 0, tick: 0 },
    refusals: new Set(),
  };
  weigh(armament);
  return armament;
}

/** Refills every station that was loaded, and both magazines. */
export function rearm({ armament, def }: Entity): void {
  if (!armament) return;
  for (const station of armament.stations) station.rounds = station.weapon?.rounds ?? 0;
  armament.chaff = def.chaffCount;
  armament.flares = def.flareCount;
  weigh(armament);
}

/** Leaves a share of its rounds on every station. */
export function deplete({ armament }: Entity, share: number): void {
  if (!armament) return;
  for (const station of armament.stations) station.rounds = Math.round(share * station.rounds);
  weigh(armament);
}

/** Mass and drag fall as stores leave a station, but not as a gun empties. */
export function weigh(armament: Armament): void {
  armament.massKg = armament.dragCd = 0;
  for (const { weapon, rounds } of armament.stations) {
    if (!weapon) continue;
    const share = isStore(weapon) ? rounds / weapon.rounds : 1;
    armament.massKg += share * weapon.massKg;
    armament.dragCd += share * weapon.dragFactor;
  }
}

/** Whether `release` lets it go. */
export function isStore(weapon: WeaponDef | null): boolean {
  return weapon?.type === 'missile' || weapon?.type === 'rocket' || weapon?.type === 'bomb';
}

function load(
  world: World,
  self: Entity,
  hardpoint: HardpointDef,
  number: number,
  id: string | null,
): WeaponDef | null {
  if (id === null) return null;
  const { catalog } = world.stage;
  const weapon = catalog.weapon(id);
  if (weapon && hardpoint.allowed.includes(weapon.id)) return weapon;
  const why = weapon ? `it takes ${hardpoint.allowed.join(', ')}, not ${id}` : catalog.unknown('weapon', id);
  log(world, self, 'warn', `station ${number} is left empty: ${why}`);
  return null;
}

// The game wastes a bad shot in silence. Here it is said.

export interface Waste {
  readonly mistake: Mistake;
  /** A clause for the pilot's author, with the particulars. */
  readonly reason: string;
  /** The control that asked for it, if that was not `release`. */
  readonly control?: 'trigger' | 'countermeasures';
}

export function reportWaste(world: World, self: Entity, waste: Waste): void {
  emit(world, 'wasted', { entity: self.id, ...waste });
  log(world, self, 'warn', waste.reason);
}

/** Says why a request came to nothing, once for each entity and reason, since a script asks 60 times a second. */
export function refuse(world: World, self: Entity, armament: Armament, waste: Waste): void {
  if (armament.refusals.has(waste.reason)) return;
  armament.refusals.add(waste.reason);
  reportWaste(world, self, waste);
}

const BOMB_BLAST_M = 50;

/** A store worth running from, and worth shooting down. */
export function isBomb({ type, blastRadiusM }: WeaponDef): boolean {
  return type === 'bomb' || (type === 'missile' && blastRadiusM >= BOMB_BLAST_M);
}
