// Where the game's engine differs from its own documentation. Each difference is one rule, which is true where the
// engine's way is in force. The simulation asks for a rule and never for a set, so when the game mends one, deleting
// its row shows every place to change. The manual's table of rules is made from this one.
import type { RuleSetName } from '../../pack';

/** One difference, in words for people. */
export interface RuleText {
  /** As the manual, findings and messages name it. */
  readonly name: string;
  readonly published: string;
  readonly game: string;
}

export const RULES = {
  ejection: {
    name: 'ejection',
    published: 'Everything fights on to its last hit point',
    game: 'At 15% of its hit points or less, anything with a script or a built-in controller dies on the next tick, and leaves a parachute. The parachute keeps its side, hangs there for good, and can be seen, shot and flown into',
  },
  unclampedControls: {
    name: 'unclamped-controls',
    published: 'A control is clamped to its range, and NaN reads as 0',
    game: 'The stick, rudder and throttle are used as given, so 3 is three times full travel. NaN ruins the aircraft for good: it stays alive, and nothing can see or hit it',
  },
  scriptLoading: {
    name: 'script-loading',
    published:
      'A script may have a BOM, any letter case and a subfolder, and may require a module of another pack',
    game: 'Such a script still flies here, with a finding, and fails `sortie check` and `sortie test`. `sortie export` mends it',
  },
  topLevelOutcome: {
    name: 'top-level',
    published: "A script's top level can end the mission, and `guidance.ccip` knows the wind there",
    game: "At the top level of a mission's script `world.mission_success` and `world.mission_failure` do nothing, and there is no wind",
  },
  failedScriptHangs: {
    name: 'failed-script',
    published: 'An aircraft whose script fails to load glides on with neutral controls',
    game: 'It hangs at its spawn point',
  },
  everythingFlies: {
    name: 'everything-flies',
    published: 'A ground unit or a building stays where it is put',
    game: 'Anything with a controller flies, as `builtin:trainer` if it names no flight model, and a ship as `builtin:carrier-vessel`. Without `start: ground` it sets off at 120 m/s',
  },
  ballisticGuidance: {
    name: 'ballistic-guidance',
    published: 'The `ballistic` controller steers toward its point. Its copies keep their side, and fan out',
    game: 'It steers a `ballistic` type away from a point that is off its nose. Its copies have no side, and start again at 120 m/s from one place, for the same point',
  },
  noTerrainMasking: {
    name: 'no-terrain-masking',
    published: 'Terrain blocks every sensor, unless you pass `--no-terrain-masking`',
    game: 'Terrain blocks none',
  },
  alliesAreTargets: {
    name: 'allies-are-targets',
    published: 'Missiles, `sam`, `aaa` and gunners pick only hostile sides',
    game: 'They pick any other side but the neutral one, whatever `allies` and `world.set_relationship` say',
  },
  gunnerPrefersLocks: {
    name: 'gunner-choice',
    published: 'A gunner takes the nearest hostile',
    game: 'It prefers a locked target, and then the smallest angle',
  },
  cyclingContactAge: {
    name: 'contact-age',
    published: "A contact's `age_s` is 0 while it is in view",
    game: 'It counts from the last sensor check, so it cycles from 0 to 5/60',
  },
  noLockWarning: {
    name: 'lock-warning',
    published: 'Any lock gives a `lock` radar warning',
    game: 'That needs a radar mode which no script can select, so a lock shows as `search`',
  },
  ticksFromOne: {
    name: 'tick-numbers',
    published: '`tick` is an integer, and the first is 0',
    game: '`tick` is a float, and the first is 1.0. Sensor checks, the tower and the dice go by that count',
  },
  lateTriggers: {
    name: 'trigger-timing',
    published: "A trigger's clock is read at the end of the tick, and its command acts at once",
    game: 'Its clock is read in whole seconds, and its command acts at the start of the next tick. A headless run stops before `timer(600)`',
  },
  failedPredicateFires: {
    name: 'failed-predicate',
    published: 'A `world.on_trigger` whose predicate raises an error is dropped',
    game: 'Its callback is still called once',
  },
  lastFreedIndex: {
    name: 'index-reuse',
    published: 'A new entity takes the lowest free index',
    game: 'It takes the index that was freed last',
  },
  identitySpawn: {
    name: 'spawn-attitude',
    published:
      'What `world.spawn` or the `spawn` command makes is level. From `world.spawn` it takes the given heading, and circles at its own altitude',
    game: 'It points along world X, which at the home airfield is 47° nose down. From `world.spawn` it circles at 600 m above sea level',
  },
  worldPlaneWind: {
    name: 'wind-direction',
    published: 'The wind is level with the local ground',
    game: 'It blows in world XZ, which is level only at the pole. At the home airfield, 10 m/s from the east is 7.3 m/s upward',
  },
  worldPlaneLoiter: {
    name: 'loiter-circle',
    published: 'A `loiter` circle is level with the local ground',
    game: 'It is drawn in world XZ',
  },
  slowTerrainFloor: {
    name: 'terrain-floor',
    published: 'Below its terrain floor, a built-in controller pulls up by its speed alone',
    game: 'Below 160 m/s it holds 50 m above its present altitude instead',
  },
  gentleCollisions: {
    name: 'collision-damage',
    published: 'A collision costs each party 5 hit points per m/s above 6 m/s',
    game: 'It costs 0.6 per m/s above 5 m/s, on every tick of overlap',
  },
  harmlessSlopes: {
    name: 'rising-ground',
    published: 'Rising ground counts toward the speed of an impact',
    game: 'Only sink does, so an aircraft that flies level into a mountain is lifted onto it unharmed',
  },
  rollingKeepsRotation: {
    name: 'ground-contact',
    published: 'Every touch of the ground halves the rates of turn',
    game: 'A touch at under 2 m/s leaves them alone',
  },
  gearInTransit: {
    name: 'gear-in-transit',
    published: 'Until its gear is fully down an aircraft slides on its belly, and steers as on wheels',
    game: 'Friction, side grip and steering go by how far down the gear is',
  },
  fixedTakeoff: {
    name: 'scramble-takeoff',
    published: "A scrambled aircraft's take-off suits its flight model",
    game: 'It uses fixed gains and speeds, which suit a light trainer',
  },
  towerOnlyAdvises: {
    name: 'tower-landing',
    published: 'The tower lands a cleared aircraft whose script returns an empty table',
    game: 'A clearance is only advice',
  },
  lastingClearances: {
    name: 'clearances',
    published:
      'An arrival that takes over 90 s goes back to `pattern`. A new take-off request leaves `landed` or `departed` as it is until it is cleared',
    game: 'The arrival stays `cleared_to_land`, and the request gives `hold_short`',
  },
  teleportUndone: {
    name: 'teleport',
    published: '`tp` moves anything',
    game: 'It does nothing to an entity with a controller',
  },
  crewIgnoresLoadout: {
    name: 'crew-loadout',
    published: '`loadout` arms any type',
    game: 'It has no effect on a type with `[[crew]]`',
  },
  nobodyPlayerOwned: {
    name: 'player-owned',
    published: '`player_owned` is true for a player slot, and while you fly by hand',
    game: 'It is always false',
  },
  standardGravity: {
    name: 'store-gravity',
    published: 'Missiles, bombs and `guidance.ccip` fall at 9.820 m/s² at sea level',
    game: 'They fall at 9.807 m/s², as aircraft do',
  },
} as const satisfies Record<string, RuleText>;

export type Rule = keyof typeof RULES;

export type Rules = Readonly<Record<Rule, boolean>>;

export const RULE_KEYS = Object.keys(RULES) as Rule[];

function allRules(inForce: boolean): Rules {
  return Object.freeze(Object.fromEntries(RULE_KEYS.map((rule) => [rule, inForce])) as Rules);
}

export const RULE_SETS: Readonly<Record<RuleSetName, Rules>> = {
  game: allRules(true),
  published: allRules(false),
};
