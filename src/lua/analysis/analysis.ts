// What can be known of a script without running it. A `Project` holds each `SourceFile` and follows `require`. An
// `Analysis` answers for one file: `Declarations` reads its annotations, `Inference` gives the type that an expression
// has, and `Expectations` the type that its place calls for. flow.ts and references.ts build on those.
import type { Expression, Identifier, Name, Node, Variable } from '../syntax/tree';
import { Declarations } from './declarations';
import { Expectations } from './expectations';
import { Inference } from './inference';
import type { Project } from './project';
import { isGlobal, type SourceFile } from './source-file';
import { type Binding, fieldOf, type Type } from './types';

/** One file within a project: what its names stand for and what its expressions hold. */
export class Analysis {
  readonly declarations: Declarations = new Declarations(this);
  readonly expectations: Expectations = new Expectations(this);
  private inferring?: Inference;
  private loaded?: Analysis[];
  private related?: Analysis[];
  private readonly globals = new Map<string, Binding | undefined>();

  constructor(
    readonly file: SourceFile,
    readonly project: Project,
  ) {}

  get inference(): Inference {
    if (!this.inferring) (this.inferring = new Inference(this)).gatherFields();
    return this.inferring;
  }

  typeOf(expression: Expression): Type | undefined {
    return this.inference.typeOf(expression);
  }

  /** What it requires directly. */
  modules(): Analysis[] {
    return this.file.requirements.flatMap(({ name }) => this.project.module(name.value, this.file) ?? []);
  }

  /** Itself and all that running it loads. */
  withModules(): Analysis[] {
    return (this.loaded ??= reachable([this], (analysis) => analysis.modules()));
  }

  /** All the files that can share a Lua state, and so its globals and tables, with this one. Itself comes first. */
  relatives(): Analysis[] {
    return (this.related ??= reachable(
      reachable([this], (analysis) => this.project.requirersOf(analysis)),
      (analysis) => analysis.modules(),
    ));
  }

  global(name: string): Binding | undefined {
    return this.project.remember(this.globals, name, () => {
      const provided = this.project.environment.globals.get(name);
      if (provided) return provided;
      const assigns = ({ file }: Analysis) => file.assignedGlobals.has(name);
      const owner = this.withModules().find(assigns) ?? this.relatives().find(assigns);
      return owner?.declarations.binding(owner.file.assignedGlobals.get(name)!);
    });
  }

  variable(variable: Variable): Binding | undefined {
    return variable.kind === 'global'
      ? this.global(variable.name)
      : this.declarations.binding(variable.declaration);
  }

  /** What a name, a field access or a word in one of them stands for. */
  bindingOf(node: Node): Binding | undefined {
    const { parent } = node;
    if (node.kind === 'member') return this.field(node.object, node.name.name);
    if (node.kind !== 'name' && node.kind !== 'identifier') return undefined;
    if (node.variable) return this.variable(node.variable);
    if (node.kind === 'name') return this.global(node.name);
    if (parent?.kind === 'member') return this.field(parent.object, node.name);
    return parent?.kind === 'field' ? this.field(parent.parent as Expression, node.name) : undefined;
  }

  /** Every mention of the variable or global that a word declares. */
  mentionsOf(word: Name | Identifier): (Name | Identifier)[] {
    if (isGlobal(word)) return this.file.globals.get(word.name) ?? [];
    const { variable } = word as Name | Identifier;
    return variable ? [variable.declaration, ...variable.references] : [];
  }

  private field(object: Expression, name: string): Binding | undefined {
    const { coroutine, globals } = this.project.environment;
    if (coroutine && name === 'yield' && isGlobal(object, 'coroutine') && this.yieldsToHost(object)) {
      return coroutine.yield;
    }
    const type = this.typeOf(object);
    return fieldOf(type?.kind === 'string' ? globals.get('string')?.type() : type, name);
  }

  /** In a script that has coroutines of its own, only the entry point's own yields surely reach the host. */
  private yieldsToHost(node: Node): boolean {
    const entryPoint = this.file.assignedGlobals.get(this.project.environment.coroutine!.entryPoint)?.parent;
    if (!entryPoint) return false;
    const { fieldsRead } = this.file;
    if (!fieldsRead.has('create') && !fieldsRead.has('wrap')) return true;
    return this.declarations.functionAround(node)?.parent === entryPoint;
  }
}

function reachable(from: Analysis[], next: (analysis: Analysis) => Analysis[]): Analysis[] {
  const found = new Set(from);
  for (const analysis of found) for (const other of next(analysis)) found.add(other);
  return [...found];
}
