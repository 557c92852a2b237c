// A person in command: from a choice of order and a click to a line of the console's `order`, which is sent as an input.
import {
  addScaled,
  altitudeOf,
  atAltitude,
  dot,
  noseOf,
  subtract,
  TICKS_PER_SECOND,
  unit,
  type WorldVector,
} from '../../../math';
import type { EntityFrame, EntityInfo, Frame } from '../../../run';
import type { AppState } from '../../state';
import { isCraft, ORDER_BOARD } from '../../state/recording';
import { createStore, type Store } from '../../state/store';
import { nameOf } from '../../state/wording';
import type { ViewClick } from '../../view/clicks';

export interface Order {
  /** As the console has it. */
  readonly word: 'attack' | 'defend' | 'escort' | 'go' | 'rearm' | 'carry_on';
  readonly name: string;
  /** Whose entities it can be aimed at. Null if it needs no target. */
  readonly targets: 'enemy' | 'friend' | 'any' | null;
  /** Whether a place will do as well. */
  readonly places?: boolean;
  /** On a standard gamepad: the D-pad, and then the shoulder buttons. */
  readonly button: { readonly index: number; readonly name: string };
}

export const ORDERS: readonly Order[] = [
  { word: 'attack', name: 'Attack', targets: 'enemy', button: { index: 12, name: 'D-pad up' } },
  {
    word: 'defend',
    name: 'Defend',
    targets: 'friend',
    places: true,
    button: { index: 14, name: 'D-pad left' },
  },
  { word: 'escort', name: 'Escort', targets: 'friend', button: { index: 13, name: 'D-pad down' } },
  { word: 'go', name: 'Go there', targets: 'any', places: true, button: { index: 15, name: 'D-pad right' } },
  { word: 'rearm', name: 'Rearm', targets: null, button: { index: 4, name: 'Left bumper' } },
  { word: 'carry_on', name: 'Carry on', targets: null, button: { index: 5, name: 'Right bumper' } },
];

const [ATTACK, DEFEND, ESCORT, GO] = ORDERS;

interface CommanderState {
  /** Whether the orders are on offer. */
  readonly open: boolean;
  /** The order that waits for its target. */
  readonly aiming: Order | null;
  /** Whether the selected entity is to pass orders on to its wing. */
  readonly wing: boolean;
  /** The last order, which applies from no earlier than `tick`. */
  readonly given: { readonly line: string; readonly tick: number; readonly faction: number } | null;
}

export interface Commander extends Store<CommanderState> {
  /** The aircraft that is flown by hand, whose wingmen get the orders, or else the selected entity if it takes them. */
  subject(): EntityFrame | null;
  whyNot(): string | null;
  toggle(): void;
  close(): void;
  setWing(wing: boolean): void;
  /** Gives it, or waits for its target. While flying by hand, the target is what lies nearest the nose. */
  choose(order: Order): void;
  /** The entities that an order can be aimed at. */
  targetsOf(order: Order): EntityFrame[];
  give(order: Order, target: EntityFrame | WorldVector | null): void;
  /** Aims the order that is waiting. A right click needs none: it attacks an enemy, defends a friend or goes to a place. */
  click(click: ViewClick): boolean;
  /** What has been said to the last order, up to the playhead. It is empty again after a while. */
  answers(): string[];
}

/** Where "go there" sends wingmen from an aircraft that is flown by hand: this far along its nose. */
const AHEAD_M = 4000;
/** Calls of the same side that come this soon after an order are taken to answer it. */
const ANSWER_TICKS = 2 * TICKS_PER_SECOND;
const SHOWN_TICKS = 6 * TICKS_PER_SECOND;

export function takesOrders(entity: EntityFrame): boolean {
  return entity.facet('boards')?.some(({ title }) => title === ORDER_BOARD) ?? false;
}

