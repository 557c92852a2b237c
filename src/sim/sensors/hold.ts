// A crowd has millions of pairs and few histories, so the pairs with one history share one `Hold`.
import type { SensorDef, SensorType } from '../../pack';
import type { Hold, Positions, Track, TrackState } from '../world/sensor-state';
import { radiates, SENSOR_TYPES } from './lobe';
import { type CoarseLobe, coarseLobesOf, searchBit, trackBit, UNSURE } from './scan';
import type { Sight } from './sight';
import type { Survey } from './survey';
import { LOST, nextTrack, rankOf } from './track';

/** No set of lobes leaves a coasting track as it was. */
const NEVER_STEADY = UNSURE - 1;

/** Every subset of the types, by its bits, so that contacts share the lists. */
const TYPE_LISTS = Array.from({ length: 16 }, (_, bits) =>
  Object.freeze(SENSOR_TYPES.filter((_, place) => bits & (1 << place))),
);

class SharedHold implements Hold {
  readonly state: TrackState = 'lost';
  readonly rank: number;
  readonly firstSeenTick: number;
  readonly sensorTypes: readonly SensorType[];
  readonly lastSeen: Positions | null;
  readonly steadyLobes: number = 0;

  /** @param seen When the target was last in view, should it be so no longer. */
  constructor(
    sensors: readonly SensorDef[],
    readonly tracks: readonly Track[],
    seen: Positions | null,
    readonly clearAt: Positions | null,
  ) {
    let isCoasting = false;
    let firstSeenTick = -1;
    let typeBits = 0;
    for (let slot = 0; slot < tracks.length; slot++) {
      const track = tracks[slot];
      if (track.state === 'lost') continue;
      if (rankOf(track.state) > rankOf(this.state)) this.state = track.state;
      if (typeBits === 0 || track.firstSeenTick < firstSeenTick) firstSeenTick = track.firstSeenTick;
      typeBits |= 1 << SENSOR_TYPES.indexOf(sensors[slot].type);
      isCoasting ||= track.state === 'coasting';
      this.steadyLobes |= searchBit(slot) | (track.state === 'locked' ? trackBit(slot) : 0);
    }
    this.firstSeenTick = firstSeenTick;
    this.sensorTypes = TYPE_LISTS[typeBits];
    if (isCoasting) this.steadyLobes = NEVER_STEADY;
    this.rank = rankOf(this.state);
    this.lastSeen = this.state === 'coasting' ? seen : null;
  }

  /** It never changes, so `copyData` shares it. */
  copy(): this {
    return this;
  }
}

/** What follows from a list of sensors alone. */
export interface SensorSuite {
  /** Where each of their histories begins. Other sensors coast for other times, and so share none of them. */
  readonly unheld: Hold;
  readonly lobes: readonly CoarseLobe[] | null;
  /** Whether a target can tell that it is held. */
  readonly radiates: boolean;
}

const suites = new WeakMap<readonly SensorDef[], SensorSuite>();

export function suiteOf(sensors: readonly SensorDef[]): SensorSuite {
  let suite = suites.get(sensors);
  if (!suite) {
    const unheld = new SharedHold(sensors, Array<Track>(sensors.length).fill(LOST), null, null);
    suites.set(
      sensors,
      (suite = { unheld, lobes: coarseLobesOf(sensors), radiates: sensors.some(radiates) }),
    );
  }
  return suite;
}

/** The holds that one tick's checks have made, by the one that each came from and by what changed in it. */
export type Successors = Map<Hold, Hold[]>;

/** Places among a hold's successors. Those of a change of track follow, four to a sensor. */
const [FOUND_CLEAR, FOUND_BLOCKED, FIRST_TRACK] = [0, 1, 2];

function successorsOf(hold: Hold, survey: Survey): Hold[] {
  let known = (survey.successors ??= new Map()).get(hold);
  if (!known) survey.successors.set(hold, (known = []));
  return known;
}

/** Tries every sensor on one target, `elapsedS` after the check of `checkedAt`. A hold that is unchanged is the same one. */
export function look(
  sensors: readonly SensorDef[],
  sight: Sight,
  hold: Hold,
  elapsedS: number,
  checkedAt: Positions | null,
  survey: Survey,
): Hold {
  for (let slot = 0; slot < sensors.length; slot++) {
    const track = nextTrack(hold.tracks[slot], sensors[slot], slot, sight, elapsedS);
    if (track === hold.tracks[slot]) continue;
    hold = successorsOf(hold, survey)[FIRST_TRACK + 4 * slot + rankOf(track.state)] ??= new SharedHold(
      sensors,
      hold.tracks.with(slot, track),
      hold.lastSeen ?? checkedAt,
      hold.clearAt,
    );
  }
  const clearAt = sight.slackM >= 0 ? survey.positions : null;
  if (!sight.hasWalked || hold.state === 'lost' || clearAt === hold.clearAt) return hold;
  return (successorsOf(hold, survey)[clearAt ? FOUND_CLEAR : FOUND_BLOCKED] ??= new SharedHold(
    sensors,
    hold.tracks,
    hold.lastSeen,
    clearAt,
  ));
}
