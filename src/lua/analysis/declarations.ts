import type { Call, FunctionBody, Identifier, Name, Node, Return } from '../syntax/tree';
import type { Analysis } from './analysis';
import { type Annotated, type Annotation, type ClassAnnotation, readType } from './annotations';
import { append, isGlobal, targetOf } from './source-file';
import { type Binding, byName, type FunctionType, type Parameter, type TableType, type Type } from './types';

/** What a file declares, as its own code and annotations describe it. Each thing is made once. */
export class Declarations {
  private readonly bindings = new Map<Node, Binding>();
  private readonly functions = new Map<FunctionBody, FunctionType>();
  private readonly classes = new Map<ClassAnnotation, TableType>();
  private readonly named = new Map<string, Type | undefined>();
  private readonly calls = new Map<FunctionBody, Call[] | undefined>();
  private owners?: Map<Node, FunctionBody | undefined>;
  private returns?: Map<FunctionBody | undefined, Return[]>;

  constructor(private readonly analysis: Analysis) {}

  /** What a word brings into being: a variable, a global or a field. */
  binding(word: Name | Identifier): Binding {
    let binding = this.bindings.get(word);
    if (binding) return binding;
    const { file, project } = this.analysis;
    const annotation = this.annotationOf(word);
    const parameter = word.parent?.kind === 'function' ? annotation?.parameters.get(word.name) : undefined;
    const entryPoint = isGlobal(word) ? project.environment.entryPoints.get(word.name) : undefined;
    const written = word.parent?.kind === 'function' ? parameter?.type : annotation?.type;
    binding = {
      name: word.name,
      written,
      doc: entryPoint?.doc ?? (word.parent?.kind === 'function' ? parameter?.doc : annotation?.doc),
      trap: entryPoint?.trap,
      origin: { file, span: word },
      type: () => this.analysis.inference.typeOfDeclared(word, written),
    };
    this.bindings.set(word, binding);
    return binding;
  }

  /** The comment on the line where a node starts. Those inside a call, or in a table on that line, have none. */
  annotationOf(node: Node): Annotation | undefined {
    const { annotations, lines } = this.analysis.file;
    const { parent } = node;
    const table = parent?.kind === 'field' ? parent.parent : undefined;
    if (parent?.kind === 'call' || parent?.kind === 'for') return undefined;
    if (table && lines.lineAt(table.start) === lines.lineAt(node.start)) return undefined;
    return parent?.kind === 'function' ? this.annotationOf(parent) : annotations.at(node.start);
  }

  /** The type that an annotation's text names, here or in a file that shares this one's state. */
  read(text: string): Type | undefined {
    const { analysis } = this;
    return analysis.project.remember(this.named, text, () =>
      readType(text, (name) => {
        const record = analysis.project.environment.records.get(name);
        if (record || name === 'table' || name === 'any') return record;
        const declares = ({ file: { annotations } }: Analysis) =>
          annotations.classes.has(name) || annotations.aliases.has(name);
        const owner = analysis.withModules().find(declares) ?? analysis.relatives().find(declares);
        if (!owner) return undefined;
        const { classes, aliases } = owner.file.annotations;
        if (!classes.has(name)) return owner.declarations.read(aliases.get(name)!);
        // Its methods are among the fields that its own file gives it.
        return owner.inference && owner.declarations.classOf(classes.get(name)!);
      }),
    );
  }

  classOf(annotation: ClassAnnotation): TableType {
    let type = this.classes.get(annotation);
    if (!type) {
      const { name, parent, fields } = annotation;
      const inherits = parent ? () => this.read(parent) : undefined;
      type = { kind: 'table', name, inherits, fields: byName(fields.map((field) => this.annotated(field))) };
      this.classes.set(annotation, type);
    }
    return type;
  }

  functionOf(body: FunctionBody): FunctionType {
    let type = this.functions.get(body);
    if (type) return type;
    const annotation = this.annotationOf(body);
    const parameters = body.parameters.map((word): Parameter => ({
      ...this.binding(word),
      optional: annotation?.parameters.get(word.name)?.optional ?? true,
    }));
    const results = annotation?.results.map((result) => this.annotated(result)) ?? [];
    type = {
      kind: 'function',
      parameters,
      variadic: body.variadic,
      method: body.self !== undefined,
      results,
      result: (index) => results[index]?.type() ?? this.analysis.inference.resultOf(body, index),
    };
    this.functions.set(body, type);
    return type;
  }

  /** How the host will call a function, if it is an entry point. */
  entryPointOf(body: FunctionBody): FunctionType | undefined {
    const target = targetOf(body);
    const type =
      target && isGlobal(target) && this.analysis.project.environment.entryPoints.get(target.name)?.type();
    return type && type.kind === 'function' ? type : undefined;
  }

  /** The calls in this file to a function that is kept in a variable or a global. */
  callsTo(body: FunctionBody): Call[] {
    const calls = this.analysis.project.remember(this.calls, body, () => {
      const target = targetOf(body);
      const mentions =
        target?.kind === 'name' || target?.kind === 'identifier' ? this.analysis.mentionsOf(target) : [];
      return mentions.flatMap((word) =>
        word.parent?.kind === 'call' && word.parent.callee === word ? word.parent : [],
      );
    });
    return calls ?? [];
  }

  /** The `return` statements of a function, or of the main chunk. */
  returnsOf(body: FunctionBody | undefined): Return[] {
    if (!this.returns) {
      this.returns = new Map();
      for (const node of this.analysis.file.all('return'))
        append(this.returns, this.functionAround(node), node);
    }
    return this.returns.get(body) ?? [];
  }

  functionAround(node: Node): FunctionBody | undefined {
    const owners = (this.owners ??= new Map());
    const climbed: Node[] = [];
    let above = node.parent;
    for (; above && above.kind !== 'function' && !owners.has(above); above = above.parent)
      climbed.push(above);
    const owner = above && (above.kind === 'function' ? above : owners.get(above));
    for (const passed of climbed) owners.set(passed, owner);
    return owner;
  }

  private annotated({ name, type, doc, span }: Annotated): Binding {
    return {
      name,
      written: type,
      doc,
      origin: { file: this.analysis.file, span },
      type: () => this.read(type),
    };
  }
}
