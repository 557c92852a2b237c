import type { Origin } from './errors';
import { FieldOrigins } from './field-origins';
import { collect, measure, MEMORY_LIMIT_BYTES } from './memory';
import { EVENTS } from './metamethods';
import type { LuaState } from './state';
import { RESERVE, RESERVE_PER_INSTRUCTION, Surcharge } from './surcharges';
import { Table } from './table';
import { Thread } from './thread';

/** Copying, comparing or scanning this many bytes costs one instruction. */
const BYTES_PER_INSTRUCTION = 64;

/**
 * Memory is measured by walking the state, after this many instructions. No instruction takes much more than 100
 * bytes, so a script cannot get far past its limit unseen.
 */
const MEASURE_EVERY = 250_000;
/** Walking a table or a function takes as long as this many plain values. */
const OBJECT_EFFORT = 3;

/** Keeps `fuel` a small integer, which engines hold unboxed. */
const MAX_CHARGE = 0x10000000;

/** Stops a script that is over a limit. It is a JavaScript exception, so `pcall` never sees it. */
export class Overrun extends Error {
  constructor(
    readonly kind: 'budget' | 'memory',
    message: string,
  ) {
    super(message);
  }
}

export interface Observer {
  /** Comes before each instruction. */
  step(L: Thread): void;
  /** Comes as an error is raised or a limit is passed, before anything is unwound. */
  fault(L: Thread): void;
}

/** What the threads of one state share: globals, the random generator, and the meters of work and memory. */
export class GlobalState {
  // fengari reads these four.
  id_counter = 1;
  readonly tmname = EVENTS;
  /** Metatables by type. Only strings have one. */
  mt: (Table | null)[] = Array(9).fill(null);
  readonly mainthread: Thread = new Thread(this);

  running = this.mainthread;
  globals = new Table();
  /** What the host holds, by handle. */
  held = new Table();
  nextHandle = 1;
  random = new Int32Array(8);
  /** What `collectgarbage` has been told, so that it can answer as Lua does. */
  collector: Readonly<Record<string, number>> = {};

  /** The context of the host's call in progress. */
  host: unknown = undefined;
  /** Of the latest error. */
  errorOrigin: Origin | undefined = undefined;
  /** Raised since the budget was set. It only chooses the tier: see `roomFor`. */
  errorCount = 0;
  /** As the first release did: weak entries stay, and nothing is surcharged. Its replays are flown so. */
  isVersion1 = false;
  /** Whether a weak table has been seen, without which a collection has nothing to do. */
  hasWeakTables = false;
  readonly fieldOrigins = new FieldOrigins();
  observer: Observer | undefined = undefined;
  /** True of a copy made for inspection, which must not reach the host. */
  isDetached = false;
  /** The state as `markLoaded` found it. It never changes, so clones share it. */
  loaded: GlobalState | undefined = undefined;

  /** Instructions left until the next `checkpoint`. The dispatch loop counts it down. */
  fuel = 0;
  /** The count of instructions at which the fuel runs out. */
  fuelEnd = 0;
  budget = 0;
  budgetEnd = 0;
  /** What is left for surcharges, in instructions. */
  reserve = RESERVE;
  /** What it was when the budget was set. */
  reserveAtStart = RESERVE;
  nextMeasure = MEASURE_EVERY;
  /** No more than this can be held in strings: what was last measured, and all that were made since. */
  stringBytes = 0;

  constructor(readonly state: LuaState) {}

  /** Instructions run and charged in the state's life. */
  get instructions(): number {
    return this.fuelEnd - this.fuel;
  }

  setBudget(instructions: number): void {
    this.budget = instructions;
    this.errorCount = 0;
    this.budgetEnd = this.instructions + instructions;
    const income = RESERVE_PER_INSTRUCTION * instructions;
    this.reserve = this.reserveAtStart = Math.min(this.reserve + income, Math.max(RESERVE, income));
    this.refuel();
  }

  charge(instructions: number): void {
    this.fuel -= (instructions > MAX_CHARGE ? MAX_CHARGE : instructions) | 0;
    if (this.fuel < 0) this.checkpoint();
  }

  surcharge(instructions: number, cause: string): void {
    this.reserve -= instructions;
    if (this.reserve < 0 && !this.isVersion1)
      throw new Overrun('budget', `ran over its budget, with too much time spent on ${cause}`);
  }

  chargeBytes(count: number): void {
    if (count >= BYTES_PER_INSTRUCTION) this.charge(count / BYTES_PER_INSTRUCTION);
  }

  /** Stops a script that is on its way to a string that could never fit. */
  checkLength(byteCount: number): void {
    if (byteCount > MEMORY_LIMIT_BYTES) throw outOfMemory();
  }

  /** Call before making a string of this length. */
  allocate(byteCount: number): void {
    this.checkLength(byteCount);
    this.chargeBytes(byteCount);
    this.surcharge(Surcharge.newString, 'making strings');
    this.stringBytes += byteCount;
  }

  /** What the dispatch loop calls when the fuel runs out. */
  interrupt(): void {
    this.checkpoint();
    this.observer?.step(this.running);
  }

  /** Holds the script to its limits. It happens at counts that depend on the script alone. */
  checkpoint(): void {
    const { instructions } = this;
    if (instructions > this.budgetEnd) {
      throw new Overrun('budget', `ran over its budget of ${withCommas(this.budget)} instructions`);
    }
    if (instructions > this.nextMeasure) {
      const { bytes, stringBytes, slots, reached } = this.isVersion1 ? measure(this) : collect(this);
      if (bytes > MEMORY_LIMIT_BYTES) throw outOfMemory();
      this.stringBytes = stringBytes;
      // A big state is walked less often, so that walking stays a small part of its time.
      const effort = this.isVersion1 ? slots : slots + OBJECT_EFFORT * reached.length;
      this.nextMeasure = instructions + Math.max(MEASURE_EVERY, effort);
    }
    this.refuel();
  }

  refuel(): void {
    const { instructions } = this;
    const room = this.observer ? 0 : Math.min(this.budgetEnd, this.nextMeasure) - instructions;
    this.fuel = Math.max(room, 0) | 0;
    this.fuelEnd = instructions + this.fuel;
  }
}

function outOfMemory(): Overrun {
  return new Overrun('memory', `not enough memory: a script may use ${MEMORY_LIMIT_BYTES >> 20} MB`);
}

function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
