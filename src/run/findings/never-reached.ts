// An aircraft that keeps asking for an altitude, a speed, a heading or a waypoint, and gets no nearer. A script asks for
// something when the difference between that and its own value finds its way to the control that would change it.
import type { Operand, Operation } from '../../lua';
import {
  altitudeOf,
  attitudeOf,
  degrees,
  distance,
  length,
  pow,
  radians,
  tan,
  TICKS_PER_SECOND,
  wrapAngle,
} from '../../math';
import { distanceText, type Entity, type SourceLine } from '../../sim';
import { type Evidence, isSame } from './evidence';
import { climbOf, type Craft, isCrippled, isFlying, type Sighting, type Watcher } from './watcher';

type Quantity = 'altitude' | 'speed' | 'heading' | 'waypoint';

interface Demand {
  /** In metres, metres a second or radians. For a waypoint, the sum of its coordinates, which tells it from the next. */
  readonly wanted: number;
  /** What is wanted, less what it has. For a waypoint, the distance. */
  readonly error: number;
  readonly source: SourceLine | null;
  /** Of a waypoint: how near the script has to come. */
  readonly captureM?: number;
}

/** For each quantity, the unbroken run of probes in which one demand went unmet. */
type Memory = Partial<Record<Quantity, (Demand & { readonly tick: number })[]>>;

/** An error less than `met` is met, and a demand that moves less than `same` is the same one. */
const TOLERANCES: Record<Quantity, { met: number; same: number }> = {
  altitude: { met: 100, same: 1 },
  speed: { met: 25, same: 0.5 },
  heading: { met: radians(10), same: radians(5) },
  waypoint: { met: 0, same: 1 },
};
/** It is reported once it has asked for this long, if at the rate of that time it needs more than `HOPELESS_S`. */
const PATIENCE_S = 32;
const HOPELESS_S = 900;
/** A demand that is not made on every tick may go unseen for two probes running. */
const UNSEEN_S = 10;
/** A fighter in a hard turn gives up speed and height on purpose. */
const STEADY_G = 2;
/** So does one that climbs this fast under full power give up speed. */
const CLIMBING_MPS = 5;

const ROUNDING = 1e-6;

/** Whether the result of `start` decides a control. It is followed through arithmetic, the library, and clamps that keep its sign. */
function reaches(operations: readonly Operation[], start: Operation, control: number): boolean {
  const derived = new Set<Operand | undefined>([start.output]);
  const isDerived = (operand: Operand): boolean => derived.has(operand);
  const clampOf = (inputs: readonly Operand[]): Operand | undefined => {
    const value = inputs.find(isDerived) as number;
    return inputs.find((bound) => !isDerived(bound) && value / (bound as number) > 1);
  };
  for (let place = operations.indexOf(start) + 1; place < operations.length; place++) {
    const { kind, name, inputs, output } = operations[place];
    if (!inputs.some(isDerived)) continue;
    if (kind === 'order') {
      const [bound, next] = [clampOf(inputs), operations[place + 1]];
      if (bound && (next?.kind === 'copy' ? next.output : next?.inputs[0]) === bound) derived.add(bound);
    } else if (name === 'math.max' || name === 'math.min') {
      if (output && output === clampOf(inputs)) derived.add(output);
    } else if (typeof output === 'number' && output !== 0) derived.add(output);
  }
  // The controls are held to their travel.
  return [...derived].some(
    (value) => Math.abs(Math.max(-1, Math.min(value as number, 1)) - control) < ROUNDING,
  );
}

/** The subtractions between one of the aircraft's own values and another number, with that number. */
function differences(evidence: Evidence, isOwn: (operand: Operand) => boolean): [Operation, number][] {
  const { operations } = evidence;
  // A change since the last look, over the time between, is a rate.
  const rated = new Set(
    operations.flatMap(({ name, inputs }) => (name === '/' && (inputs[1] as number) < 1 ? [inputs[0]] : [])),
  );
  return operations.flatMap((operation) => {
    const { name, inputs, output } = operation;
    if (rated.has(output!)) return [];
    const other = name === '-' && inputs.some(isOwn) ? inputs.find((each) => !isOwn(each)) : null;
    return typeof other === 'number' ? [[operation, other] as [Operation, number]] : [];
  });
}

function demandsOn(evidence: Evidence, asked: [Operation, number][], own: number, control: number): Demand[] {
  return asked
    .filter(([operation]) => reaches(evidence.operations, operation, control))
    .map(([operation, wanted]) => ({
      wanted,
      error: wanted - own,
      source: evidence.lineOf(operation, wanted),
    }));
}

