import { editInFlight, Scripts } from '../script';
import {
  type Controller,
  type Controls,
  type Entity,
  living,
  log,
  NEUTRAL,
  NONE,
  runCommand,
  setController,
  type World,
} from '../sim';
import { qualifiedLine } from './setup';
import type { Change } from './spec';

/** A person's recorded stick. The controller that it displaced waits, and goes on when it is handed back. */
class Stick implements Controller {
  readonly label = 'flown by hand';

  constructor(
    readonly controls: Controls,
    readonly displaced: Controller | null,
    readonly wasPlayerOwned: boolean,
  ) {}

  control({ annotations }: Entity): Controls {
    annotations.shapes = annotations.headingErrors = annotations.plots = NONE;
    return this.controls;
  }

  copy(): Stick {
    return new Stick(this.controls, this.displaced?.copy() ?? null, this.wasPlayerOwned);
  }
}

function moveStick(world: World, self: Entity, controls: Partial<Controls> | null): void {
  const held = self.controller instanceof Stick ? self.controller : null;
  const { displaced, wasPlayerOwned } = held ?? {
    displaced: self.controller,
    wasPlayerOwned: self.playerOwned,
  };
  if (controls) setController(world, self, new Stick({ ...NEUTRAL, ...controls }, displaced, wasPlayerOwned));
  else Object.assign(self, { controller: displaced, controls: NEUTRAL });
  self.playerOwned = controls !== null || wasPlayerOwned;
}

/** Carries out an input, just before its tick. */
export function applyChange(world: World, change: Change): void {
  const scripts = Scripts.of(world);
  switch (change.kind) {
    case 'param':
      return scripts.tuning.set(change.name, change.value);
    case 'edit':
      return editInFlight(world, change, change.text);
    case 'command': {
      const { ok, text } = runCommand(world, change.line);
      return log(world, null, ok ? 'print' : 'warn', `> ${change.line}\n${text}`);
    }
    case 'stick': {
      const self = living(world, change.entity);
      return self ? moveStick(world, self, change.controls) : undefined;
    }
    case 'controller': {
      const self = living(world, change.entity);
      const problem = self && setController(world, self, qualifiedLine(scripts.library, change.line));
      if (problem) log(world, self, 'warn', `${self.name} keeps its controller. ${problem}`);
    }
  }
}
