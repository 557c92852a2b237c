// The words of the simulation that scripts and missions also use. The API's description lists them in the editor,
// which does not load the simulation, so this file imports nothing.

/** What a shot can do to an entity. */
export const SHOT_CAUSES = ['gun', 'missile', 'rocket', 'bomb', 'blast'] as const;
/** What can destroy an entity. `removed` is a despawn. */
export const FATAL_CAUSES = [...SHOT_CAUSES, 'terrain', 'collision', 'over-g', 'ejected', 'removed'] as const;
/** `departed` is a craft that left alive, and `spent` the end of a projectile. */
export type DeathCause = (typeof FATAL_CAUSES)[number] | 'departed' | 'spent';

export const CONTACT_STATES = ['detected', 'locked', 'coasting'] as const;
export type ContactState = (typeof CONTACT_STATES)[number];

export const RELATIONS = ['friendly', 'neutral', 'hostile'] as const;
export type Relation = (typeof RELATIONS)[number];

/** In the order of escalation. */
export const ZONE_STAGES = ['clean', 'in_zone', 'warned', 'intercept', 'hostile'] as const;
export type ZoneStage = (typeof ZONE_STAGES)[number];

export const CLEARANCES = [
  'none',
  'hold_short',
  'cleared_takeoff',
  'departed',
  'inbound',
  'pattern',
  'cleared_to_land',
  'go_around',
  'landed',
] as const;
export type Clearance = (typeof CLEARANCES)[number];

export const MUSIC_STATES = ['menu', 'patrol', 'combat', 'success', 'debrief'] as const;
export type MusicState = (typeof MUSIC_STATES)[number];