function altitudeDemands(evidence: Evidence, self: Craft): Demand[] {
  const altitudeM = altitudeOf(self.position);
  const holds = evidence.operations
    .filter(({ name }) => name === 'guidance.elevator_for_altitude_hold')
    .map((operation): [Operation, number] => [operation, operation.inputs[3] as number]);
  const asked = [...holds, ...differences(evidence, (each) => isSame(each, altitudeM))];
  const aloft = asked.filter(
    ([, wanted]) => wanted > self.motion.groundElevationM + TOLERANCES.altitude.same,
  );
  return demandsOn(evidence, aloft, altitudeM, self.controls.elevator);
}

function speedDemands(evidence: Evidence, self: Craft): Demand[] {
  const speedMps = length(self.velocity);
  const { throttle } = self.controls;
  if (throttle === 1 && climbOf(self) > CLIMBING_MPS) return [];
  // Full throttle is no answer to a demand to slow down, so that one is a margin over the stall.
  const asked = differences(evidence, (each) => isSame(each, speedMps)).filter(
    ([, wanted]) => wanted > speedMps || throttle < 1,
  );
  return demandsOn(evidence, asked, speedMps, throttle).filter(({ wanted }) => wanted > TOLERANCES.speed.met);
}

/** The calls of `heading_error` that steer, each with the point that it was given. An orbit adds an angle to its error. */
function steering(
  { operations }: Evidence,
  { annotations, controls }: Entity,
): [Operation, Entity['position']][] {
  const isOffset = (error: Operand | undefined) => (each: Operation) =>
    (each.name === '+' || each.name === '-') && each.inputs.includes(error!);
  return operations
    .filter(({ name }) => name === 'guidance.heading_error')
    .slice(0, annotations.headingErrors.length)
    .map((operation, place): [Operation, Entity['position']] => [
      operation,
      annotations.headingErrors[place].target,
    ])
    .filter(
      ([each]) => !operations.some(isOffset(each.output)) && reaches(operations, each, controls.aileron),
    );
}

const TURNING_BANK = radians(10);

function headingDemands(evidence: Evidence, self: Craft): Demand[] {
  const { heading, bank } = attitudeOf(self.orientation, self.position);
  const demand = (operation: Operation, error: number): Demand => ({
    wanted: wrapAngle(heading + error),
    error: Math.abs(error),
    source: evidence.lineOf(operation),
  });
  const byHand = [1, radians(1)].flatMap((unit) => {
    const isOwn = (each: Operand): boolean =>
      typeof each === 'number' &&
      !Number.isInteger(each) &&
      Math.abs(wrapAngle(each * unit - heading)) < 1e-4;
    return differences(evidence, isOwn)
      .filter(([operation]) => reaches(evidence.operations, operation, self.controls.aileron))
      .map(([operation, wanted]) => demand(operation, wrapAngle(wanted * unit - heading)));
  });
  const steered = steering(evidence, self).map(([each]) => demand(each, each.output as number));
  // One that banks toward the error is turning, though round a pole its heading never changes.
  return [...byHand, ...steered].map((each) =>
    bank * Math.sign(wrapAngle(each.wanted - heading)) > TURNING_BANK ? { ...each, error: 0 } : each,
  );
}

/** A distance over the ground, or in a slant, is within this share of the straight one. */
const SLANT_SHARE = 0.25;
/** Further off than this many radii of its turn, it is on its way and not circling. */
const CIRCLING_RADII = 3;
const GRAVITY_MPS2 = 9.81;

function turnRadiusM(self: Craft): number {
  const { bank } = attitudeOf(self.orientation, self.position);
  return pow(length(self.velocity), 2) / (GRAVITY_MPS2 * Math.abs(tan(bank)));
}

/** A point that it steers for, off to one side, with a test of the distance that is not met. */
function waypointDemands(evidence: Evidence, self: Craft): Demand[] {
  return steering(evidence, self).flatMap(([steer, point]) => {
    const rangeM = distance(self.position, point);
    if (Math.abs(steer.output as number) < TOLERANCES.heading.met) return [];
    if (rangeM > CIRCLING_RADII * turnRadiusM(self)) return [];
    return evidence.operations.flatMap((test) => {
      if (test.kind !== 'order') return [];
      const [bound, measured] = (test.inputs as number[]).toSorted((a, b) => a - b);
      // A script may compare the squares.
      const power = [1, 2].find((each) => Math.abs(pow(measured, 1 / each) / rangeM - 1) < SLANT_SHARE);
      if (!power || !Number.isInteger(bound) || bound <= 1 || Number.isInteger(measured)) return [];
      if (isSame(measured, altitudeOf(self.position)) || isSame(measured, length(self.velocity))) return [];
      const wanted = point.x + point.y + point.z;
      return { wanted, error: rangeM, source: evidence.lineOf(test), captureM: pow(bound, 1 / power) };
    });
  });
}

