import type { Chunk } from '../lua';
import type { Library, ModuleLookup, Script } from '../pack';
import type { Controller, Entity, ScriptHost, World } from '../sim';
import { chunkName, type ScriptFile } from './runtime/chunks';
import type { ScriptCoverage } from './runtime/coverage';
import type { ScriptState, SharedByScripts } from './runtime/host';
import { Tuning } from './runtime/tuning';
import { ScriptController } from './script-controller';

/** Names a script in any pack, as one word of an `ai:` line. A loose script's folder may hold spaces. */
export function qualifiedName({ pack, name }: Pick<Script, 'pack' | 'name'>): string {
  return `${pack}:${name}`.replaceAll(' ', '%20');
}

/** By its plain or its qualified name, in every loaded pack. */
export function findScript(library: Library, name: string): Script | null {
  return library.findScript(name) ?? library.findScript(name.replaceAll('%20', ' '));
}

/** Finds the scripts of a run, and holds what they have in common. */
export class Scripts implements ScriptHost, SharedByScripts {
  started: ScriptState[] | null = null;
  /** Set it before any script loads. A copy counts nothing. */
  coverage: ScriptCoverage | null = null;

  private constructor(
    readonly library: Library,
    readonly tuning: Tuning,
    readonly isVersion1: boolean,
    readonly mayBeEdited: boolean,
    /** Texts that were changed in flight, by chunk name. */
    private readonly edits: Map<string, string>,
  ) {}

  static create(
    library: Library,
    params: Readonly<Record<string, number>>,
    { isVersion1 = false, mayBeEdited }: { isVersion1?: boolean; mayBeEdited: boolean },
  ): Scripts {
    return new Scripts(
      library,
      new Tuning(new Map(Object.entries(params))),
      isVersion1,
      mayBeEdited,
      new Map(),
    );
  }

  /** The host of a world that was created with one of these. */
  static of(world: World): Scripts {
    return world.scripts as Scripts;
  }

  /** A plain name is looked up as the game would and, but in a version 1 replay, then among loose files. `pack:name` reaches any loaded pack. */
  private find(name: string, { stage }: World): Script | null {
    const script = stage.catalog.script(name);
    if (script || name.includes(':')) return script ?? findScript(this.library, name);
    return this.isVersion1 ? null : this.library.order.outlyingScript(name);
  }

  has(name: string, world: World): boolean {
    return this.find(name, world) !== null;
  }

  attach(name: string, self: Entity, world: World): Controller | null {
    const script = this.find(name, world);
    const label = name.startsWith('builtin:') ? name : `lua ${name}`;
    return script && ScriptController.load(label, this.edited(script), self, world);
  }

  module(name: string, from: Script, strict: boolean): ModuleLookup {
    const found = this.library.module(name, from.pack, strict, from.name);
    return found.script ? { ...found, script: this.edited(found.script) } : found;
  }

  willRun(script: Script, chunk: Chunk): void {
    // A version that was edited in flight has other lines, so it is not counted.
    if (!this.edits.has(chunk.name)) this.coverage?.add(script, chunk);
  }

  /** Changes a file's text from now on. Scripts that are running go on with the old one until they reload. */
  edit(file: ScriptFile, text: string): void {
    this.edits.set(chunkName(file), text);
  }

  edited(script: Script): Script {
    const text = this.edits.get(chunkName(script));
    return text === undefined ? script : { ...script, text };
  }

  copy(): Scripts {
    return new Scripts(
      this.library,
      this.tuning.copy(),
      this.isVersion1,
      this.mayBeEdited,
      new Map(this.edits),
    );
  }
}
