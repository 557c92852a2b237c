// The game's dice are pure functions of who rolls and when, so the order of evaluation never matters.
// All arithmetic is modulo 2³².

function congruential(x: number): number {
  return (Math.imul(1664525, x) + 1013904223) >>> 0;
}

/** Scrambles a key into an unsigned 32-bit roll. The key may be any safe integer. */
export function mix(key: number): number {
  const y = congruential(key);
  return congruential(y ^ (y >>> 15));
}

/**
 * What a run's seed adds to the key of every die. Seed 0 adds nothing, and so rolls the game's own dice.
 * The steps are those of MurmurHash3's finaliser, which spreads neighbouring seeds far apart.
 */
export function saltOf(seed: number): number {
  const a = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return (b ^ (b >>> 16)) >>> 0;
}

const TWO_TO_THE_24 = 0x1000000;

/** A roll as a fraction in [0, 1). */
export function fractionOf(roll: number): number {
  return (roll >>> 8) / TWO_TO_THE_24;
}

/** Whether a roll succeeds at this chance. A chance of 1 always does. */
export function passes(roll: number, chance: number): boolean {
  return roll >>> 8 < Math.floor(chance * TWO_TO_THE_24);
}

/**
 * A repeatable value in [-1, 1), for draws whose function the game leaves open. `stream` tells apart the
 * draws of one entity on one tick.
 */
export function noise(salt: number, entity: number, tick: number, stream: number): number {
  const key = Math.imul(entity, 0x9e3779b1) + Math.imul(tick, 0x85ebca77) + Math.imul(stream, 0xc2b2ae3d);
  return 2 * fractionOf(saltOf(mix(key + salt))) - 1;
}
