// One call of each kind of pilot, here and in the reference interpreter, over the same recorded flight.
import { referenceLua } from '../test/reference-lua';
import { playHere, playInReference } from './lua/playback';
import { record } from './lua/recording';
import type { Figure, Measure } from './measure';

const PILOTS = [
  { name: 'ace', scene: { mission: 'duel' }, id: 'blue', atMost: 1.2 },
  {
    name: 'a tasks bot',
    scene: { mission: 'duel', ai: { blue: 'lua tasks:bot_alone' } },
    id: 'blue',
    atMost: 1.5,
  },
  {
    name: 'a modes pilot',
    scene: { mission: 'duel', ai: { blue: 'lua modes:pilot' } },
    id: 'blue',
    atMost: 1.5,
  },
  { name: 'an ai_main coroutine', scene: { mission: 'strike' }, id: 'striker', atMost: 1.5 },
];

const SECONDS = 40;
/** The two take turns, and each one's best pass counts. Most of ours go to warming up. */
const [ROUNDS, OUR_PASSES, THEIR_PASSES] = [3, 25, 5];

export const measure: Measure = () =>
  PILOTS.flatMap(({ name, scene, id, atMost }): Figure[] => {
    const recording = record(scene, id, SECONDS);
    const play = playHere(recording);
    let [ours, theirs] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      const passes = Array.from({ length: OUR_PASSES }, play);
      ours = Math.min(ours, ...passes.map(({ microseconds }) => microseconds));
      if (!referenceLua.present) continue;
      const { microseconds, elevatorSum } = playInReference(recording, THEIR_PASSES);
      if (!(Math.abs(elevatorSum / passes[0].elevatorSum - 1) < 1e-6))
        throw new Error(`In the reference interpreter, ${name} flew differently.`);
      theirs = Math.min(theirs, microseconds);
    }
    const own = { name: `One call of ${name}`, value: ours, unit: 'µs' };
    return referenceLua.present
      ? [own, { name: '  against Lua 5.5', value: ours / theirs, unit: '×', atMost }]
      : [own];
  });
