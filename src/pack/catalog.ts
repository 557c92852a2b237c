import { cachedTile, loadModel } from './assets';
import { BUILTIN_ENTITIES } from './builtin/entities';
import { BUILTIN_FLIGHT_MODELS, BUILTIN_TRAINER } from './builtin/flight-models';
import { BUILTIN_EYEBALL, BUILTIN_SENSORS, BUILTIN_WEAPONS } from './builtin/weapons';
import { type EntityDef, type FlightModelDef, isAircraft, type TileKey, type WeaponDef } from './defs';
import { BUILTIN_AIRFIELD, DEFAULT_POLICY } from './defs/airspace';
import type { Problem } from './files/problem';
import { DEFAULT_DIFFICULTY } from './formats/data';
import type { EntitySpec } from './formats/entity';
import type { Declared } from './formats/ids';
import { tileCode } from './formats/layout';
import type { WeaponSpec } from './formats/weapon';
import { BUILTIN_SCRIPTS, locate, type PackOrder, scriptNames, whyRejected } from './pack-order';
import { didYouMean } from './text/near-name';
import type { Catalog, NameKind, Pack } from './types';

/** Definitions by id in lower case, each with the pack that it came from; null for a built-in one. */
type Index<Def> = Map<string, { def: Def; pack: Pack | null }>;

function indexOf<Def extends { id: string }>(
  builtins: readonly Def[],
  scope: readonly Pack[],
  declaredIn: (pack: Pack) => readonly Declared<Def>[],
): Index<Def> {
  const index: Index<Def> = new Map(builtins.map((def) => [def.id, { def, pack: null }]));
  for (const pack of scope) {
    for (const { id, def } of declaredIn(pack)) {
      if (!index.has(id.toLowerCase())) index.set(id.toLowerCase(), { def, pack });
    }
  }
  return index;
}

