// From a run's spec to its first world, refusing what cannot be flown.
import { saltOf } from '../../math';
import {
  type Catalog,
  didYouMean,
  formatProblem,
  type Library,
  type MissionDef,
  type MissionEntry,
  type Pack,
  type RuleSetName,
} from '../../pack';
import { findScript, qualifiedName, ScriptCoverage, Scripts } from '../../script';
import {
  BadOverride,
  BUILTIN_CONTROLLERS,
  terrainOf,
  createWorld,
  DEFAULT_SETTINGS,
  RULE_SETS,
  scriptOfLine,
  sideKey,
  type Stage,
  type World,
} from '../../sim';
import { MAX_RUN_SECONDS, type RunSpec, UnusableInput } from '../spec';
import { Starts } from './starts';

/** Throws `UnusableInput` if the name is a campaign's, where one mission is wanted. */
export function refuseCampaign(library: Library, name: string): void {
  if (library.findCampaign(name))
    throw new UnusableInput(
      `"${name}" is a campaign, which only "sortie run" flies. Name one of its missions or templates.`,
    );
}

export function findMission(library: Library, name: string): MissionEntry & { def: MissionDef } {
  const entry = library.findMission(name);
  if (!entry) {
    refuseCampaign(library, name);
    throw new UnusableInput(
      `There is no mission "${name}".${didYouMean(
        name,
        library.missions.map(({ id }) => id),
      )}`,
    );
  }
  if (entry.def) return { ...entry, def: entry.def };
  const errors = entry.problems.filter(({ severity }) => severity === 'error');
  throw new UnusableInput(`The mission "${name}" cannot be flown.\n${errors.map(formatProblem).join('\n')}`);
}

/** Whether a pack is bundled, is a fork of a bundled pack, or depends on either. */
function restsOnBundled(library: Library, pack: Pack): boolean {
  const namespaces = new Set(
    library.packs.flatMap(({ bundled, manifest }) => (bundled ? manifest.namespace : [])),
  );
  return [...withDependencies(library, [pack])].some(({ manifest }) => namespaces.has(manifest.namespace));
}

/** The rule set that a pack's missions fly under, unless a person chooses. A loose file is in no pack of the game's. */
export function defaultRuleSet(library: Library, pack: Pack): RuleSetName {
  return pack.manifest.rules ?? (pack.loose || restsOnBundled(library, pack) ? 'published' : 'game');
}

/** Throws `UnusableInput` if it takes the mission to tell, and there is none. */
export function ruleSetOf(
  library: Library,
  { rules, strict, mission }: Pick<RunSpec, 'rules' | 'strict' | 'mission'>,
): RuleSetName {
  return (
    rules ?? (strict ? 'game' : defaultRuleSet(library, library.pack(findMission(library, mission).pack)!))
  );
}

/** The script that a line names, as `lua ace` or, where no built-in controller has the name, as plain `ace`. */
function scriptNamedBy(line: string): string | null {
  const word = line.trim();
  const bare = /^\S+$/.test(word) && word !== 'lua' && !BUILTIN_CONTROLLERS.some(({ name }) => name === word);
  return bare ? word : scriptOfLine(line);
}

/** A person's choice of script reaches every loaded pack, where a mission's own line reaches only its own. */
export function qualifiedLine(library: Library, line: string, mission: MissionDef): string {
  const name = scriptNamedBy(line);
  if (name === null || name.startsWith('builtin:')) return line;
  const script = library.findScript(name, mission.source.pack) ?? findScript(library, name);
  return script ? `lua ${qualifiedName(script)}` : line;
}

function overridesOf(library: Library, mission: MissionDef, ai: RunSpec['ai']): Record<string, string> {
  const ids = mission.objects.map(({ id }) => id);
  const overrides = Object.entries(ai).map(([id, line]) => {
    if (!ids.includes(id) && !mission.sides.some((side) => sideKey(side.id) === id)) {
      throw new UnusableInput(
        `The mission has no object "${id}".${didYouMean(id, ids) || ` It has ${ids.join(', ')}.`}`,
      );
    }
    const name = scriptNamedBy(line);
    if (name !== null && !findScript(library, name)) {
      const known = [...library.scripts, ...BUILTIN_CONTROLLERS].map((each) => each.name);
      throw new UnusableInput(`There is no script or controller "${name}".${didYouMean(name, known)}`);
    }
    return [id, qualifiedLine(library, line, mission)];
  });
  return Object.fromEntries(overrides);
}

const knownStarts = new WeakMap<Catalog, Map<MissionDef, Starts>>();

export function startsOf(library: Library, mission: string): Starts {
  const { pack, def, fillings } = findMission(library, mission);
  const catalog = library.catalog(pack);
  const known = knownStarts.get(catalog) ?? new Map<MissionDef, Starts>();
  if (!known.has(def)) knownStarts.set(catalog, known.set(def, new Starts(def, catalog, fillings)));
  return known.get(def)!;
}

/** @param isLive Whether it may be given inputs that its spec does not have yet. */
export function startWorld(library: Library, spec: RunSpec, isLive = false): World {
  if (!(spec.seconds > 0 && spec.seconds <= MAX_RUN_SECONDS)) {
    throw new UnusableInput(`A run lasts more than 0 and at most ${MAX_RUN_SECONDS} seconds (2 hours).`);
  }
  const { pack, def } = findMission(library, spec.mission);
  const starts = spec.start !== 0 || spec.startValues ? startsOf(library, spec.mission) : null;
  const mission = starts?.missionAt(starts.valuesFor(spec)) ?? def;
  const catalog = library.catalog(pack);
  const overrides = overridesOf(library, mission, spec.ai);
  const sides = mission.sides.filter(({ id }) => Object.hasOwn(overrides, sideKey(id)));
  const stage: Stage = Object.freeze({
    mission,
    catalog,
    terrain: terrainOf(catalog),
    // A spread would give each run's a hidden class of its own, and slow every function that reads them.
    settings: Object.assign({}, DEFAULT_SETTINGS, spec.settings),
    rules: Object.assign({}, RULE_SETS[ruleSetOf(library, spec)], spec.ruleChanges),
    salt: saltOf(spec.seed),
    strict: spec.strict,
    isVersion1: spec.version1,
    sidePilots: new Map(sides.map(({ id }) => [id, overrides[sideKey(id)]])),
  });
  const mayBeEdited = isLive || spec.inputs.some(({ kind }) => kind === 'edit');
  const scripts = Scripts.create(library, spec.params, { isVersion1: spec.version1, mayBeEdited });
  if (spec.coverage) scripts.coverage = new ScriptCoverage();
  try {
    return createWorld(stage, scripts, overrides);
  } catch (error) {
    throw error instanceof BadOverride ? new UnusableInput(error.message, { cause: error }) : error;
  }
}

export function withDependencies(library: Library, packs: Iterable<Pack>): Set<Pack> {
  const found = new Set(packs);
  for (const { manifest } of found) {
    const wanted = manifest.depends.map((id) => id.toLowerCase());
    for (const pack of library.packs) if (wanted.includes(pack.manifest.id.toLowerCase())) found.add(pack);
  }
  return found;
}
