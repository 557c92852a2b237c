// Flying into the ground, and its commonest cause: a height that is measured from sea level.
import type { Operand, Operation } from '../../lua';
import { altitudeOf, TICKS_PER_SECOND } from '../../math';
import type { Entity, SourceLine, World } from '../../sim';
import { type Evidence, isSame } from './evidence';
import { ENDLESS_ROLL, WEAK_HOLD } from './handling';
import {
  blame,
  climbOf,
  type Diagnosis,
  gaugesOf,
  isCrippled,
  isFlying,
  isUpsideDown,
  type Watcher,
} from './watcher';

/** A fixed altitude that a script tests its own against, or flies to. */
interface Limit {
  readonly altitudeM: number;
  readonly source: SourceLine | null;
}

interface Limits {
  /** The least that the latest probe with any showed. */
  lowest: Limit | null;
  /** Once a script has reckoned with the ground's elevation, its fixed altitudes are taken to be meant. */
  knowsGround: boolean;
}

/** Smaller numbers are margins and flags. */
const LEAST_LIMIT_M = 10;
const FOOT_M = 0.3048;

/** Whether it is a number that somebody typed, in metres or feet, and not one that was measured. */
function isTyped(operand: Operand | undefined): operand is number {
  if (typeof operand !== 'number' || operand < LEAST_LIMIT_M) return false;
  return Number.isInteger(operand) || Math.abs(operand / FOOT_M - Math.round(operand / FOOT_M)) < 1e-9;
}

function isClamp({ name }: Operation): boolean {
  return name === 'math.max' || name === 'math.min';
}

function limitsIn(evidence: Evidence, self: Entity): Limit[] {
  const { operations } = evidence;
  const altitudeM = altitudeOf(self.position);
  // Its altitude, and its altitude some seconds ahead.
  const altitudes = new Set<Operand | undefined>();
  const products = new Set<Operand | undefined>();
  const limits: Limit[] = [];
  const add = (operation: Operation, operand: Operand): void => {
    if (isTyped(operand) && !altitudes.has(operand))
      limits.push({ altitudeM: operand, source: evidence.lineOf(operation, operand) });
  };
  const addTarget = (operation: Operation, target: Operand): void => {
    const clamp = operations.find((each) => isClamp(each) && each.output === target);
    for (const bound of clamp?.inputs ?? [target]) add(clamp ?? operation, bound);
  };
  for (const operation of operations) {
    const { kind, name, inputs, output } = operation;
    const [left, right] = inputs;
    if (isSame(output, altitudeM) && (name === 'guidance.altitude' || kind === 'field'))
      altitudes.add(output);
    else if (name === '*') products.add(output);
    else if (name === 'guidance.elevator_for_altitude_hold') addTarget(operation, inputs[3]);
    else if (kind === 'order' && inputs.some((each) => altitudes.has(each)))
      add(operation, altitudes.has(left) ? right : left);
    else if (name === '-' && altitudes.has(right)) addTarget(operation, left);
    else if ((name === '+' || name === '-') && altitudes.has(left) && products.has(right))
      altitudes.add(output);
    else if (name === '-' && altitudes.has(left) && isTyped(right)) {
      // `altitude - FLOOR < 50`, but not `altitude - 50`, a little lower.
      const isMargin = (each: Operand): boolean => Number.isInteger(each) && (each as number) <= right;
      const tests = ({ kind, inputs }: Operation): boolean =>
        kind === 'order' && inputs.includes(output!) && inputs.some(isMargin);
      if (operations.some(tests)) add(operation, right);
    }
  }
  return limits;
}

function noteLimits(memory: Limits, self: Entity, evidence: Evidence): void {
  if (!isFlying(self) || memory.knowsGround) return;
  const ground = evidence.operations.find(({ name }) => name === 'guidance.ground_elevation')?.output;
  memory.knowsGround = evidence.operations.some(
    (each) => (each.kind === 'arithmetic' || each.kind === 'order') && each.inputs.includes(ground!),
  );
  const [lowest] = limitsIn(evidence, self).sort((a, b) => a.altitudeM - b.altitudeM);
  memory.lowest = memory.knowsGround ? null : (lowest ?? memory.lowest);
}

const ABOVE_GROUND = 'Add `guidance.ground_elevation()` to it, with room to outclimb the slope.';

export const seaLevelLimit: Watcher<Limits> = {
  kind: 'sea-level-limit',
  remember: () => ({ lowest: null, knowsGround: false }),
  examine: (memory, self, evidence) => (noteLimits(memory, self, evidence), null),
  sample({ lowest }, self) {
    if (!lowest || !isFlying(self) || self.motion.groundElevationM <= lowest.altitudeM) return null;
    return {
      text: `Its floor or ceiling of ${Math.round(lowest.altitudeM)} m is under the ground, which is ${Math.ceil(self.motion.groundElevationM)} m high here.`,
      cause: '`guidance.altitude` is measured from sea level.',
      cure: ABOVE_GROUND,
      source: lowest.source,
    };
  },
};

