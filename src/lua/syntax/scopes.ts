import type { Cursor } from './cursor';
import type { Expression, Goto, Identifier, Label, Name, Variable } from './tree';

const LOCALS_LIMIT = 200;

interface FunctionScope {
  /** Absent for the main chunk. */
  start?: number;
  variadic: boolean;
  varargTable?: Variable;
  labels: Map<string, PlacedLabel>;
}

/** What is in force at one point of the source. A block restores it on leaving. */
interface Level {
  /** Declarations in scope, in this function and those around it. */
  declared: number;
  /** Registers taken by this function's locals. */
  registers: number;
  /** The rule for a name that no declaration mentions. */
  others: 'implicit' | 'undeclared' | 'writable' | 'const';
}

interface PlacedLabel {
  node: Label;
  /** The declarations in scope there. */
  declared: number;
}

interface BlockScope {
  parent?: BlockScope;
  function: FunctionScope;
  /** The level outside the block. */
  outer: Level;
  inLoop: boolean;
  labels: PlacedLabel[];
  /** Jumps that have yet to find their label, each with the declarations in scope where it leaves from. */
  jumps: { node: Goto; declared: number }[];
}

/** Follows declarations and labels as the parser meets them, binds each name, and enforces the rules on both. */
export class Scopes {
  readonly variables: Variable[] = [];
  /** In order of declaration; `undefined` stands for a `global *`. */
  private readonly active: (Variable | undefined)[] = [];
  private readonly byName = new Map<string, Variable | undefined>();
  private level: Level = { declared: 0, registers: 0, others: 'implicit' };
  private block!: BlockScope;

  constructor(private readonly cursor: Cursor) {}

  get function(): FunctionScope {
    return this.block.function;
  }

  get inLoop(): boolean {
    return this.block.inLoop;
  }

  enterFunction(start?: number): void {
    const scope = { start, variadic: start === undefined, labels: new Map() };
    this.block = {
      parent: this.block,
      function: scope,
      outer: this.level,
      inLoop: false,
      labels: [],
      jumps: [],
    };
    this.level = { ...this.level, registers: 0 };
  }

  enterBlock(isLoop = false): void {
    const { block: parent, level: outer } = this;
    const inLoop = isLoop || parent.inLoop;
    this.block = { parent, function: parent.function, outer, inLoop, labels: [], jumps: [] };
  }

  /** Leaves a block or a function, whose variables can be seen up to `end`. */
  leave(end: number): void {
    const { block } = this;
    this.resolveJumps();
    for (const label of block.labels) block.function.labels.delete(label.node.name.name);
    while (this.active.length > block.outer.declared) {
      const variable = this.active.pop();
      if (!variable) continue;
      variable.visible.end = end;
      this.byName.set(variable.name, variable.hides);
    }
    this.level = block.outer;
    this.block = block.parent!;
  }

  /** Brings a name into scope. A `<const>` with a constant `value` is folded away, and takes no register. */
  declare(
    declaration: Identifier,
    kind: Variable['kind'],
    { attribute, readOnly = attribute !== undefined, value }: DeclarationOptions = {},
  ): Variable {
    const { name } = declaration;
    const visible = { start: this.cursor.consumed, end: Infinity };
    const hides = this.byName.get(name);
    const variable = {
      name,
      kind,
      attribute,
      readOnly,
      reassigned: false,
      declaration,
      references: [],
      visible,
      hides,
    };
    declaration.variable = variable;
    this.variables.push(variable);
    this.byName.set(name, variable);
    const { others } = this.level;
    this.push(variable, kind === 'global' && others === 'implicit' ? 'undeclared' : others);
    if (kind !== 'global' && !(attribute === 'const' && isConstant(value))) this.reserve(1);
    return variable;
  }

  /** `global *`. */
  declareOthers(readOnly: boolean): void {
    this.push(undefined, readOnly ? 'const' : 'writable');
  }

  /** Takes registers for locals, such as the hidden state of a `for` loop. */
  reserve(count: number): void {
    const before = this.level.registers;
    this.level = { ...this.level, registers: before + count };
    if (before > LOCALS_LIMIT || before + count <= LOCALS_LIMIT) return;
    const { start } = this.function;
    const where = start === undefined ? 'main function' : `function at line ${this.cursor.lineAt(start)}`;
    this.cursor.unexpected(`too many local variables (limit is ${LOCALS_LIMIT}) in ${where}`, 'scope');
  }

  bind(node: Name): void {
    const variable = (node.variable = this.byName.get(node.name));
    variable?.references.push(node);
    if (variable && variable.kind !== 'global') return;
    if (!variable && node.name === '_ENV') return;
    if (!variable && this.level.others === 'undeclared') {
      this.cursor.refuse(`variable '${node.name}' not declared`, node);
    } else this.requireEnvironment(node);
  }

  requireEnvironment(node: Name | Identifier): void {
    if (this.byName.get('_ENV')?.kind !== 'global') return;
    this.cursor.refuse(`_ENV is global when accessing variable '${node.name}'`, node);
  }

  assign(node: Name): void {
    node.assigned = true;
    if (node.variable) node.variable.reassigned = true;
    const readOnly = node.variable?.readOnly ?? (this.level.others === 'const' && node.name !== '_ENV');
    if (readOnly) this.cursor.refuse(`attempt to assign to const variable '${node.name}'`, node);
  }

  jump(node: Goto): void {
    this.block.jumps.push({ node, declared: this.level.declared });
  }

  /** A label that only other labels follow in its block is outside the scope of the block's locals. */
  label(node: Label, endsBlock: boolean): void {
    const { name } = node.name;
    const earlier = this.function.labels.get(name);
    if (earlier) {
      const line = this.cursor.lineAt(earlier.node.start);
      return this.cursor.refuse(`label '${name}' already defined on line ${line}`, node);
    }
    const label = { node, declared: (endsBlock ? this.block.outer : this.level).declared };
    this.function.labels.set(name, label);
    this.block.labels.push(label);
  }

  private push(variable: Variable | undefined, others: Level['others']): void {
    this.level = { ...this.level, declared: this.active.push(variable), others };
  }

  private resolveJumps(): void {
    const { parent, outer, jumps } = this.block;
    const lost: Goto[] = [];
    for (const jump of jumps) {
      const { node } = jump;
      const label = this.function.labels.get(node.name.name);
      if (label) {
        node.label = label.node;
        if (jump.declared >= label.declared) continue;
        const skipped = this.active[jump.declared]?.name ?? '*';
        const line = this.cursor.lineAt(node.start);
        this.cursor.refuse(
          `<goto ${node.name.name}> at line ${line} jumps into the scope of '${skipped}'`,
          node,
        );
      } else if (parent?.function === this.function) {
        jump.declared = outer.declared;
        parent.jumps.push(jump);
      } else lost.push(node);
    }
    for (const node of lost) {
      const line = this.cursor.lineAt(node.start);
      this.cursor.refuse(`no visible label '${node.name.name}' for <goto> at line ${line}`, node);
    }
  }
}

interface DeclarationOptions {
  attribute?: Variable['attribute'];
  readOnly?: boolean;
  value?: Expression;
}

function isConstant(value: Expression | undefined): boolean {
  const literal = value?.kind === 'unary' && value.operator === '-' ? value.operand : value;
  return literal !== undefined && ['nil', 'true', 'false', 'number', 'string'].includes(literal.kind);
}