/** `catalogOf` gives another pack's catalog, since a definition's own names resolve where it was written. */
export function createCatalog(order: PackOrder, home: Pack, catalogOf: (pack: Pack) => Catalog): Catalog {
  const scope = order.scope(home);
  const indexes = {
    entity: indexOf(BUILTIN_ENTITIES, scope, ({ contents }) => contents.all('entity')),
    weapon: indexOf(BUILTIN_WEAPONS, scope, ({ contents }) => contents.all('weapon')),
    sensor: indexOf(BUILTIN_SENSORS, scope, ({ contents }) => contents.all('sensor')),
    policy: indexOf([DEFAULT_POLICY], scope, ({ contents }) => contents.all('policy')),
  };
  const airports = indexOf([BUILTIN_AIRFIELD], scope, ({ contents }) => contents.all('airport'));
  const theaters = indexOf([], scope, ({ contents }) => contents.all('theater'));
  const difficulty = locate(scope, 'difficulty', 'difficulty');
  const withTerrain = scope.map(({ contents }) => contents).filter(({ layout }) => layout.tiles.size > 0);
  const tileProblems = new Map<string, Problem>();

  /** Looks a definition up and fills in what it names, once. */
  function resolving<Spec, Def>(index: Index<Spec>, resolve: (spec: Spec, catalog: Catalog) => Def) {
    const resolved = new Map<Spec, Def>();
    return (id: string): Def | null => {
      const found = index.get(id.toLowerCase());
      if (!found) return null;
      const def = resolved.get(found.def) ?? resolve(found.def, catalogOf(found.pack ?? home));
      resolved.set(found.def, def);
      return def;
    };
  }

  function names(kind: NameKind): string[] {
    return kind === 'script' ? [...scriptNames(scope), ...BUILTIN_SCRIPTS.keys()] : [...indexes[kind].keys()];
  }

  function unknown(kind: NameKind, name: string): string {
    const rejected = kind === 'script' && whyRejected(scope, kind, name);
    if (rejected) return rejected;
    const holds = ({ contents }: Pack): boolean =>
      kind === 'script'
        ? contents.layout.named.script.has(name.toLowerCase())
        : contents.all(kind).some(({ id }) => id === name.toLowerCase());
    const unseen = home.bundled
      ? undefined
      : order.packs.find((pack) => pack.bundled && !scope.includes(pack) && holds(pack));
    const hint = unseen
      ? ` The bundled pack "${unseen.manifest.id}" has one: add it to "depends" in manifest.toml to use that.`
      : didYouMean(name, names(kind));
    return `There is no ${kind} "${name}".${hint}`;
  }

  return Object.freeze<Catalog>({
    entity: resolving(indexes.entity, resolveEntity),
    weapon: resolving(indexes.weapon, resolveWeapon),
    sensor: (id) => indexes.sensor.get(id.toLowerCase())?.def ?? null,
    policy: (id) => indexes.policy.get(id.toLowerCase())?.def ?? DEFAULT_POLICY,
    flightModel(name) {
      const file = locate(scope, 'flightModel', name);
      return (
        BUILTIN_FLIGHT_MODELS.get(name.toLowerCase()) ??
        (file && file.pack.contents.read('flightModel', file.path).def)
      );
    },
    script: (name) => order.script(name, scope),
    module: (name, from, strict) => order.module(name, from, strict),
    model(name) {
      const file = locate(scope, 'model', name);
      return file && loadModel(file.pack.contents, file.path);
    },
    data(name) {
      const packs = [home, ...scope];
      const file = locate(packs, 'data', name);
      const table = file?.pack.contents.read('data', file.path).def;
      if (table) return { table };
      const known = packs.flatMap(({ contents }) => [...contents.layout.named.data.keys()]);
      return {
        reason:
          whyRejected(packs, 'data', name) ?? `There is no data/${name}.toml.${didYouMean(name, known)}`,
      };
    },
    tile(key: TileKey) {
      const code = tileCode(key);
      for (const contents of withTerrain) {
        const paths = contents.layout.tiles.get(code);
        if (!paths?.heights) continue;
        const { tile, problems } = cachedTile(contents, paths);
        for (const problem of problems) tileProblems.set(problem.file, problem);
        return tile;
      }
      return null;
    },
    hasTile: (key) =>
      withTerrain.some(({ layout }) => layout.tiles.get(tileCode(key))?.heights !== undefined),
    tileLevels: [...new Set(withTerrain.flatMap(({ layout }) => [...layout.tileLevels]))].sort(
      (a, b) => b - a,
    ),
    tileProblems: () => [...tileProblems.values()],
    airports: [...airports.values()].map(({ def }) => def),
    theaters: [...theaters.values()].map(({ def }) => def),
    difficulty: difficulty?.pack.contents.read('difficulty', difficulty.path).def ?? DEFAULT_DIFFICULTY,
    names,
    unknown,
  });
}

function resolveEntity(spec: EntitySpec, catalog: Catalog): EntityDef {
  const sensors = spec.sensors.flatMap((id) => catalog.sensor(id) ?? []);
  return Object.freeze({
    ...spec,
    flightModel: flightModelOf(spec, catalog),
    namedModel: catalog.flightModel(spec.flightModel),
    sensors: sensors.length > 0 ? sensors : [BUILTIN_EYEBALL],
    hardpoints: spec.hardpoints.map(({ slot, allowed, default: id }) => ({
      slot,
      allowed,
      weapon: catalog.weapon(id),
    })),
  });
}

function flightModelOf({ category, flightModel }: EntitySpec, catalog: Catalog): FlightModelDef | null {
  const named = catalog.flightModel(flightModel);
  if (isAircraft({ category })) return named ?? BUILTIN_TRAINER;
  return category === 'naval_vehicle' && named?.kind === 'vessel' ? named : null;
}

function resolveWeapon({ headId, seeker, ...weapon }: WeaponSpec, catalog: Catalog): WeaponDef {
  return Object.freeze({
    ...weapon,
    seeker: seeker && { ...seeker, head: seeker.head ?? catalog.sensor(headId) },
  });
}
