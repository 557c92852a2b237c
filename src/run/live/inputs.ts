import { editInFlight, nameOfMode, type ScriptFile, Scripts } from '../../script';
import {
  type Controller,
  type Controls,
  emit,
  type Entity,
  living,
  log,
  NEUTRAL,
  NONE,
  runCommand,
  setController,
  type World,
} from '../../sim';
import type { Change } from '../spec';
import { qualifiedLine } from '../starts/setup';

const BY_HAND = 'flown by hand';

/** What a pilot shows of its decisions. It lasts until the pilot changes it. */
type Decisions = Pick<Entity['annotations'], 'weights' | 'mode'>;

const HAND_DECISIONS: Decisions = { weights: NONE, mode: { name: BY_HAND, submode: '', reason: '' } };

function decisionsOf({ annotations: { weights, mode } }: Entity): Decisions {
  return { weights, mode };
}

function namesOf({ weights, mode }: Decisions): Record<'task' | 'mode', string> {
  return { task: weights.find(({ active }) => active)?.name ?? '', mode: nameOfMode(mode) };
}

/** Ends or resumes the task and the mode when the controls change hands. A new script announces its own. */
function announce(
  world: World,
  self: Entity,
  before: Decisions,
  reason: string,
  { endsOnly = false } = {},
): void {
  const [from, to] = [namesOf(before), namesOf(decisionsOf(self))];
  for (const what of ['task', 'mode'] as const) {
    if (from[what] === to[what] || (endsOnly && to[what])) continue;
    emit(world, 'switch', { entity: self.id, what, from: from[what], to: to[what], reason, source: null });
  }
}

/** A person's recorded stick. The controller that it displaced waits, and goes on when it is handed back. */
class Stick implements Controller {
  readonly label = BY_HAND;

  constructor(
    readonly controls: Controls,
    readonly displaced: Controller | null,
    readonly wasPlayerOwned: boolean,
    /** Those of the displaced controller. */
    readonly decisions: Decisions,
  ) {}

  control({ annotations }: Entity): Controls {
    annotations.shapes = annotations.headingErrors = annotations.plots = NONE;
    return this.controls;
  }

  copy(): Stick {
    return new Stick(this.controls, this.displaced?.copy() ?? null, this.wasPlayerOwned, this.decisions);
  }
}

function moveStick(world: World, self: Entity, controls: Partial<Controls> | null): void {
  const held = self.controller instanceof Stick ? self.controller : null;
  const before = decisionsOf(self);
  const { displaced, wasPlayerOwned, decisions } = held ?? {
    displaced: self.controller,
    wasPlayerOwned: self.playerOwned,
    decisions: before,
  };
  if (controls)
    setController(world, self, new Stick({ ...NEUTRAL, ...controls }, displaced, wasPlayerOwned, decisions));
  else Object.assign(self, { controller: displaced, controls: NEUTRAL });
  self.playerOwned = controls !== null || wasPlayerOwned;
  Object.assign(self.annotations, controls ? HAND_DECISIONS : decisions);
  announce(world, self, before, controls ? 'a person took the controls' : 'it was handed back');
}

/** A script that waits behind a stick takes the edit too, or it would come back in its old version. */
function edit(world: World, file: ScriptFile, text: string): void {
  const held = world.entities.flatMap((self) =>
    self.controller instanceof Stick ? [{ self, stick: self.controller }] : [],
  );
  for (const { self, stick } of held) {
    self.controller = stick.displaced;
    Object.assign(self.annotations, stick.decisions);
  }
  editInFlight(world, file, text);
  for (const { self, stick } of held) {
    self.controller = new Stick(stick.controls, self.controller, stick.wasPlayerOwned, decisionsOf(self));
    Object.assign(self.annotations, HAND_DECISIONS);
  }
}

function handOver(world: World, self: Entity, line: string): void {
  const [before, decisions] = [self.controller, decisionsOf(self)];
  const problem = setController(
    world,
    self,
    qualifiedLine(Scripts.of(world).library, line, world.stage.mission),
  );
  if (problem) log(world, self, 'warn', `${self.name} keeps its controller. ${problem}`);
  else if (before instanceof Stick) self.playerOwned = before.wasPlayerOwned;
  announce(world, self, decisions, `${line} took the controls`, { endsOnly: true });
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
