import { type Entity, sideKey, type World } from '../../sim';
import type { RunSpec } from '../spec';

export interface Contestant {
  readonly name: string;
  /** An `ai:` line. */
  readonly line: string;
  /** Its own values for `sortie.param`, which its opponent does not get even if they share a script. */
  readonly params?: Readonly<Record<string, number>>;
}

/** The ids of the aircraft that each of the two contestants flies or, where a referee spawns them, a `sideKey`. */
export type Teams = readonly [readonly string[], readonly string[]];

export function isInTeam(world: World, ids: readonly string[], { name, faction, motion }: Entity): boolean {
  return ids.includes(name) || (!!motion && ids.includes(sideKey(world.sides[faction]?.id ?? '')));
}

/** The spec in which these objects, and no others, get these values. */
export function withParams(spec: RunSpec, ids: readonly string[], params: RunSpec['params']): RunSpec {
  const own = ids.flatMap((id) => Object.entries(params).map(([name, value]) => [`${id}/${name}`, value]));
  return { ...spec, params: { ...spec.params, ...Object.fromEntries(own) } };
}

/** The spec in which these objects are flown by this contestant. */
export function withContestant(
  spec: RunSpec,
  ids: readonly string[],
  { line, params = {} }: Contestant,
): RunSpec {
  return {
    ...withParams(spec, ids, params),
    ai: { ...spec.ai, ...Object.fromEntries(ids.map((id) => [id, line])) },
  };
}
