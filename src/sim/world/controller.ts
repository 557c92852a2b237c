import type { WorldVector } from '../../math';
import { copyData } from './copy';
import type { Entity } from './entity';
import type { World } from './world';

/** What a pilot asks of a craft on one tick. Only the rule `unclampedControls` lets a value leave its range. */
export interface Controls {
  /** -1..1, positive raises the nose. */
  readonly elevator: number;
  /** -1..1, positive rolls right. */
  readonly aileron: number;
  /** -1..1, positive yaws right. */
  readonly rudder: number;
  /** 0..1, as are the next three. */
  readonly throttle: number;
  readonly speedbrake: number;
  readonly flaps: number;
  readonly wheelBrake: number;
  readonly afterburner: boolean;
  readonly gearDown: boolean;
  readonly trigger: boolean;
  readonly release: boolean;
  /** Null keeps the selection. */
  readonly weaponStation: number | null;
  /** Drops one chaff and one flare on each false-to-true edge. */
  readonly countermeasures: boolean;
  readonly jamming: boolean;
  /** -1..1 toward the right wing and the canopy. Only spacecraft have these thrusters. */
  readonly sideThrust: number;
  readonly verticalThrust: number;
  /** A wingman's order: fire control refuses every shot. */
  readonly weaponsHold: boolean;
  /** A launcher names its own target and direction, in place of designation and the nose. */
  readonly launcher: { readonly targetId: number; readonly direction: WorldVector } | null;
}

/** Stick centred, idle throttle, gear up. */
export const NEUTRAL: Controls = {
  elevator: 0,
  aileron: 0,
  rudder: 0,
  throttle: 0,
  speedbrake: 0,
  flaps: 0,
  wheelBrake: 0,
  afterburner: false,
  gearDown: false,
  trigger: false,
  release: false,
  weaponStation: null,
  countermeasures: false,
  jamming: false,
  sideThrust: 0,
  verticalThrust: 0,
  weaponsHold: false,
  launcher: null,
};

/**
 * Whatever flies: a script, a built-in behaviour, a person's recorded stick. It keeps entity ids, never
 * entities or the world, so that its copy works in a copy of the world.
 */
export interface Controller {
  /** As an `ai:` line would name it. */
  readonly label: string;
  /** True for a script whose top level failed. */
  readonly failedToLoad?: boolean;
  /** Called once a tick, before anything moves. */
  control(self: Entity, world: World): Controls;
  /** An independent controller that goes on exactly as this one would. */
  copy(): Controller;
}

/** A controller made of plain data, which it may change, and a law that keeps nothing else. */
export function controllerOf<Memory>(
  label: string,
  memory: Memory,
  law: (memory: Memory, self: Entity, world: World) => Controls,
): Controller {
  return {
    label,
    control: (self, world) => law(memory, self, world),
    copy: () => controllerOf(label, copyData(memory), law),
  };
}