/** The console splits a line at spaces, and takes an index too. */
function wordFor({ name, index }: EntityInfo): string {
  return /^[^\s"'-][^\s"']*$/.test(name) ? name : `${index}`;
}

function isEnemy(frame: Frame, own: EntityFrame, other: EntityFrame): boolean {
  return frame.facet('sides')?.[own.info.faction]?.hostileTo.includes(other.info.faction) ?? false;
}

export function createCommander({ run, runChanges, playback, selection, notices }: AppState): Commander {
  const [store, set] = createStore<CommanderState>(
    { open: false, aiming: null, wing: false, given: null },
    run.scope,
  );
  const byHand = () => run.get().manual !== null;
  const close = () => set({ open: false, aiming: null });
  const warn = (text: string) =>
    notices.notify({ topic: 'order', tone: 'warn', text, until: run.scope.signal });

  function subject(): EntityFrame | null {
    const { frame } = playback;
    const entity = frame?.entity(run.get().manual ?? selection.get().id ?? -1);
    if (!frame || !entity || !run.get().flown) return null;
    const isMate = (other: EntityFrame) => other !== entity && other.info.faction === entity.info.faction;
    return (byHand() ? frame.entities.filter(isMate) : [entity]).some(takesOrders) ? entity : null;
  }

  function whyNot(): string | null {
    if (subject()) return null;
    const obstacle = byHand()
      ? 'Nobody on your side takes orders.'
      : 'Select a bot or a modes pilot to give it an order.';
    return run.whyNoSimulation() ?? obstacle;
  }

  function targetsOf({ targets }: Order): EntityFrame[] {
    const [{ frame }, own] = [playback, subject()];
    if (!frame || !own || !targets) return [];
    const fits = {
      enemy: (other: EntityFrame) => isEnemy(frame, own, other),
      friend: (other: EntityFrame) => !isEnemy(frame, own, other),
      any: () => true,
    }[targets];
    return frame.entities.filter((other) => other !== own && isCraft(other.info) && fits(other));
  }

  function give({ word }: Order, target: EntityFrame | WorldVector | null): void {
    const own = subject();
    if (!own) return;
    const aim = !target
      ? []
      : 'info' in target
        ? [wordFor(target.info)]
        : ['--at', placeFor(own, target), '--world'];
    const whom = byHand() ? ['--mates'] : store.get().wing ? ['--wing'] : [];
    const line = ['order', wordFor(own.info), word, ...aim, ...whom].join(' ');
    notices.dismiss('order');
    set({
      open: false,
      aiming: null,
      given: { line, tick: runChanges.inputTick(), faction: own.info.faction },
    });
    // The worker is a few ticks ahead of a pilot, and an input before those would discard the stick's.
    void runChanges.send({ kind: 'command', line }, byHand() ? Infinity : undefined);
  }

  /** A click finds the ground, and nobody is sent down to that. */
  function placeFor({ position }: EntityFrame, point: WorldVector): string {
    const lifted = !playback.recording?.scene.space && altitudeOf(point) < altitudeOf(position);
    const { x, y, z } = lifted ? atAltitude(point, altitudeOf(position)) : point;
    return [x, y, z].map(Math.round).join();
  }

  function chooseByHand(order: Order, own: EntityFrame): void {
    const nose = noseOf(own.orientation);
    if (order === ESCORT) return give(order, own);
    if (order === GO) return give(order, addScaled(own.position, nose, AHEAD_M));
    const ahead = ({ position }: EntityFrame) => dot(nose, unit(subtract(position, own.position)));
    const [nearest] = targetsOf(order).sort((a, b) => ahead(b) - ahead(a));
    if (nearest) give(order, nearest);
    else warn(`There is nothing to ${order.word}.`);
  }

  function click({ entity, point, secondary }: ViewClick): boolean {
    const { aiming } = store.get();
    if (!subject() || (!aiming && !secondary)) return false;
    const fits = (order: Order) => targetsOf(order).some(({ info }) => info.id === entity?.info.id);
    const order = aiming ?? [ATTACK, DEFEND].find(fits) ?? GO;
    if (fits(order)) give(order, entity);
    else if (order.places) give(order, entity?.position ?? point);
    return true;
  }

  function answers(): string[] {
    const [{ given }, { recording, tick }] = [store.get(), playback];
    if (!given || !recording || tick < given.tick - 1 || tick > given.tick + SHOWN_TICKS) return [];
    const echo = `> ${given.line}\n`;
    return recording.eventsBetween(given.tick, given.tick + ANSWER_TICKS).flatMap((event) => {
      if (event.kind === 'log') return event.text.startsWith(echo) ? event.text.slice(echo.length) : [];
      if (event.kind !== 'radio' || event.tick > tick) return [];
      const own = recording.entities.get(event.entity ?? -1)?.faction === given.faction;
      return own ? `${nameOf(recording, event.entity)}: ${event.text}` : [];
    });
  }

  // An order that is half given is for whoever was selected.
  selection.subscribe(({ id }, before) => {
    if (id === before.id) return;
    set({ aiming: null });
    notices.dismiss('order');
  });

  return {
    ...store,
    subject,
    whyNot,
    toggle() {
      const obstacle = whyNot();
      if (obstacle) warn(obstacle);
      else set(({ open }) => ({ open: !open, aiming: null }));
    },
    close,
    setWing: (wing) => set({ wing }),
    choose(order) {
      const own = subject();
      if (!own) warn(whyNot()!);
      else if (!order.targets) give(order, null);
      else if (byHand()) chooseByHand(order, own);
      else set({ open: true, aiming: order });
    },
    targetsOf,
    give,
    click,
    answers,
  };
}
