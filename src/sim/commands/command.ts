import { didYouMean, type EntityDef } from '../../pack';
import { findAirport } from '../airspace/atc';
import type { Airport } from '../terrain/runway';
import type { Entity } from '../world/entity';
import { livingAt, type Stage, type World } from '../world/world';

/** Says why a line cannot be carried out. It is thrown before anything changes. */
export class Refusal extends Error {}

export interface Parameter<Value> {
  /** `entity` is a live index or an id, `switch` an option with no value, and `line` takes all the remaining words. */
  readonly kind: 'word' | 'number' | 'entity' | 'switch' | 'line';
  /** What an absent argument gives. Without it the argument is required. */
  readonly fallback?: Value;
  /** The words to offer for completion. */
  choices?(stage: Stage): readonly string[];
  read(word: string, world: World, takesIds?: boolean): Value;
}

/** A parameter whose name starts with `--` is an option, and may stand anywhere. */
type Parameters = Readonly<Record<string, Parameter<unknown>>>;
type Values<P extends Parameters> = { [Name in keyof P]: ReturnType<P[Name]['read']> };

export interface Command<P extends Parameters = Parameters> {
  readonly name: string;
  readonly summary: string;
  readonly parameters: P;
  /** Gives the reply. */
  effect(world: World, values: Values<P>): string;
}

/** Ties the type of a command's values to its parameters. */
export function command<P extends Parameters>(record: Command<P>): Command {
  return record;
}

export function optional<Value, Fallback>(
  parameter: Parameter<Value>,
  fallback: Fallback,
): Parameter<Value | Fallback> {
  return { ...parameter, fallback };
}

export function numberIn(least: number, most: number, whole = false): Parameter<number> {
  return {
    kind: 'number',
    read(word) {
      const value = Number(word);
      if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
      throw new Refusal(`"${word}" is not a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
    },
  };
}

export function oneOf<Word extends string>(words: readonly Word[]): Parameter<Word> {
  return {
    kind: 'word',
    choices: () => words,
    read(word) {
      const known = words.find((candidate) => candidate === word.toLowerCase());
      if (known) return known;
      throw new Refusal(`"${word}" is not one of ${words.join(', ')}.`);
    },
  };
}

export const SWITCH: Parameter<boolean> = { kind: 'switch', fallback: false, read: () => true };

export const ENTITY: Parameter<Entity> = {
  kind: 'entity',
  read(word, world, takesIds) {
    const entity = livingAt(world, Number(word));
    if (entity) return entity;
    if (!Number.isNaN(Number(word))) throw new Refusal(`No living entity has the index ${word}.`);
    if (!takesIds) throw new Refusal(`"${word}" is not an index, and the game takes nothing else here.`);
    const living = world.entities.filter(({ death }) => !death);
    const named = living.find(({ name }) => name === word);
    if (named) return named;
    const isGone = world.progress.objects.has(word);
    const hint = isGone
      ? ''
      : didYouMean(
          word,
          living.map(({ name }) => name),
        );
    throw new Refusal(`No living entity has the id "${word}".${hint}`);
  },
};

export const TYPE: Parameter<EntityDef> = {
  kind: 'word',
  choices: ({ catalog }) => catalog.names('entity'),
  read(word, { stage: { catalog } }) {
    const def = catalog.entity(word);
    if (def) return def;
    throw new Refusal(catalog.unknown('entity', word));
  },
};

function airportIds({ terrain }: Stage): string[] {
  return terrain.airports.filter(({ runways }) => runways.length > 0).map(({ id }) => id);
}

export const AIRPORT: Parameter<Airport> = {
  kind: 'word',
  choices: airportIds,
  read(word, world) {
    const airport = findAirport(world, word);
    if (airport) return airport;
    throw new Refusal(`There is no airport "${word}".${didYouMean(word, airportIds(world.stage))}`);
  },
};

export function usageOf({ name, parameters }: Command): string {
  const words = Object.entries(parameters).map(([key, parameter]) => {
    if (parameter.kind === 'switch') return `[${key}]`;
    if (key.startsWith('--')) return `[${key} <${parameter.kind}>]`;
    return 'fallback' in parameter ? `[${key}]` : `<${key}>`;
  });
  return [name, ...words].join(' ');
}

/** Reads the words that follow a command's name. */
export function readArguments(
  record: Command,
  words: readonly string[],
  world: World,
  takesIds: boolean,
): Values<Parameters> {
  const misuse = (text: string) => new Refusal(`${text} Usage: ${usageOf(record)}`);
  const rest = [...words];
  const texts = new Map<string, string>();
  const entries = Object.entries(record.parameters);
  // Options come out in the record's order, so one that takes a whole line is listed after the others.
  for (const [key, { kind }] of entries) {
    const place = key.startsWith('--') ? rest.indexOf(key) : -1;
    if (place < 0) continue;
    const [, ...value] = rest.splice(place, kind === 'switch' ? 1 : kind === 'line' ? Infinity : 2);
    if (kind !== 'switch' && value.length === 0) throw misuse(`${key} needs a value.`);
    texts.set(key, value.join(' '));
  }
  const positional = entries.map(([key]) => key).filter((key) => !key.startsWith('--'));
  for (const [place, word] of rest.entries()) {
    if (place >= positional.length || word.startsWith('--')) throw misuse(`"${word}" is not expected here.`);
    texts.set(positional[place], word);
  }
  return Object.fromEntries(
    entries.map(([key, parameter]) => {
      const text = texts.get(key);
      if (text === undefined && !('fallback' in parameter)) throw misuse(`<${key}> is missing.`);
      return [key, text === undefined ? parameter.fallback : parameter.read(text, world, takesIds)];
    }),
  );
}
