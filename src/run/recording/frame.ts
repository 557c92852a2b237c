import { type BodyVector, distance, type Geodetic, type Quaternion, type WorldVector } from '../../math';
import type { ShipDef } from '../../pack';
import type { Death, NavigationGraph } from '../../sim';
import type { Channel, Pose } from '../channels';
import type { EntityFacets, WorldFacets } from './facets';

/** What stays the same about an entity through its life. */
export interface EntityInfo {
  /** Never reused within a recording. */
  readonly id: number;
  /** The index that scripts see. */
  readonly index: number;
  readonly name: string;
  /** The definition's id, and its display name. */
  readonly type: string;
  readonly typeName: string;
  /** An entity category of the pack format. */
  readonly category: string;
  readonly projectileKind: 'missile' | 'rocket' | 'bomb' | null;
  /** Who fired it. */
  readonly parent: number | null;
  readonly faction: number;
  readonly maxHp: number;
  readonly radiusM: number;
  /** The asset name of its model; "" for a placeholder. */
  readonly mesh: string;
  readonly meshVariant: string;
  readonly signatures: {
    readonly rcs: number;
    readonly ir: number;
    readonly visual: number;
    readonly laser: number;
  };
  /** Limits are [least, greatest] radians in the mount's axes; positive azimuth is to the left. */
  readonly turrets: readonly {
    readonly position: BodyVector;
    readonly orientation: Quaternion;
    readonly azimuth: readonly [number, number];
    readonly elevation: readonly [number, number];
  }[];
  /** For an entity with a `[ship]` table. */
  readonly ship?: Pick<ShipDef, 'role' | 'lengthM' | 'nozzles' | 'bays'>;
  /** It only carries a script, and is no part of the fight. */
  readonly referee?: boolean;
  readonly spawnTick: number;
  /** Null for as long as the recording has not seen it die. */
  readonly death: Death | null;
}

export interface RunwayInfo {
  readonly airport: string;
  readonly name: string;
  readonly centre: WorldVector;
  readonly headingDeg: number;
  readonly lengthM: number;
  readonly widthM: number;
  readonly surface: string;
}

export interface ZoneInfo {
  readonly id: string;
  readonly faction: number;
  /** The rim, in world X and Z. */
  readonly outline: readonly { readonly x: number; readonly z: number }[];
  readonly floorM: number;
  readonly ceilingM: number;
}

/** What stays the same through a recording. */
export interface SceneInfo {
  readonly title: string;
  /** The mission's anchor or, without one, the ground below where the action starts. */
  readonly origin: Geodetic;
  /** Side names by faction; 0 is "neutral". */
  readonly sides: readonly string[];
  readonly runways: readonly RunwayInfo[];
  readonly zones: readonly ZoneInfo[];
  /** Only where the mission asks for one, and is flown here. */
  readonly navigation?: NavigationGraph | null;
  /** For a mission in space. */
  readonly space?: boolean;
}

/** One entity at one moment. Its pose is blended between ticks; all else is that of the whole tick. */
export interface EntityFrame extends Pose {
  readonly info: EntityInfo;
  /** NaN where the recording does not have it, as for the fuel of a truck. */
  value(channel: Channel): number;
  /** The same object for as long as the value is unchanged within a chunk. */
  facet<Name extends keyof EntityFacets>(name: Name): EntityFacets[Name] | null;
}

/**
 * The world as controllers saw it on a tick, with what they decided on that tick. Nothing has moved yet,
 * so a line that a script draws starts exactly at its aircraft.
 */
export interface Frame {
  /** May be fractional. */
  readonly tick: number;
  readonly entities: readonly EntityFrame[];
  entity(id: number): EntityFrame | null;
  facet<Name extends keyof WorldFacets>(name: Name): WorldFacets[Name] | null;
}

/** Whom an entity is asked about unless a person chooses: the nearest of another side or, failing that, the nearest. */
export function nearestFoe(observer: EntityFrame, all: readonly EntityFrame[]): EntityFrame | undefined {
  const isFoe = ({ info }: EntityFrame): number =>
    Number(info.faction !== observer.info.faction && info.faction !== 0);
  const rangeM = ({ position }: EntityFrame): number => distance(position, observer.position);
  return all
    .filter(({ info }) => info.id !== observer.info.id && !info.projectileKind && !info.referee)
    .sort((a, b) => isFoe(b) - isFoe(a) || rangeM(a) - rangeM(b))[0];
}
