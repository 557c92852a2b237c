import { editInFlight, type ScriptFile, Scripts } from '../../script';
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
} from '../../sim';
import { qualifiedLine } from '../setup';
import type { Change } from '../spec';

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

/** A script that waits behind a stick takes the edit too, or it would come back in its old version. */
function edit(world: World, file: ScriptFile, text: string): void {
  const held = world.entities.flatMap((self) =>
    self.controller instanceof Stick ? [{ self, stick: self.controller }] : [],
  );
  for (const { self, stick } of held) self.controller = stick.displaced;
  editInFlight(world, file, text);
  for (const { self, stick } of held)
    self.controller = new Stick(stick.controls, self.controller, stick.wasPlayerOwned);
}

function handOver(world: World, self: Entity, line: string): void {
  const before = self.controller;
  const problem = setController(
    world,
    self,
    qualifiedLine(Scripts.of(world).library, line, world.stage.mission),
  );
  if (problem) log(world, self, 'warn', `${self.name} keeps its controller. ${problem}`);
  else if (before instanceof Stick) self.playerOwned = before.wasPlayerOwned;
}

/** Carries out an input, just before its tick. */
export function applyChange(world: World, change: Change): void {
  switch (change.kind) {
    case 'param':
      return Scripts.of(world).tuning.set(change.name, change.value);
    case 'edit':
      return edit(world, change, change.text);
    case 'command': {
      // The first release refused an id, and its replays must fly as they did.
      const { ok, text } = runCommand(world, change.line, !Scripts.of(world).isVersion1);
      return log(world, null, ok ? 'print' : 'warn', `> ${change.line}\n${text}`);
    }
    case 'stick': {
      const self = living(world, change.entity);
      return self ? moveStick(world, self, change.controls) : undefined;
    }
    case 'controller': {
      const self = living(world, change.entity);
      return self ? handOver(world, self, change.line) : undefined;
    }
  }
}
