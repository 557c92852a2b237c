// Facets are the parts of a frame that are stored on change. A value that nothing recorded reads as null.
import type {
  Board,
  ContactState,
  Fault,
  HeadingError,
  Marker,
  Mode,
  Shape,
  SourceLine,
  StackFrame,
  TaskWeight,
} from '../../sim';
import {
  count,
  direction,
  double,
  flag,
  list,
  optional,
  position,
  record,
  single,
  text,
  type ValueOf,
  word,
} from './codec';

const source = optional(record<SourceLine>({ pack: text, path: text, line: count }));
const stack = list(record<StackFrame>({ pack: text, path: text, line: count, name: text }));

/** Half-angles are in radians. The reach is against a signature of 1, at the run's difficulty. */
const lobe = record({ azimuth: single, elevation: single, minRangeM: single, reachM: single });

export const ENTITY_FACETS = {
  /** The controller, as an `ai:` line names it, and its script's file. */
  controller: optional(record({ label: text, script: source })),
  sensors: list(
    record({
      name: text,
      type: word<'visual' | 'ir' | 'radar' | 'laser'>(),
      omnidirectional: flag,
      search: lobe,
      track: optional(lobe),
    }),
  ),
  /** `position` and `velocity` are as of `lastSeenTick`. */
  contacts: list(
    record({
      id: count,
      state: word<ContactState>(),
      position,
      velocity: direction,
      lastSeenTick: count,
      reacted: flag,
    }),
  ),
  stores: optional(
    record({
      selected: count,
      chaff: count,
      flares: count,
      /** An empty station has the weapon and type "". */
      stations: list(record({ weapon: text, type: text, rounds: count, rangeM: single })),
    }),
  ),
  /** Where each of `EntityInfo.turrets` points, in radians in its mount's axes. */
  turrets: list(record({ azimuth: single, elevation: single })),
  /** `shields` are by quadrant (front, right, rear, left) and `doors` by bay; they and the next two are 0..1. */
  ship: optional(
    record({
      shields: list(single),
      doors: list(single),
      reserve: single,
      warp: single,
      dying: flag,
      parked: flag,
      partner: optional(count),
    }),
  ),
  /** A guided missile's head. `state` is null once it has lost its target. */
  seeker: optional(
    record({ target: optional(count), state: optional(word<ContactState>()), lobe: optional(lobe) }),
  ),
  shapes: list(
    record<Shape>({ kind: word(), at: position, to: optional(position), text, colour: optional(count) }),
  ),
  headingErrors: list(
    record<HeadingError>({ from: position, target: position, heading: single, error: single }),
  ),
  plots: list(record({ name: text, value: double })),
  weights: list(
    record<TaskWeight>({
      name: text,
      weight: double,
      active: flag,
      parts: list(record({ name: text, value: single })),
      source,
    }),
  ),
  mode: optional(record<Mode>({ name: text, submode: text, reason: text })),
  boards: list(record<Board>({ title: text, rows: list(list(text)) })),
  markers: list(
    record<Marker>({
      name: text,
      at: position,
      heightM: single,
      rider: optional(count),
      text,
      faction: count,
      flag,
      radiusM: single,
    }),
  ),
  faults: list(record<Fault>({ message: text, source, stack, firstTick: count, count, fatal: flag })),
};

export const WORLD_FACETS = {
  /** `hour` is solar time at the anchor; the wind blows from `windHeadingDeg`. */
  weather: record({
    preset: text,
    hour: single,
    cloud: single,
    fog: single,
    windHeadingDeg: single,
    windMps: single,
  }),
  /** By faction, from 0. `hostileTo` lists factions. */
  sides: list(record({ alert: text, score: single, hostileTo: list(count) })),
  music: text,
  decoys: list(record({ type: word<'chaff' | 'flare'>(), position, ageTicks: count })),
  intruders: list(record({ zone: text, entity: count, stage: text, dwellS: single, inside: flag })),
  towers: list(
    record({
      airport: text,
      hold: flag,
      occupant: optional(count),
      departures: list(count),
      arrivals: list(count),
      clearances: list(record({ entity: count, clearance: text })),
    }),
  ),
};

export type EntityFacets = { [Name in keyof typeof ENTITY_FACETS]: ValueOf<(typeof ENTITY_FACETS)[Name]> };
export type WorldFacets = { [Name in keyof typeof WORLD_FACETS]: ValueOf<(typeof WORLD_FACETS)[Name]> };
