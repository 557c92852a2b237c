// Where everything is at the start of a mission, and how each kind of variable reads and changes that.
import {
  add,
  addScaled,
  alongBearing,
  altitudeOf,
  atAltitude,
  bearingOf,
  degrees,
  distance,
  fromAxisAngle,
  horizonAt,
  length,
  radians,
  rotate,
  subtract,
  toMap,
  unit,
  upAt,
  type WorldVector,
} from '../../math';
import { type MissionDef, type MissionObjectDef, pointOf, type VariationKind } from '../../pack';
import type { StartValues } from '../spec';
import { modulo, roundTo, signedAngle, type StartVariable } from './variables';

interface Pose {
  readonly object: MissionObjectDef;
  position: WorldVector;
  /** A direction and not a heading, which would swing round as an object moves near the pole. */
  nose: WorldVector;
  speedMps: number;
  fuel: number;
}

type Group = readonly Pose[];

function poseOf(object: MissionObjectDef): Pose {
  const { position, headingRad, speedMps, fuel } = object;
  return { object, position, nose: alongBearing(headingRad, horizonAt(position)), speedMps, fuel };
}

function airborne(group: Group): Group {
  return group.filter(({ object }) => object.start === 'air');
}

function headingOf({ nose, position }: Pose): number {
  return degrees(bearingOf(nose, horizonAt(position)));
}

/** From one pose to the point at its own altitude below or above another. */
function levelLine(from: Pose, to: Pose): WorldVector {
  return subtract(atAltitude(to.position, altitudeOf(from.position)), from.position);
}

/** Degrees, positive to the right. */
function angleOffNose(seer: Pose, seen: Pose): number {
  return signedAngle(degrees(bearingOf(levelLine(seer, seen), horizonAt(seer.position))) - headingOf(seer));
}

function slide(group: Group, direction: WorldVector, distanceM: number): void {
  for (const pose of group)
    pose.position = atAltitude(addScaled(pose.position, direction, distanceM), altitudeOf(pose.position));
}

function raise(group: Group, heightM: number): void {
  for (const pose of airborne(group))
    pose.position = atAltitude(pose.position, altitudeOf(pose.position) + heightM);
}

/** Turns a group clockwise about a pivot, as one rigid body. */
function turn(group: Group, { position: pivot }: Pose, angleDeg: number): void {
  const rotation = fromAxisAngle(upAt(pivot), -radians(angleDeg));
  for (const pose of group) {
    pose.position = add(pivot, rotate(rotation, subtract(pose.position, pivot)));
    pose.nose = rotate(rotation, pose.nose);
  }
}

/** `shift` changes what `measure` gives by an amount. Between two groups, it is always the second that moves. */
interface Adjuster {
  measure(own: Group, other: Group): number;
  shift(amount: number, own: Group, other: Group): void;
}

type WorldKind = 'wind' | 'wind_from' | 'hour';

const ADJUSTERS: Readonly<Record<Exclude<VariationKind, WorldKind>, Adjuster>> = {
  east: { measure: () => 0, shift: (metres, own) => slide(own, horizonAt(own[0].position).east, metres) },
  north: { measure: () => 0, shift: (metres, own) => slide(own, horizonAt(own[0].position).north, metres) },
  altitude: { measure: ([lead]) => altitudeOf(lead.position), shift: (metres, own) => raise(own, metres) },
  heading: { measure: ([lead]) => headingOf(lead), shift: (angle, own) => turn(own, own[0], angle) },
  speed: {
    measure: ([lead]) => lead.speedMps,
    shift: (mps, own) => airborne(own).forEach((pose) => (pose.speedMps = Math.max(0, pose.speedMps + mps))),
  },
  fuel: {
    measure: ([lead]) => lead.fuel,
    shift(share, own) {
      const fuel = own[0].fuel + share;
      for (const pose of own) pose.fuel = fuel;
    },
  },
  range: {
    measure: ([lead], [far]) => length(levelLine(lead, far)),
    shift(metres, [lead], other) {
      const line = levelLine(lead, other[0]);
      // One that is right overhead moves off ahead.
      slide(other, length(line) < 1 ? lead.nose : unit(line), metres);
    },
  },
  bearing: {
    measure: ([lead], [far]) => angleOffNose(lead, far),
    shift: (angle, [lead], other) => turn(other, lead, angle),
  },
  aspect: {
    measure: ([lead], [far]) => angleOffNose(far, lead),
    shift: (angle, _, other) => turn(other, other[0], -angle),
  },
  height: {
    measure: ([lead], [far]) => altitudeOf(lead.position) - altitudeOf(far.position),
    shift: (metres, _, other) => raise(other, -metres),
  },
};

