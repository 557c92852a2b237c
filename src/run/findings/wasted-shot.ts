import type { Watcher } from './watcher';

/** By a phrase of the reason that fire control gives. The first that fits is used. */
const ADVICE: readonly (readonly [RegExp, cause: string, cure: string])[] = [
  [
    /unguided/,
    'Nothing checks a shot. A missile takes a target only within 15 km and 15° of the nose, and its seeker or a lock must hold that target too.',
    'Release only inside those limits, and for a radar missile only when the contact\'s `state` is "locked".',
  ],
  [
    /holding/,
    '`release` acts when it turns true, so holding it is one shot.',
    'Set it true for one tick, and false again before the next shot.',
  ],
  [
    /empty|no rounds|no gun/,
    'The selection never moves by itself, and the game tells a script nothing of its stores.',
    'Count the shots, and set `weapon_station` to the next loaded station.',
  ],
  [/timer/, 'One timer serves all the stations.', 'Leave half a second between releases.'],
];

export const wastedShot: Watcher<{ reasons: string[] }> = {
  kind: 'wasted-shot',
  most: 4,
  remember: () => ({ reasons: [] }),
  hear({ reasons }, _, event) {
    if (event.kind !== 'wasted' || reasons.includes(event.reason)) return null;
    reasons.push(event.reason);
    const [, cause, cure] = ADVICE.find(([phrase]) => phrase.test(event.reason)) ?? [
      null,
      'The fire fields are requests, which the game refuses in silence.',
      'Check the station, its rounds and the range before asking.',
    ];
    return { text: `A shot came to nothing: ${event.reason}.`, cause, cure };
  },
};
