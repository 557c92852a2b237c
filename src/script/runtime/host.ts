// What a controller and the bindings share while a script runs. A `ScriptStatus` lasts from tick to tick beside the Lua
// state, and a `Host` hands it to each call, with the world. faults.ts deals with errors, and timers.ts with callbacks.
import type { Call as LuaCall, Chunk, LuaState } from '../../lua';
import type { ModuleLookup, Script } from '../../pack';
import type { Entity, Mode, SourceLine, World } from '../../sim';
import { chunkName } from './chunks';
import type { Tuning } from './tuning';

/** API functions that are easy to misuse. The two holds are the altitude hold without `max_aoa`, and without `pitch_rate`. */
export type Trap =
  | 'bank_to_turn_aileron'
  | 'coordinated_rudder'
  | 'pitch_error_from_alt'
  | 'altitude_hold'
  | 'undamped_hold'
  | 'get_entity'
  | 'nearby_entities';

/** `idle` is a script whose `ai_main` is over, and whose timers go on; `stopped` is one that never runs again. */
export type Phase = 'function' | 'coroutine' | 'idle' | 'stopped';

/** Where one entity's script stands. It is plain data: Lua values are named by the handles that hold them. */
export interface ScriptStatus {
  readonly script: Script;
  /** The script and all that it has required, by chunk name. */
  readonly chunks: Map<string, Script>;
  /** When its top level ran. */
  readonly loadedTick: number;
  phase: Phase;
  /** The coroutine of `ai_main`. */
  coroutine: number;
  /** The sum of its ticks. */
  elapsedS: number;
  timers: { readonly dueS: number; readonly callback: number }[];
  triggers: { readonly predicate: number; readonly callback: number }[];
  /** How many functions the timers and triggers hold. */
  held: number;
  /** How many more craft it may spawn just now. */
  spawnsLeft: number;
  /** The mode that its top level set. */
  firstMode: string;
  /** The calls that can explain an accident. */
  readonly traps: Partial<Record<Trap, { readonly source: SourceLine | null; lastTick: number }>>;
  /** Notes that are logged only once. */
  readonly said: Set<string>;
  /** The game logs one run-time error a second. */
  quietUntilTick: number;
}

/** In flight, a script may spawn this many craft at once, and earns one more on each tick. */
export const MAX_SPAWNS = 500;

export type ScriptState = LuaState<Host>;

export function initialStatus(script: Script, loadedTick: number): ScriptStatus {
  return {
    script,
    chunks: new Map([[chunkName(script), script]]),
    loadedTick,
    phase: 'function',
    coroutine: 0,
    elapsedS: 0,
    timers: [],
    triggers: [],
    held: 0,
    spawnsLeft: MAX_SPAWNS,
    firstMode: '',
    traps: {},
    said: new Set(),
    quietUntilTick: 0,
  };
}

/** What the scripts of one run share. */
export interface SharedByScripts {
  readonly tuning: Tuning;
  /** True in a replay of the first release, which knew no surcharges, weak tables or check of encodings. */
  readonly isVersion1: boolean;
  /** Whether a file may be edited in flight, for which each script keeps a copy of its state as it was loaded. */
  readonly mayBeEdited: boolean;
  /** While a script is starting others, the states that have been made, for it to pay for. */
  started: ScriptState[] | null;
  module(name: string, from: Script, strict: boolean): ModuleLookup;
  /** Comes before a file's top level runs. */
  willRun(script: Script, chunk: Chunk): void;
}

/** All that a binding can reach. It is made anew for each tick, so no Lua state holds on to a world. */
export interface Host {
  readonly self: Entity;
  readonly world: World;
  readonly scripts: SharedByScripts;
  readonly status: ScriptStatus;
  /** True while the top level runs. */
  readonly loading: boolean;
}

export type Call = LuaCall<Host>;

/** As "mode/submode", or "" for none. */
export function nameOfMode(mode: Mode | null): string {
  return [mode?.name, mode?.submode].filter(Boolean).join('/');
}