type Measured = Pick<StartVariable, 'kind' | 'subjects' | 'others'>;

function posesOf({ objects }: MissionDef): Map<string, Pose> {
  return new Map(objects.map((object) => [object.id, poseOf(object)]));
}

function groupsOf(poses: Map<string, Pose>, { subjects, others }: Measured): [Group, Group] {
  return [subjects.map((id) => poses.get(id)!), others.map((id) => poses.get(id)!)];
}

/** A variable's value in the mission as written. */
export function measure(mission: MissionDef, variable: Measured): number {
  const { kind } = variable;
  if (kind === 'wind') return mission.wind.speedMps;
  if (kind === 'wind_from') return degrees(mission.wind.headingRad);
  if (kind === 'hour') return mission.time.hour + mission.time.minute / 60;
  return ADJUSTERS[kind].measure(...groupsOf(posesOf(mission), variable));
}

/** The keys of a mission's file that a start changes, with the round values to write there. */
export interface MissionChanges {
  readonly wind: { heading?: number; speed?: number };
  readonly time: { hour?: number; minute?: number };
  /** In the order of the mission's objects. */
  readonly objects: readonly { pos?: readonly number[]; heading?: number; speed?: number; fuel?: number }[];
}

/** As a mission writes a point, in whole metres. */
function coordinatesOf(position: WorldVector, { anchor }: MissionDef): number[] {
  const map = anchor && toMap(anchor, position);
  const point = map ? [map.eastM, map.altitudeM, map.northM] : [position.x, position.y, position.z];
  return point.map((metres) => roundTo(metres, 1));
}

function changesTo(pose: Pose, mission: MissionDef): MissionChanges['objects'][number] {
  const { object, position, speedMps, fuel } = pose;
  const heading = headingOf(pose);
  const turned = Math.abs(signedAngle(heading - degrees(object.headingRad))) >= 0.5;
  return {
    ...(distance(position, object.position) >= 0.5 && { pos: coordinatesOf(position, mission) }),
    ...(turned && { heading: modulo(Math.round(heading), 360) }),
    ...(speedMps !== object.speedMps && { speed: roundTo(speedMps, 0.1) }),
    ...(fuel !== object.fuel && { fuel: roundTo(fuel, 0.01) }),
  };
}

/** The variables act in their order, each on what the earlier ones have left. One with no value changes nothing. */
export function changesOf(
  mission: MissionDef,
  variables: readonly StartVariable[],
  values: StartValues,
): MissionChanges {
  const poses = posesOf(mission);
  const wind: MissionChanges['wind'] = {};
  let time: MissionChanges['time'] = {};
  for (const variable of variables.filter(({ id }) => id in values)) {
    const { kind } = variable;
    const value = values[variable.id];
    if (kind === 'wind') wind.speed = value;
    else if (kind === 'wind_from') wind.heading = modulo(Math.round(value), 360);
    else if (kind === 'hour') {
      const minutes = modulo(Math.round(60 * value), 24 * 60);
      time = { hour: Math.floor(minutes / 60), minute: minutes % 60 };
    } else {
      const groups = groupsOf(poses, variable);
      ADJUSTERS[kind].shift(value - ADJUSTERS[kind].measure(...groups), ...groups);
    }
  }
  return { wind, time, objects: [...poses.values()].map((pose) => changesTo(pose, mission)) };
}

/** The same, to the bit, as reading the file with the changes written into it. */
export function withChanges(mission: MissionDef, { wind, time, objects }: MissionChanges): MissionDef {
  return Object.freeze({
    ...mission,
    time: { ...mission.time, ...time },
    wind: {
      headingRad: wind.heading === undefined ? mission.wind.headingRad : radians(wind.heading),
      speedMps: mission.space ? 0 : (wind.speed ?? mission.wind.speedMps),
    },
    objects: mission.objects.map((object, place) => {
      const { pos, heading, speed = object.speedMps, fuel = object.fuel } = objects[place];
      return Object.freeze({
        ...object,
        position: pos ? pointOf(pos, mission.anchor) : object.position,
        headingRad: heading === undefined ? object.headingRad : radians(heading),
        speedMps: speed,
        fuel,
      });
    }),
  });
}
