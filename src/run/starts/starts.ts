// A mission's starts. The `spread` says which `variables` it has, and a start's number picks a value for each. The
// `layout` turns those into changes to the mission, and a draw with `hazards` is made again.
//
// A template's start also has a `filling`, which is its number. That is one of its values, though not a variable.
//
// Links and replays store only the number. So whatever decides a start, in any file of this folder, is as fixed as
// a stored format: a different way of drawing needs a new field in the `RunSpec`.
import { lerp, noise } from '../../math';
import { type Catalog, type Fillings, formatProblem, type MissionDef, type VariationKind } from '../../pack';
import { terrainOf, type Terrain } from '../../sim';
import { type RunSpec, type StartValues, UnusableInput } from '../spec';
import { hazardOf } from './hazards';
import { changesOf, type MissionChanges, withChanges } from './layout';
import { spreadOf } from './spread';
import { roundTo, type StartVariable } from './variables';

/** A drawn value is a multiple of this, or else of 1. */
const RESOLUTION: Partial<Record<VariationKind, number>> = { fuel: 0.01, wind: 0.1, hour: 0.05 };

/** What the default spread varies in a template, whose fillings say where things are. */
const OF_A_TEMPLATE: readonly VariationKind[] = ['altitude', 'speed', 'fuel', 'wind', 'wind_from'];

/** Draws for one start. Under the default spread, the later ones close in on the mission as written. */
const DRAWS = 200;
const FULL_DRAWS = 100;
const BITS = 32;

/** Flips each bit or not, by a coin that depends on the bits above it. Numbers that share their top bits still do. */
function scramble(word: number, salt: number, stream: number): number {
  let flips = 0;
  for (let bit = 0; bit < BITS; bit++)
    if (noise(salt, (word >>> bit) >>> 1, bit, stream) < 0) flips |= 1 << bit;
  return word ^ flips;
}

function reversed(word: number): number {
  let result = 0;
  for (let bit = 0; bit < BITS; bit++) result = (result << 1) | ((word >>> bit) & 1);
  return result;
}

/**
 * A share in [0, 1): van der Corput's sequence, shuffled and scrambled for each stream. Of the first 2, 4, 8… indices,
 * one falls in each half, quarter, eighth…, and no two streams move together.
 */
export function evenShare(index: number, stream: number, salt = 0): number {
  return (scramble(reversed(scramble(index, salt, 2 * stream)), salt, 2 * stream + 1) >>> 0) / 0x1_0000_0000;
}

export class Starts {
  readonly variables: readonly StartVariable[];
  private readonly terrain: Terrain;
  private lastFilled?: { filling: number; def: MissionDef };

  /** Throws `UnusableInput` if the mission varies something that it does not have. */
  constructor(
    readonly written: MissionDef,
    private readonly catalog: Catalog,
    private readonly fillings?: Fillings,
  ) {
    const spread = spreadOf(written, catalog);
    this.variables =
      fillings && !written.vary ? spread.filter(({ kind }) => OF_A_TEMPLATE.includes(kind)) : spread;
    this.terrain = terrainOf(catalog);
  }

  /** Start 0 has none. Throws `UnusableInput` if the mission's own ranges hold no start that can be flown. */
  valuesOf(start: number): StartValues {
    if (start === 0) return {};
    const filled: StartValues = this.fillings ? { filling: start } : {};
    let hazard: string | null = null;
    for (let draw = 0; draw < DRAWS; draw++) {
      const reach = this.written.vary ? 1 : Math.min(1, (DRAWS - 1 - draw) / (DRAWS - FULL_DRAWS));
      if (reach === 0) return filled;
      const drawn = Object.fromEntries(
        this.variables.map(({ id, kind, min, max, written }, stream) => {
          const value = lerp(written, lerp(min, max, evenShare(start - 1, stream, draw)), reach);
          return [id, roundTo(value, RESOLUTION[kind] ?? 1)];
        }),
      );
      const values = { ...drawn, ...filled };
      hazard = this.hazardOf(values);
      if (!hazard) return values;
    }
    throw new UnusableInput(
      `${this.written.source.file}: hardly any start within the ranges of "vary" can be flown. In the last of ${DRAWS} tries, ${hazard}.`,
    );
  }

  /** The values that a run starts from. */
  valuesFor({ start, startValues }: Pick<RunSpec, 'start' | 'startValues'>): StartValues {
    return startValues ?? this.valuesOf(start);
  }

  changesOf(values: StartValues): MissionChanges {
    return changesOf(this.filledFor(values), this.variables, values);
  }

  missionAt(values: StartValues): MissionDef {
    return withChanges(this.filledFor(values), this.changesOf(values));
  }

  hazardOf(values: StartValues): string | null {
    return hazardOf(this.missionAt(values), this.filledFor(values), this.catalog, this.terrain);
  }

  /** The mission before any variable acts. Throws `UnusableInput` if a template cannot be filled in this way. */
  private filledFor({ filling }: StartValues): MissionDef {
    if (!this.fillings || !filling) return this.written;
    if (this.lastFilled?.filling === filling) return this.lastFilled.def;
    const { def, problems } = this.fillings.read(filling);
    if (!def) {
      const errors = problems.filter(({ severity }) => severity === 'error').map(formatProblem);
      throw new UnusableInput(
        `Filling ${filling} of ${this.written.source.file} cannot be flown.\n${errors.join('\n')}`,
      );
    }
    this.lastFilled = { filling, def };
    return def;
  }
}
