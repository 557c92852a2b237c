// xoshiro256**, the generator of Lua 5.5, so that a seed gives the game's own sequence. Its four 64-bit words are
// kept as eight halves, low half first, since BigInt arithmetic is many times slower.
import { type Integer, unsigned } from './integer';

export type Generator = Int32Array;

/** The halves of the latest draw. */
const draw = { low: 0, high: 0 };

const TWO_TO_THE_32 = 0x100000000;

function multiplyDraw(factor: number): void {
  const low = (draw.low >>> 0) * factor;
  draw.high = (Math.imul(draw.high, factor) + Math.floor(low / TWO_TO_THE_32)) | 0;
  draw.low = low | 0;
}

function advance(words: Generator): void {
  const low = words[2];
  const high = words[3];

  // The result is the second word times 5, rotated left by 7, times 9.
  draw.low = low;
  draw.high = high;
  multiplyDraw(5);
  const rotated = (draw.low << 7) | (draw.high >>> 25);
  draw.high = (draw.high << 7) | (draw.low >>> 25);
  draw.low = rotated;
  multiplyDraw(9);

  for (let half = 0; half < 2; half++) {
    words[4 + half] ^= words[half];
    words[6 + half] ^= words[2 + half];
    words[2 + half] ^= words[4 + half];
    words[half] ^= words[6 + half];
  }
  words[4] ^= low << 17;
  words[5] ^= (high << 17) | (low >>> 15);
  // The last word is rotated left by 45: its halves swap, and it turns 13 more.
  const last = words[6];
  words[6] = (words[7] << 13) | (last >>> 19);
  words[7] = (last << 13) | (words[7] >>> 19);
}

export function seedRandom(words: Generator, first: Integer, second: Integer): void {
  [first, 0xff, second, 0].map(unsigned).forEach((word, index) => {
    words[2 * index] = Number(word & 0xffffffffn);
    words[2 * index + 1] = Number(word >> 32n);
  });
  for (let discarded = 0; discarded < 16; discarded++) advance(words);
}

/** In [0, 1), from the top 53 bits of a draw. */
export function randomFloat(words: Generator): number {
  advance(words);
  return ((draw.high >>> 0) + (draw.low >>> 11) / 0x200000) / TWO_TO_THE_32;
}

/** In [0, limit], for an unsigned limit of up to 64 bits: draws are masked, and drawn again while too big. */
export function randomUpTo(words: Generator, limit: Integer): Integer {
  if (typeof limit === 'number' && limit < TWO_TO_THE_32) {
    const mask = limit === 0 ? 0 : -1 >>> Math.clz32(limit);
    do advance(words);
    while ((draw.low & mask) >>> 0 > limit);
    return (draw.low & mask) >>> 0;
  }
  const bitCount = limit.toString(2).length;
  for (;;) {
    advance(words);
    const value = BigInt.asUintN(bitCount, (BigInt(draw.high) << 32n) | BigInt(draw.low >>> 0));
    if (value <= limit) return value;
  }
}
