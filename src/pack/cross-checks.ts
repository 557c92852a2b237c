import { BUILTIN_FLIGHT_MODELS } from './builtin/flight-models';
import type { MissionReading } from './formats/mission-kinds';
import type { MissionDef } from './defs';
import { PACK_LIMITS, type Problem, type ProblemCode } from './files/problem';
import { TEXT_KINDS, type TextKind } from './formats';
import type { Declared } from './formats/ids';
import { locate, type PackOrder, whyRejected } from './pack-order';
import type { Reading, Reference } from './text/document';
import { didYouMean } from './text/near-name';
import type { Catalog, Pack } from './types';

const DECLARING_KINDS = ['entity', 'weapon', 'sensor', 'policy', 'airport', 'theater'] as const;
const NAMESPACED_KINDS: readonly TextKind[] = ['entity', 'weapon', 'sensor'];

const CODES: Partial<Record<Reference['kind'], ProblemCode>> = {
  script: 'missing-script',
  model: 'missing-asset',
  pack: 'missing-pack',
};

/** Checks what one pack's files say about each other and about other packs. */
export class CrossChecks {
  private readonly scope: readonly Pack[];
  private readonly owners = new Map<string, Declared<unknown>>();
  private readonly entityIds: ReadonlySet<string>;

  constructor(
    private readonly order: PackOrder,
    private readonly pack: Pack,
    private readonly catalog: Catalog,
  ) {
    this.scope = order.scope(pack);
    this.entityIds = new Set(catalog.names('entity'));
    for (const kind of DECLARING_KINDS) {
      for (const declared of this.scope
        .toReversed()
        .flatMap(({ contents }) => contents.all(kind).toReversed())) {
        this.owners.set(`${kind} ${declared.id.toLowerCase()}`, declared);
      }
    }
  }

  ofPack(): Problem[] {
    const { contents } = this.pack;
    return TEXT_KINDS.flatMap((kind) =>
      [...contents.layout.named[kind].values()].flatMap((path) =>
        this.ofFile(kind, contents.read(kind, path)),
      ),
    );
  }

  ofFile(kind: TextKind, reading: Reading<unknown>): Problem[] {
    const { def, references } = reading;
    const problems: Problem[] = [];
    for (const reference of references) {
      if (problems.length >= PACK_LIMITS.problemsPerFile) break;
      const cause = this.whyBroken(reference);
      if (!cause) continue;
      const code = CODES[reference.kind] ?? 'unknown-id';
      problems.push({
        ...reference.place,
        severity: reference.severity,
        code,
        message: `${cause} ${reference.otherwise}`,
      });
    }
    const mission = kind === 'mission' && (def ?? (reading as MissionReading).sample);
    if (mission) problems.push(...this.ofLoadouts(mission as MissionDef, references));
    if (def && DECLARING_KINDS.some((declaring) => declaring === kind)) {
      problems.push(...this.ofId(kind, def as Declared<unknown>));
    }
    return problems;
  }

  private whyBroken({ kind, name }: Reference): string | null {
    const { catalog, scope, order } = this;
    switch (kind) {
      case 'pack': {
        const loaded = order.packs.map(({ manifest }) => manifest.id);
        return order.dependency(this.pack, name)
          ? null
          : `The pack "${name}" is not loaded.${didYouMean(name, loaded)}`;
      }
      case 'model':
        return locate(scope, kind, name) ? null : this.noFile('model', name, 'glb');
      case 'flight model':
        if (BUILTIN_FLIGHT_MODELS.has(name.toLowerCase()) || catalog.flightModel(name)) return null;
        return whyRejected(scope, 'flightModel', name) ?? this.noFile('flightModel', name, 'toml');
      case 'policy':
        return catalog.policy(name).id === name.toLowerCase() ? null : catalog.unknown(kind, name);
      case 'script':
        return (catalog.script(name) ?? order.outlyingScript(name)) ? null : catalog.unknown(kind, name);
      case 'entity':
        return this.entityIds.has(name.toLowerCase()) ? null : catalog.unknown(kind, name);
      default:
        return catalog[kind](name) ? null : catalog.unknown(kind, name);
    }
  }

  private noFile(kind: 'model' | 'flightModel', name: string, extension: string): string {
    const known = this.scope.flatMap(({ contents }) => [...contents.layout.named[kind].keys()]);
    const bare = name.toLowerCase().replace(/^aircraft\/|\.(glb|gltf|toml)$/g, '');
    const hint = known.includes(bare) ? ` Did you mean "${bare}"?` : didYouMean(name, known);
    return `There is no file aircraft/${name}.${extension}.${hint}`;
  }

  private *ofId(kind: TextKind, { id, idPlace }: Declared<unknown>): Generator<Problem> {
    const warning = (code: ProblemCode, message: string): Problem => ({
      ...idPlace,
      severity: 'warning',
      code,
      message,
    });
    const prefix = `${this.pack.manifest.namespace.toLowerCase()}:`;
    const owner = this.owners.get(`${kind} ${id.toLowerCase()}`)?.idPlace;
    if (NAMESPACED_KINDS.includes(kind) && !id.startsWith(prefix)) {
      yield warning('namespace', `The id "${id}" does not start with this pack's namespace, "${prefix}".`);
    }
    if (owner && (owner.pack !== idPlace.pack || owner.file !== idPlace.file)) {
      yield warning(
        'duplicate',
        `The id "${id}" is also declared in ${owner.pack}/${owner.file}, which is used instead.`,
      );
    }
  }

  private *ofLoadouts({ objects }: MissionDef, references: readonly Reference[]): Generator<Problem> {
    // The file refers to one weapon for each loaded station, in this same order.
    const places = references.filter(({ kind }) => kind === 'weapon').values();
    for (const { type, loadout } of objects) {
      const stations = this.catalog.entity(type)?.hardpoints;
      for (const [station, id] of loadout.entries()) {
        if (id === null) continue;
        const { place } = places.next().value as Reference;
        if (!stations || !this.catalog.weapon(id) || stations[station]?.allowed.includes(id)) continue;
        const message = stations[station]
          ? `Station ${station} of ${type} takes ${stations[station].allowed.join(', ')}; not ${id}. It is left empty.`
          : `${type} has no station ${station}, so ${id} is not loaded.`;
        yield { ...place, severity: 'warning', code: 'ignored', message };
      }
    }
  }
}
