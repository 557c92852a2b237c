import { scriptOf } from '../../script';
import type { Entity, Mistake, SourceLine, WorldEvent } from '../../sim';
import type { Diagnosis, Watcher } from './watcher';

const ADVICE: Readonly<Record<Mistake, Diagnosis>> = {
  unguided: {
    cause:
      'Nothing checks a shot. A missile takes a target only within 15 km and 15° of the nose, and its seeker or a lock must hold that target too.',
    cure: 'Release only inside those limits, and for a radar missile only when the contact\'s `state` is "locked".',
  },
  empty: {
    cause: 'The selection never moves by itself, and the game tells a script nothing of its stores.',
    cure: 'Count the shots, and set `weapon_station` to the next loaded station.',
  },
  unfit: {
    cause: 'The fire fields are requests, which the game refuses in silence.',
    cure: "Check the type's hardpoints. `trigger` fires a gun, and `release` the store on `weapon_station`, counted from 0.",
  },
  held: {
    cause: '`release` acts when it turns true, so holding it is one shot.',
    cure: 'Set it true for one tick, and false again before the next shot.',
  },
  'too-soon': { cause: 'One timer serves all the stations.', cure: 'Leave half a second between releases.' },
  forbidden: {
    cause: 'Under the order `hold_fire`, fire control refuses every shot.',
    cure: 'Give the wingman another order.',
  },
  fratricide: {
    cause:
      'Stores that leave in quick succession fly side by side, and an armed one bursts on whatever is near.',
    cure: 'Leave more time between shots, or raise the `min_range_nm` at which the weapon arms.',
  },
  'no-decoys': {
    cause:
      'Each press of `countermeasures` drops one chaff and one flare, and a type has none unless its file says so.',
    cure: 'Ask `sortie.decoys()` what is left, or raise `chaff_count` and `flare_count`.',
  },
};

/** Why the station that fired is not the one that was asked for, if it is not. */
function clampOf({ controls: { weaponStation: asked, release }, armament }: Entity): Diagnosis | null {
  const last = armament!.stations.length - 1;
  if (!release || asked === null || asked <= last || last < 0) return null;
  return {
    cause: `It asked for station ${asked}, but its type has only 0 to ${last}, and the game then takes the last.`,
    cure: "Count the type's `[[hardpoints]]` from 0, and ask only for those.",
  };
}

/** A store that bursts on another left long ago, from a line that is no longer known. */
function lineThatFired(
  { controller }: Entity,
  { mistake, control }: WorldEvent<'wasted'>,
): SourceLine | null {
  return mistake === 'fratricide' ? null : (scriptOf(controller)?.whereSet(control ?? 'release') ?? null);
}

/** A shot that left from the wrong station is no waste to fire control, which says nothing of it. */
export const clampedStation: Watcher = {
  kind: 'clamped-station',
  hear(_, self, event) {
    const clamp = event.kind === 'launch' ? clampOf(self) : null;
    if (!clamp) return null;
    const { stations, pilot } = self.armament!;
    const source = scriptOf(self.controller)?.whereSet('weapon_station');
    return {
      text: `It fired the ${stations[pilot.selected].weapon?.name} on station ${pilot.selected} by mistake.`,
      ...clamp,
      source,
    };
  },
};

export const wastedShot: Watcher<{ reasons: string[] }> = {
  kind: 'wasted-shot',
  most: 4,
  remember: () => ({ reasons: [] }),
  hear({ reasons }, self, event) {
    if (event.kind !== 'wasted' || reasons.includes(event.reason)) return null;
    reasons.push(event.reason);
    return {
      text: `A shot came to nothing: ${event.reason}.`,
      ...(clampOf(self) ?? ADVICE[event.mistake]),
      source: lineThatFired(self, event),
    };
  },
};
