// Turns what the hands do into controls that an aircraft can be flown with.
import { radians } from '../../../math/units';
import type { EntityFrame } from '../../../run';
import type { Controls } from '../../../sim';
import type { Action, Hands } from './devices';

/** A pad's sticks rest up to this far off centre. */
const DEAD_ZONE = 0.08;
/** The share of the response that is cubic, for fine aim near the centre. */
const EXPO = 0.6;
/** A key moves the stick out at this many full throws a second, and it springs back at the second rate. */
const KEY_RATE = 2.2;
const SPRING_RATE = 5;
const THROTTLE_RATE = 0.6;
/** The lever goes this far past military power. The afterburner lights in the far half of that. */
const DETENT = 0.2;
/** Elevator a second for each g of error, at `TRIM_SPEED_MPS`: slow enough to be stable at a low frame rate. */
const TRIM_RATE = 0.1;
const TRIM_SPEED_MPS = 200;
const MOST_TRIM = 0.5;
const STEEPEST_TRIMMED_BANK_DEG = 65;
/** Controls are rounded to this many steps, so that a steady hand records nothing. */
const STEPS = 500;

type Aircraft = Pick<EntityFrame, 'value' | 'facet'>;

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

export function shaped(deflection: number): number {
  const size = clamp((Math.abs(deflection) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
  return size === 0 ? 0 : Math.sign(deflection) * ((1 - EXPO) * size + EXPO * size ** 3);
}

function rounded(value: number): number {
  return Math.round(clamp(value, -1, 1) * STEPS) / STEPS || 0;
}

/** The levers and switches, which stay where they are put. It starts as the last pilot left them. */
export class Cockpit {
  trimAid = true;
  private readonly keyed = { pitch: 0, roll: 0, yaw: 0 };
  private lever: number;
  private trim: number;
  private gearDown: boolean;
  private station: number | null = null;
  private held: ReadonlySet<Action> = new Set();

  constructor(aircraft: Aircraft) {
    this.lever = aircraft.value('afterburner') > 0 ? 1 + DETENT : aircraft.value('throttle') || 0;
    this.gearDown = aircraft.value('gear') > 0.5;
    const g = aircraft.value('g');
    this.trim = g > 0.5 ? clamp(aircraft.value('elevator') / g, -0.2, 0.2) : 0;
  }

  controls({ keys, sticks, held }: Hands, aircraft: Aircraft, elapsedS: number): Partial<Controls> {
    const [pitch, roll, yaw] = (['pitch', 'roll', 'yaw'] as const).map((axis) => {
      const reach =
        elapsedS * (keys[axis] * this.keyed[axis] < 0 || keys[axis] === 0 ? SPRING_RATE : KEY_RATE);
      this.keyed[axis] += clamp(keys[axis] - this.keyed[axis], -reach, reach);
      return shaped(this.keyed[axis]) + shaped(sticks[axis]);
    });
    this.lever = clamp(
      this.lever + (keys.throttle + shaped(sticks.throttle)) * THROTTLE_RATE * elapsedS,
      0,
      1 + DETENT,
    );

    const pressed = (action: Action) => held.has(action) && !this.held.has(action);
    if (pressed('gear')) this.gearDown = !this.gearDown;
    if (pressed('trim')) this.trimAid = !this.trimAid;
    if (pressed('station')) this.selectNextStation(aircraft);
    this.held = held;
    if (this.trimAid && pitch === 0) this.retrim(aircraft, elapsedS);

    return {
      elevator: rounded(pitch + this.trim),
      aileron: rounded(roll),
      rudder: rounded(yaw),
      throttle: rounded(this.lever),
      afterburner: this.lever > 1 + DETENT / 2,
      speedbrake: Number(held.has('brakes')),
      wheelBrake: Number(held.has('brakes')),
      gearDown: this.gearDown,
      trigger: held.has('gun'),
      release: held.has('release'),
      countermeasures: held.has('countermeasures'),
      weaponStation: this.station,
    };
  }

  /** Trims for the load that keeps the climb angle as it is, so the aircraft goes where it was left pointing. */
  private retrim(aircraft: Aircraft, elapsedS: number): void {
    const bankDeg = Math.abs(aircraft.value('bank'));
    if (bankDeg > STEEPEST_TRIMMED_BANK_DEG || aircraft.value('height') < 10 || aircraft.value('stalled'))
      return;
    const wantedG =
      Math.cos(radians(aircraft.value('pitch') - aircraft.value('alpha'))) / Math.cos(radians(bankDeg));
    // The elevator bites with the square of the speed.
    const rate = TRIM_RATE * Math.min((TRIM_SPEED_MPS / aircraft.value('airspeed')) ** 2, 3);
    const change = (wantedG - aircraft.value('g')) * rate * elapsedS;
    this.trim = clamp(this.trim + (change || 0), -MOST_TRIM, MOST_TRIM);
  }

  /** The gun has a trigger of its own, so only stations with stores left are stepped through. */
  private selectNextStation(aircraft: Aircraft): void {
    const { stations = [], selected = 0 } = aircraft.facet('stores') ?? {};
    const loaded = stations.flatMap(({ type, rounds }, station) =>
      rounds > 0 && type !== 'gun' ? [station] : [],
    );
    this.station = loaded.find((station) => station > selected) ?? loaded[0] ?? null;
  }
}
