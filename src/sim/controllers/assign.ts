// From an `ai:` line to a controller at work. A line names a script or a `Builtin`, and the built-in controllers are
// made of the pieces in `laws`, which steer by the same `guidance` that scripts call.
import { noseOf, scale } from '../../math';
import { didYouMean, type EntityDef, type MissionObjectDef } from '../../pack';
import { findDeck } from '../flight/deck';
import { createMotion, flightModelFor } from '../flight/kinds';
import { createSensing } from '../sensors/sensing';
import { createArmament } from '../weapons/armament';
import { annotationsAfter } from '../world/annotations';
import { type Controller, NEUTRAL } from '../world/controller';
import type { Entity } from '../world/entity';
import type { World } from '../world/world';
import { AAA, SAM } from './air-defence';
import { BALLISTIC } from './ballistic';
import { BadLine, type Builtin, LineArguments } from './builtin';
import { FORMATION } from './formation';
import { DYNAMIC_LOITER, LOITER } from './loiter';
import { BREAK, HIGH_YO_YO, IMMELMANN, LOW_YO_YO, SPLIT_S } from './manoeuvres';
import { ESCORT, PATROL_ATTACK } from './patrols';
import { EVADE, GUNS, LAG, LEAD, PURSUIT } from './pursuit';
import { SWARM, SWARM_FOLLOW } from './swarm';
import { WAYPOINT } from './waypoint';
import { WINGMAN } from './wingman';

export type LineResult = { readonly controller: Controller } | { readonly problem: string };

/** The script that a line names, as `lua patrol` and `builtin:fighter` do; null for any other line. */
export function scriptOfLine(line: string): string | null {
  const [name, script] = line.trim().split(/\s+/);
  return name === 'lua' ? (script ?? null) : name.startsWith('builtin:') ? name : null;
}

/** The controller that an `ai:` line asks for, or why there is none. Surplus words are ignored. */
export function controllerFromLine(line: string, self: Entity, world: World): LineResult {
  const script = scriptOfLine(line);
  if (script !== null) {
    const controller = world.scripts.attach(script, self, world);
    return controller ? { controller } : { problem: `no script is named "${script}"` };
  }

  const [name, ...rest] = line.trim().split(/\s+/);
  const builtin = BUILTIN_CONTROLLERS.find((each) => each.name === name);
  if (!builtin) return { problem: whyUnknown(name, world) };
  try {
    return {
      controller: builtin.create(new LineArguments([name, ...rest].join(' '), rest, world), self, world),
    };
  } catch (error) {
    if (error instanceof BadLine) return { problem: `${error.message}. Usage: ${name} ${builtin.usage}` };
    throw error;
  }
}

function whyUnknown(name: string, { stage }: World): string {
  if (name === '') return 'the line is empty';
  if (name === 'lua') return "the script's name is missing. Usage: lua name";
  if (stage.catalog.script(name)) return `"${name}" is a script: write "lua ${name}"`;
  const names = ['lua', ...BUILTIN_CONTROLLERS.map((each) => each.name)];
  return `no built-in controller is named "${name}".${didYouMean(name, names)}`;
}

/** In the order in which lists show them. */
export const BUILTIN_CONTROLLERS: readonly Builtin[] = [
  LOITER,
  DYNAMIC_LOITER,
  WAYPOINT,
  FORMATION,
  SWARM,
  SWARM_FOLLOW,
  PURSUIT,
  LEAD,
  LAG,
  GUNS,
  EVADE,
  BREAK,
  IMMELMANN,
  SPLIT_S,
  HIGH_YO_YO,
  LOW_YO_YO,
  PATROL_ATTACK,
  ESCORT,
  WINGMAN,
  BALLISTIC,
  SAM,
  AAA,
];

/** What an entity starts with once something controls it. */
export type InitialFit = Pick<MissionObjectDef, 'speedMps' | 'loadout' | 'crew'>;

export const DEFAULT_FIT: InitialFit = { speedMps: 120, loadout: [], crew: null };

function equip(world: World, self: Entity, fit: InitialFit): void {
  self.sensing = createSensing(self.def, world.stage);
  self.armament = createArmament(self, world, fit);
  const { rules } = world.stage;
  const model = flightModelFor(self.def, world.stage);
  if (!model) return;
  self.velocity = scale(noseOf(self.orientation), fit.speedMps);
  self.motion = createMotion(model, world.stage);
  findDeck(self, world);
  self.motion.gauge(self, world);
  if (fit.speedMps === 0 && (self.motion.onGround || rules.everythingFlies)) {
    self.motion.gear = 1;
    self.controls = { ...NEUTRAL, gearDown: true };
  }
}

/** The `ai:` line of a type's own script, if it has one. */
export function defaultLine(def: EntityDef): string | null {
  return def.aiScript ? `lua ${def.aiScript}` : null;
}

/**
 * Hands an entity to a controller, or to that of an `ai:` line, at its spawn or in mid-flight. Its first
 * controller brings it to life with `fit`, by default that of its mission object. If the line cannot be
 * used, this gives the reason and leaves the entity as it was.
 */
export function setController(
  world: World,
  self: Entity,
  pilot: Controller | string,
  fit?: InitialFit,
): string | null {
  if (self.projectile) return 'a projectile takes no controller';
  const { motion, sensing, armament, velocity, controls } = self;
  const annotations = { ...self.annotations };
  // A script's top level runs as it is attached, and may ask about its aircraft or show something.
  if (!sensing)
    equip(world, self, fit ?? world.stage.mission.objects.find(({ id }) => id === self.name) ?? DEFAULT_FIT);
  if (typeof pilot === 'string') Object.assign(self.annotations, annotationsAfter(annotations));
  const result = typeof pilot === 'string' ? controllerFromLine(pilot, self, world) : { controller: pilot };
  if ('problem' in result) {
    Object.assign(self, { motion, sensing, armament, velocity, controls });
    Object.assign(self.annotations, annotations);
    return result.problem;
  }
  if (result.controller.failedToLoad && world.stage.rules.failedScriptHangs)
    Object.assign(self, { motion, sensing, armament, velocity, controls });
  self.controller = result.controller;
  self.sheltered = false;
  return null;
}
