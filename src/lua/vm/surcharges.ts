// Some work takes far longer than the instructions that it counts as, but a sound script may need much of it now and
// then. The rest of its cost is a surcharge, paid from a reserve that each budget tops up. The figures are in
// instructions, and are a little over half of the time that bench/script-cost.ts measures for each kind of work.

/** The most that a script can save up. */
export const RESERVE = 20_000_000;
/** What each instruction of a budget adds to the reserve. */
export const RESERVE_PER_INSTRUCTION = 2;

export const Surcharge = {
  error: 700,
  stackSlot: 25,
  /** More than a tick adds to the reserve, so that no script can overflow on every tick. */
  overflow: 4_000_000,
  /** A call through JavaScript: by `pcall`, of a metamethod, or of a function that the library was given. */
  nestedCall: 20,
  newCoroutine: 200,
  resume: 250,
  /** A key that is computed, and is not the next of a list. */
  newKey: 50,
  newString: 20,
  substitution: 60,
  /** Of `format`, `pack` or `unpack`. */
  directive: 80,
  floatAsText: 200,
  power: 50,
  /** `math.sin`, `math.log` and their like. */
  transcendental: 20,
  compiling: 3000,
  compilingWord: 250,
  /** For each value that a walk of memory visits, when the script asks for one. */
  walkedValue: 3,
} as const;
