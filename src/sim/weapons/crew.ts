import type { MissionObjectDef, SeatDef, SeatOverride } from '../../pack';
import type { Gunner, Seat, Station, Turret } from '../world/combat-state';
import type { Entity } from '../world/entity';
import { log, type World } from '../world/world';
import { missionSeed, rollSkill } from './aiming';
import { isStore } from './armament';

const GUNNER_BOTS = ['', 'gunner', 'builtin:gunner'];

/** Seats the pilot and the gunners. No other seat ever fires. */
export function manSeats(
  world: World,
  self: Entity,
  stations: readonly Station[],
  turrets: readonly Turret[],
  orders: MissionObjectDef['crew'],
): { pilot: Seat; gunners: Gunner[] } {
  const { crew, hardpoints } = self.def;
  const overrides = orders?.seats ?? [];
  for (const override of overrides)
    if (!(crew.length > 0 ? crew.some((seat, number) => names(override, seat, number)) : override.seat === 0))
      log(world, self, 'warn', `${self.def.id} has no seat ${override.role ?? override.seat}`);

  const overrideOf = (number: number): SeatOverride | undefined =>
    overrides.findLast((override) => names(override, crew[number], number));

  function seatAt(number: number): Seat {
    const def: SeatDef | undefined = crew[number];
    const owned = [...stations.keys()].filter(
      (at) =>
        !def || def.stations.includes(hardpoints[at].slot) || stations[at].turret?.def.id === def.turret,
    );
    const range = overrideOf(number)?.skill ?? orders?.skill;
    const { mission, salt } = world.stage;
    return {
      number,
      stations: owned,
      skill: range ? rollSkill(range, missionSeed(mission.name), self.index, number, salt) : null,
      selected:
        owned.find((at) => isStore(stations[at].weapon)) ??
        owned.find((at) => stations[at].weapon?.type === 'gun') ??
        owned[0] ??
        0,
      heldTicks: 0,
      pressSpent: false,
      gunReadyTick: 0,
      releaseReadyTick: 0,
    };
  }

  const pilot = seatAt(
    Math.max(
      0,
      crew.findIndex((seat) => seat.capabilities.includes('fly')),
    ),
  );
  const gunners = crew.flatMap((def, number): Gunner[] => {
    const turret = turrets.find((each) => each.def.id === def.turret);
    const override = overrideOf(number);
    const empty = override?.empty ?? (def.empty && !override?.bot);
    if (!turret || empty || number === pilot.number) return [];
    const bot = override?.bot ?? def.bot;
    if (!GUNNER_BOTS.includes(bot)) {
      log(
        world,
        self,
        'warn',
        `the ${def.role} seat stays idle: only "gunner" can work a turret, not "${bot}"`,
      );
      return [];
    }
    const seat = seatAt(number);
    return [{ ...seat, skill: seat.skill ?? def.skill, turret, engagedTicks: 0 }];
  });
  return { pilot, gunners };
}

function names(override: SeatOverride, seat: SeatDef | undefined, number: number): boolean {
  return override.seat === number || override.role === seat?.role;
}
