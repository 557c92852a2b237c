import type { RuleSetName } from '../pack';
import type { Controls, Rules, Settings } from '../sim';

/** What a person can change in mid-flight. Entities are named by id. */
export type Change =
  /** `name` is as in `RunSpec.params`. */
  | { readonly kind: 'param'; readonly name: string; readonly value: number }
  /** A line of the admin console. */
  | { readonly kind: 'command'; readonly line: string }
  /** Hands an entity to the controller of an `ai:` line. */
  | { readonly kind: 'controller'; readonly entity: number; readonly line: string }
  /** Takes an entity over, and holds these controls until the next such change. Null hands it back. */
  | { readonly kind: 'stick'; readonly entity: number; readonly controls: Partial<Controls> | null }
  /** Replaces a script's text. Scripts that use the file reload, and keep their variables where they can. */
  | { readonly kind: 'edit'; readonly pack: string; readonly path: string; readonly text: string };

/** A change, and the tick before which it applies. */
export type RunInput = Change & { readonly tick: number };

/** By the id of a start variable. One that is absent stays as the mission has it. */
export type StartValues = Readonly<Record<string, number>>;

export const MAX_START = 0xffffffff;

/** With the packs, all that decides a run. */
export interface RunSpec {
  /** A mission's name, as the library lists it. */
  readonly mission: string;
  readonly seed: number;
  /** Which of the mission's starts is flown. 0 is the mission as written. */
  readonly start: number;
  /** A start that has no number, in place of that one. It is never stored: a hunt writes it out as a mission. */
  readonly startValues?: StartValues;
  /** Without Sortie's additions to the Lua API. */
  readonly strict: boolean;
  /** Null leaves it to `ruleSetOf`. A run, a link and a replay hold the set that was chosen. */
  readonly rules: RuleSetName | null;
  /** Single rules that differ from the set, to find out which of them changes a result. It is never stored. */
  readonly ruleChanges?: Partial<Rules>;
  /** The name of a case in the mission's `expect:` list, whose commands are given and whose expectations are judged. */
  readonly case?: string;
  /** Counts what the scripts run, which is slower and changes nothing. Only a run that is never copied counts it all. */
  readonly coverage?: boolean;
  /** The run stops here, unless an outcome comes first. */
  readonly seconds: number;
  readonly settings: Partial<Settings>;
  /** `ai:` lines that replace the controllers of objects, by object id. `side:id` is all that scripts spawn on a side. */
  readonly ai: Readonly<Record<string, string>>;
  /** Values for `sortie.param`: under "name" for every script, or under "object/name" or "side:id/name" for some. */
  readonly params: Readonly<Record<string, number>>;
  /** Set by a version 1 replay, which must fly exactly as that release flew it. */
  readonly version1?: boolean;
  /** In tick order. */
  readonly inputs: readonly RunInput[];
}

export const MAX_RUN_SECONDS = 2 * 60 * 60;

export function runSpec(mission: string, overrides: Partial<RunSpec> = {}): RunSpec {
  return {
    mission,
    seed: 0,
    start: 0,
    strict: false,
    rules: null,
    seconds: 600,
    settings: {},
    ai: {},
    params: {},
    inputs: [],
    ...overrides,
  };
}

/** Refuses what a person has asked for or handed in. Its message is for them, and says why. */
export class UnusableInput extends Error {
  override readonly name = 'UnusableInput';
}