const DEMANDS: Record<Quantity, (evidence: Evidence, self: Craft) => Demand[]> = {
  altitude: altitudeDemands,
  speed: speedDemands,
  heading: headingDemands,
  waypoint: waypointDemands,
};

function describe(
  quantity: Quantity,
  demand: Demand,
  self: Craft,
  lastedS: number,
): Omit<Sighting, 'source'> {
  const { wanted, error } = demand;
  const asked = `It has asked for ${lastedS} s for`;
  switch (quantity) {
    case 'altitude':
      return {
        text: `${asked} ${Math.round(wanted)} m of altitude, and stays at ${Math.round(wanted - error)} m.`,
        cause:
          'That is above its ceiling at this power, or its elevator is too weak for the error or cancelled by another term.',
        cure: 'Ask for what it can fly, add power, or raise the gain. `guidance.elevator_for_altitude_hold` takes a `max_aoa`.',
      };
    case 'speed':
      return {
        text: `${asked} ${Math.round(wanted)} m/s, and stays at ${Math.round(wanted - error)} m/s.`,
        ...(self.controls.throttle === 1
          ? {
              cause: 'It is at full throttle already.',
              cure: 'Ask for less, light the afterburner, or carry less.',
            }
          : {
              cause: 'The throttle that the error gives is just enough for the speed that it has.',
              cure: 'Raise the gain, or add a term that grows for as long as the error lasts.',
            }),
      };
    case 'heading':
      return {
        text: `${asked} a heading of ${Math.round(degrees(wanted) + 360) % 360}°, and stays ${Math.round(degrees(error))}° off it.`,
        cause: 'The aileron answers the error with the wrong sign, too weakly, or against another term.',
        cure: 'Give the error, in radians and positive to the right, to `guidance.turn_aileron`.',
      };
    case 'waypoint':
      return {
        text: `It has circled a waypoint for ${lastedS} s, ${distanceText(error)} away, and has to come within ${distanceText(demand.captureM!)}.`,
        cause: `The point is inside its turn, whose radius is ${distanceText(turnRadiusM(self))}.`,
        cure: 'Count a waypoint as reached within that radius, or fly slower and bank more.',
      };
  }
}

function follow(memory: Memory, quantity: Quantity, demands: Demand[], tick: number): boolean {
  const { met, same } = TOLERANCES[quantity];
  // Beside a demand that is met, the others are margins to a floor or a ceiling.
  const [demand] = demands.toSorted((a, b) => Math.abs(a.error) - Math.abs(b.error));
  const [first] = memory[quantity] ?? [];
  if (!demand && first && tick - memory[quantity]!.at(-1)!.tick < UNSEEN_S * TICKS_PER_SECOND) return false;
  if (!demand || Math.abs(demand.error) < met) {
    delete memory[quantity];
    return false;
  }
  const moved = first && demand.wanted - first.wanted;
  const goesOn =
    first &&
    Math.abs(quantity === 'heading' ? wrapAngle(moved) : moved) < same &&
    demand.error * first.error > 0;
  const run = (memory[quantity] = [...(goesOn ? memory[quantity]! : []), { ...demand, tick }]);
  const then = run.findLast((each) => tick - each.tick >= PATIENCE_S * TICKS_PER_SECOND);
  if (!then) return false;
  memory[quantity] = run.slice(run.indexOf(then));
  const gained = Math.abs(then.error) - Math.abs(demand.error);
  return (gained * TICKS_PER_SECOND) / (tick - then.tick) < Math.abs(demand.error) / HOPELESS_S;
}

export const neverReached: Watcher<{ runs: Memory; reported: Quantity[] }> = {
  kind: 'never-reached',
  most: Object.keys(DEMANDS).length,
  remember: () => ({ runs: {}, reported: [] }),
  examine({ runs, reported }, self, evidence, { tick }) {
    for (const quantity of Object.keys(DEMANDS) as Quantity[]) {
      if (reported.includes(quantity)) continue;
      const counts =
        isFlying(self) && !isCrippled(self) && (quantity === 'waypoint' || self.motion.loadFactor < STEADY_G);
      if (!counts) delete runs[quantity];
      if (!counts || !follow(runs, quantity, DEMANDS[quantity](evidence, self), tick)) continue;
      reported.push(quantity);
      const [first, last] = [runs[quantity]![0], runs[quantity]!.at(-1)!];
      const lastedS = Math.round((tick - first.tick) / TICKS_PER_SECOND);
      return { ...describe(quantity, last, self as Craft, lastedS), tick: first.tick, source: last.source };
    }
    return null;
  },
};