/** The last look before the impact, which itself changes the velocity and the damage. */
interface Approach extends Limits {
  climbMps: number;
  speedMps: number;
  crippled: boolean;
  rolledOverTick: number;
  /** Whether the altitude hold had the elevator, nose up and upright, and was asked to climb. */
  holdFailed: boolean;
}

const LEVEL_MPS = 5;
const ROLL_MEMORY_TICKS = 15 * TICKS_PER_SECOND;
/** A floor less high than this above the ground leaves no room to pull up. */
const RECOVERY_M = 100;
const UPRIGHT_DEG = 60;

function diagnose(approach: Approach, self: Entity, world: World): Diagnosis {
  const fault = self.annotations.faults.find(
    ({ firstTick, count, fatal }) => fatal || firstTick + count >= world.tick - 1,
  );
  if (fault)
    return {
      cause: 'Its script was failing, and with neutral controls an aircraft dives.',
      cure: 'Mend the error first.',
      source: fault.source,
    };
  const { lowest } = approach;
  const { groundElevationM, gear } = self.motion!;
  const kind = self.def.flightModel?.kind;
  if (kind === 'helicopter' || kind === 'multirotor')
    return {
      cause:
        'Its rotors gave too little lift. The throttle is the collective, which starts at 0, and a tilt takes from the lift.',
      cure: 'Give more throttle, and keep it level. The `hover` module does both.',
    };
  if (gear > 0)
    return {
      cause: 'It touched down sinking faster than 6 m/s, or on a slope.',
      cure: 'Flare: slow the descent in the last 15 m.',
    };
  const rolledOver = world.tick - approach.rolledOverTick < ROLL_MEMORY_TICKS;
  const endlessRoll = rolledOver && blame(self, world, 'bank_to_turn_aileron', ENDLESS_ROLL);
  if (endlessRoll) return endlessRoll;
  // Over the sea, a low floor would be as low however it was measured.
  if (lowest && lowest.altitudeM - groundElevationM < Math.min(RECOVERY_M, lowest.altitudeM / 2))
    return {
      cause: `Its floor of ${Math.round(lowest.altitudeM)} m is measured from sea level, and the ground rose to meet it.`,
      cure: ABOVE_GROUND,
      source: lowest.source,
    };
  if (rolledOver)
    return {
      cause: 'It rolled over too near the ground, and pulling while inverted dives.',
      cure: 'Level the wings before pulling, and start the recovery higher.',
    };
  if (approach.climbMps > -LEVEL_MPS)
    return {
      cause: 'The ground rose faster than it climbed.',
      cure: 'Keep a height above `guidance.ground_elevation()`, with room to outclimb the slope.',
    };
  return (
    (approach.holdFailed && blame(self, world, 'altitude_hold', WEAK_HOLD)) || {
      cause: 'It descended, and did not pull up in time. With the stick centred an aircraft dives.',
      cure: 'Watch `guidance.altitude(state.pos) - guidance.ground_elevation()`, and start the pull-up seconds ahead.',
    }
  );
}

export const terrain: Watcher<Approach> = {
  kind: 'terrain',
  remember: () => ({
    ...seaLevelLimit.remember!(),
    climbMps: 0,
    speedMps: 0,
    crippled: false,
    rolledOverTick: -Infinity,
    holdFailed: false,
  }),
  examine(memory, self, evidence) {
    noteLimits(memory, self, evidence);
    const { altitude, bank, pitch } = gaugesOf(self);
    memory.holdFailed = evidence.operations.some(
      ({ name, inputs, output }) =>
        name === 'guidance.elevator_for_altitude_hold' &&
        isSame(output, self.controls.elevator) &&
        (inputs[3] as number) > altitude + RECOVERY_M &&
        bank < UPRIGHT_DEG &&
        pitch > 0,
    );
    return null;
  },
  sample(memory, self, world) {
    if (!self.motion) return null;
    memory.climbMps = climbOf(self);
    memory.speedMps = self.motion.airspeedMps;
    memory.crippled = isCrippled(self);
    if (isUpsideDown(self)) memory.rolledOverTick = world.tick;
    return null;
  },
  hear(memory, self, event, world) {
    if (event.kind !== 'hit' || event.cause !== 'terrain' || memory.crippled) return null;
    // A ballistic missile is meant to.
    if (!self.def.flightModel || self.def.flightModel.kind === 'ballistic') return null;
    const path = memory.climbMps < 0 ? `sinking ${Math.round(-memory.climbMps)} m/s` : 'not descending';
    return {
      text: `It hit the ground at ${Math.round(memory.speedMps)} m/s, ${path}, with ${gaugesOf(self).bank}° of bank, ${gaugesOf(self).altitude} m above sea level.`,
      ...diagnose(memory, self, world),
    };
  },
};
