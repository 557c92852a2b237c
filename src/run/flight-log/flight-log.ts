// A flight log is a flight as it was flown, with no means to fly it again: what a Tacview recording holds,
// and what a replay file falls back on.
import {
  attitudeOf,
  between,
  blend,
  degrees,
  fromAttitude,
  fromGeodetic,
  radians,
  scale,
  subtract,
  TICKS_PER_SECOND,
  toGeodetic,
  ZERO,
} from '../../math';
import type { MatchResult, Outcome, WorldEvent } from '../../sim';
import type { Pose, StoredChannel } from '../channels';
import type { EntityInfo, SceneInfo } from '../recording/frame';

/** The channels that a flight log keeps. The order is part of the replay format. */
export const LOGGED_CHANNELS = [
  'hp',
  'height',
  'airspeed',
  'mach',
  'alpha',
  'g',
  'throttle',
  'afterburner',
  'gear',
] as const satisfies readonly StoredChannel[];

export type LoggedChannel = (typeof LOGGED_CHANNELS)[number];

/** A fix is the tick, the place and the attitude (degrees and metres), then the channels, NaN where unknown. */
export const FIX = {
  tick: 0,
  lon: 1,
  lat: 2,
  altitude: 3,
  bank: 4,
  pitch: 5,
  heading: 6,
  channels: 7,
} as const;
export const FIX_WIDTH = FIX.channels + LOGGED_CHANNELS.length;

export interface Trail {
  readonly info: EntityInfo;
  /** Fixes end to end, by rising tick, which may be fractional. There is at least one. */
  readonly fixes: number[];
}

export interface FlightLog {
  readonly scene: SceneInfo;
  /** Solar time at the scene's origin, at tick 0. */
  readonly hour: number;
  readonly weather: string;
  readonly ticks: number;
  readonly outcome: Outcome | null;
  /** An entity is there from its first fix to its death. */
  readonly trails: readonly Trail[];
  /** In tick order. */
  readonly events: readonly WorldEvent[];
}

export type Placing = Pick<Pose, 'position' | 'orientation'>;

export function fixOf(
  tick: number,
  { position, orientation }: Placing,
  channels: readonly number[],
): number[] {
  const { lonDeg, latDeg, altitudeM } = toGeodetic(position);
  const { bank, pitch, heading } = attitudeOf(orientation, position);
  return [
    tick,
    lonDeg,
    latDeg,
    altitudeM,
    degrees(bank),
    degrees(pitch),
    (degrees(heading) + 360) % 360,
    ...channels,
  ];
}

/** The placing of the fix that starts at `at`. */
export function placingAt(fixes: readonly number[], at: number): Placing {
  const position = fromGeodetic({
    lonDeg: fixes[at + FIX.lon],
    latDeg: fixes[at + FIX.lat],
    altitudeM: fixes[at + FIX.altitude],
  });
  const attitude = {
    bank: radians(fixes[at + FIX.bank]),
    pitch: radians(fixes[at + FIX.pitch]),
    heading: radians(fixes[at + FIX.heading]),
  };
  return { position, orientation: fromAttitude(attitude, position) };
}

/** The pose a fraction of the way between two placings that are `ticks` apart. */
export function poseBetween(from: Placing, to: Placing, ticks: number, fraction: number): Pose {
  return {
    position: between(from.position, to.position, fraction),
    orientation: blend(from.orientation, to.orientation, fraction),
    velocity: ticks > 0 ? scale(subtract(to.position, from.position), TICKS_PER_SECOND / ticks) : ZERO,
  };
}

/** The referee's result, if the flight ended with one. */
export function matchIn(events: readonly WorldEvent[]): MatchResult | null {
  return events.findLast((event) => event.kind === 'outcome')?.match ?? null;
}
