import type { LatLon, WorldVector } from '../../math';
import type { Source } from '../files/problem';
import type { AlertLevel } from './airspace';

export const WEATHER_PRESETS = [
  'clear',
  'partly_cloudy',
  'overcast',
  'rain',
  'storm',
  'snow',
  'blizzard',
] as const;
export type WeatherPreset = (typeof WEATHER_PRESETS)[number];

export interface SideDef {
  readonly id: string;
  /** As written; an alliance holds both ways. */
  readonly allies: readonly string[];
  readonly alert: AlertLevel;
}

/** A single number has become a range of no width. */
export interface SkillRange {
  readonly min: number;
  readonly max: number;
}

/** Names its seat by exactly one of `seat` and `role`. A null leaves the entity's own value. */
export interface SeatOverride {
  readonly source: Source;
  readonly seat: number | null;
  readonly role: string | null;
  readonly skill: SkillRange | null;
  readonly bot: string | null;
  readonly empty: boolean | null;
}

export interface MissionObjectDef {
  readonly source: Source;
  readonly id: string;
  /** An entity id, in lower case. */
  readonly type: string;
  readonly side: string;
  /** With the anchor, `alt`, `lat` and `lon` applied. A ground start has yet to be slid onto the terrain. */
  readonly position: WorldVector;
  readonly headingRad: number;
  /** 0 for a ground start. */
  readonly speedMps: number;
  readonly start: 'air' | 'ground';
  readonly player: boolean;
  /** A player slot never has `ai`, `route` or `crew`. */
  readonly ai: { readonly line: string; readonly source: Source } | null;
  readonly route: readonly WorldVector[] | null;
  /** Weapon ids in lower case, by station; null empties one. Stations past its end keep their defaults. */
  readonly loadout: readonly (string | null)[];
  readonly crew: { readonly skill: SkillRange | null; readonly seats: readonly SeatOverride[] } | null;
  /** Sortie extensions: the object on whose port, or in whose bay, it starts; and its shares of hit points and rounds. */
  readonly berth: { readonly kind: 'port' | 'bay'; readonly host: string } | null;
  readonly hull: number;
  readonly ammo: number;
  /** Another: its share of a full load of fuel. */
  readonly fuel: number;
}

export type TriggerCondition =
  | { readonly kind: 'mission_start' }
  | { readonly kind: 'timer'; readonly seconds: number }
  | { readonly kind: 'destroy'; readonly id: string }
  /** Text that the game loads and never fires. */
  | { readonly kind: 'never' };

export interface TriggerDef {
  /** Where its `do` is. */
  readonly source: Source;
  /** As written. */
  readonly on: string;
  readonly condition: TriggerCondition;
  /** The `do` text: an outcome or an admin command. */
  readonly action: string;
}

/** In raw world X and Z. */
export type ZoneShape =
  | { readonly kind: 'circle'; readonly x: number; readonly z: number; readonly radiusM: number }
  | { readonly kind: 'polygon'; readonly vertices: readonly { readonly x: number; readonly z: number }[] };

export interface ZoneDef {
  readonly source: Source;
  readonly id: string;
  readonly owner: string;
  readonly shape: ZoneShape;
  readonly floorM: number;
  readonly ceilingM: number;
  /** An id for `Catalog.policy`. */
  readonly policy: string;
}

/** One entry of `expect:`, a Sortie extension. Whatever checks a run gives the fields their meaning. */
export interface ExpectationDef {
  readonly source: Source;
  readonly fields: Readonly<Record<string, unknown>>;
}

/** In the order in which they act on a start. */
export const VARIATION_KINDS = [
  'east',
  'north',
  'altitude',
  'heading',
  'speed',
  'fuel',
  'range',
  'bearing',
  'aspect',
  'height',
  'wind',
  'wind_from',
  'hour',
] as const;
export type VariationKind = (typeof VARIATION_KINDS)[number];

/** One range of `vary:`, a Sortie extension, in the units that a mission writes: metres, m/s, degrees and hours. */
export interface VariationDef {
  readonly kind: VariationKind;
  /** An object or a side. Null for every craft, and for the weather and the time. */
  readonly subject: string | null;
  /** The second of two that it is between. */
  readonly other: string | null;
  readonly min: number;
  readonly max: number;
}

/** Plain data whose keys are the author's own, for scripts to read. */
export type DataTable = Readonly<Record<string, unknown>>;

/** The square of ground that a mission wants a navigation graph for. */
export interface NavigationDef {
  readonly centre: WorldVector;
  /** Nodes along each side. */
  readonly across: number;
  readonly spacingM: number;
  readonly maxSlopeRad: number;
}

export interface MissionDef {
  readonly source: Source;
  /** The name that it is run by: its path under `missions/`, without the extension. */
  readonly id: string;
  /** The title. */
  readonly name: string;
  /** A Sortie extension: one line for lists, or empty. */
  readonly description: string;
  readonly map: string;
  readonly layer: string;
  /** Mean solar time at the anchor. */
  readonly time: { readonly hour: number; readonly minute: number };
  readonly timeScale: number;
  /** The bearing that it blows from. */
  readonly wind: { readonly headingRad: number; readonly speedMps: number };
  readonly weather: WeatherPreset;
  readonly anchor: LatLon | null;
  /** The faction is the position plus 1. */
  readonly sides: readonly SideDef[];
  readonly objects: readonly MissionObjectDef[];
  readonly triggers: readonly TriggerDef[];
  readonly zones: readonly ZoneDef[];
  readonly expect: readonly ExpectationDef[];
  /** Sortie extensions. */
  readonly navigation: NavigationDef | null;
  /** Null if the mission does not say what varies. */
  readonly vary: readonly VariationDef[] | null;
  readonly data: DataTable;
  /** There is no weather, wind or night, and shots fly without air or gravity. */
  readonly space: boolean;
}

export interface DifficultyDef {
  readonly reactionTimeS: number;
  /** The share of its range that any radar has, in search and in track. */
  readonly radarFraction: number;
  readonly aimErrorRad: number;
}

/** `none` is the game with no difficulty set. A pack cannot override it. */
export type DifficultyTable = Readonly<Record<'cadet' | 'pilot' | 'ace' | 'none', DifficultyDef>>;

/** `game` is the engine as it is, and `published` what its documentation says. */
export const RULE_SET_NAMES = ['game', 'published'] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];
