import type { Call as LuaCall } from '../lua';
import type { Script } from '../pack';
import type { Entity, SourceLine, World } from '../sim';
import type { ScriptFile } from './chunks';
import type { Scripts } from './scripts';

/** API functions that are easy to misuse. The two holds are the altitude hold without `max_aoa`, and without `pitch_rate`. */
export type Trap =
  | 'bank_to_turn_aileron'
  | 'coordinated_rudder'
  | 'pitch_error_from_alt'
  | 'altitude_hold'
  | 'undamped_hold'
  | 'get_entity'
  | 'nearby_entities';

export interface TrapUse {
  readonly source: SourceLine | null;
  lastTick: number;
}

/** What the bridge remembers about one entity's script. Lua values are named by the handles that hold them. */
export interface ScriptMemory {
  readonly script: Script;
  /** The script and all that it has required, by chunk name. */
  readonly chunks: Map<string, ScriptFile>;
  /** The sum of its ticks. */
  elapsedS: number;
  timers: { readonly dueS: number; readonly callback: number }[];
  triggers: { readonly predicate: number; readonly callback: number }[];
  /** How many functions the timers and triggers hold. */
  held: number;
  /** The calls that can explain an accident. */
  readonly traps: Partial<Record<Trap, TrapUse>>;
  /** Notes that are logged only once. */
  readonly said: Set<string>;
}

/** All that a binding can reach. It is made anew for each tick, so no Lua state holds on to a world. */
export interface Host {
  readonly self: Entity;
  readonly world: World;
  readonly scripts: Scripts;
  readonly memory: ScriptMemory;
  /** True while the top level runs. */
  readonly loading: boolean;
}

export type Call = LuaCall<Host>;
