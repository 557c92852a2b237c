/** A stretch of source, as offsets into its string; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Something that keeps a chunk from compiling, in the words of the reference interpreter. */
export interface SyntaxProblem extends Span {
  message: string;
  /** The line that the reference names: where it noticed, which can be after the span at fault. */
  line: number;
  /** A `scope` problem leaves the tree whole; after a `grammar` problem the rest of the tree is a guess. */
  kind: 'grammar' | 'scope';
}

export interface Variable {
  name: string;
  /** `global` is a name in a `global` declaration; `self` is the unwritten parameter of a method. */
  kind: 'local' | 'parameter' | 'self' | 'varargs' | 'loop' | 'global';
  attribute?: 'const' | 'close';
  readOnly: boolean;
  /** Something assigns to it after its declaration. */
  reassigned: boolean;
  declaration: Identifier;
  /** Every use, in source order. */
  references: Name[];
  /** Where the name can be used. */
  visible: Span;
  /** The variable of the same name that this one hides. */
  hides?: Variable;
}

interface Base<Kind extends string> extends Span {
  kind: Kind;
  parent?: Node;
}

/** A word that is not an expression: a name being declared, a field or a label. Empty where it is missing. */
export interface Identifier extends Base<'identifier'> {
  name: string;
  variable?: Variable;
}

export interface Name extends Base<'name'> {
  name: string;
  /** Absent for a global that no declaration names. */
  variable?: Variable;
  assigned: boolean;
}

export interface StringLiteral extends Base<'string'> {
  value: string;
}

export interface NumberLiteral extends Base<'number'> {
  text: string;
}

export interface Vararg extends Base<'vararg'> {
  /** The `t` of `...t`, whose contents are what `...` gives. */
  table?: Variable;
}

export interface FunctionBody extends Base<'function'> {
  self?: Variable;
  parameters: Identifier[];
  /** From `(` to `)`. */
  parameterList: Span;
  variadic: boolean;
  varargTable?: Identifier;
  body: Block;
}

/** `name = value`, `[key] = value`, or a bare value. */
export interface Field extends Base<'field'> {
  name?: Identifier;
  key?: Expression;
  value: Expression;
}

export interface Table extends Base<'table'> {
  fields: Field[];
}

export interface Binary extends Base<'binary'> {
  operator: string;
  left: Expression;
  right: Expression;
}

export interface Unary extends Base<'unary'> {
  operator: string;
  operand: Expression;
}

/** `object.name`, or `object:name` in a call or a function's heading. */
export interface Member extends Base<'member'> {
  object: Expression;
  name: Identifier;
  method: boolean;
}

export interface Index extends Base<'index'> {
  object: Expression;
  key: Expression;
}

export interface Call extends Base<'call'> {
  callee: Expression;
  arguments: Expression[];
}

export interface Parenthesised extends Base<'parenthesised'> {
  inner: Expression;
}

export type Expression =
  | Base<'nil'>
  | Base<'true'>
  | Base<'false'>
  | Base<'missing'>
  | NumberLiteral
  | StringLiteral
  | Vararg
  | FunctionBody
  | Table
  | Binary
  | Unary
  | Name
  | Member
  | Index
  | Call
  | Parenthesised;

/** Spans all the text between the words that open and end it. */
export interface Block extends Base<'block'> {
  statements: Statement[];
}

export interface Declaration extends Base<'declaration'> {
  scope: 'local' | 'global';
  /** Empty for `global *`. */
  names: Identifier[];
  /** From the keyword to the last name or attribute. */
  heading: Span;
  values: Expression[];
}

export interface FunctionDeclaration extends Base<'function-declaration'> {
  scope: 'local' | 'global';
  name: Identifier;
  value: FunctionBody;
}

/** `function a.b:c() end`. */
export interface FunctionAssignment extends Base<'function-assignment'> {
  target: Name | Member;
  value: FunctionBody;
}

export interface Assignment extends Base<'assignment'> {
  targets: Expression[];
  values: Expression[];
}

/** A call or, in half-typed code, any expression standing alone. */
export interface ExpressionStatement extends Base<'expression'> {
  expression: Expression;
}

export interface If extends Base<'if'> {
  clauses: { condition: Expression; body: Block }[];
  otherwise?: Block;
}

export interface Loop<Kind extends 'while' | 'repeat'> extends Base<Kind> {
  condition: Expression;
  body: Block;
}

export interface For extends Base<'for'> {
  generic: boolean;
  names: Identifier[];
  values: Expression[];
  body: Block;
}

export interface Do extends Base<'do'> {
  body: Block;
}

export interface Return extends Base<'return'> {
  values: Expression[];
}

export interface Goto extends Base<'goto'> {
  name: Identifier;
  label?: Label;
}

export interface Label extends Base<'label'> {
  name: Identifier;
}

export type Statement =
  | Declaration
  | FunctionDeclaration
  | FunctionAssignment
  | Assignment
  | ExpressionStatement
  | If
  | Loop<'while'>
  | Loop<'repeat'>
  | For
  | Do
  | Return
  | Base<'break'>
  | Goto
  | Label;

export type Node = Expression | Statement | Block | Field | Identifier;
export type NodeOf<Kind extends Node['kind']> = Extract<Node, { kind: Kind }>;

export interface Tree {
  source: string;
  body: Block;
  /** Every node, children before their parent. Loop over this: a long `a + b + …` is too deep to recurse on. */
  nodes: Node[];
  variables: Variable[];
  comments: Span[];
  /** In the order the reference would meet them; it reports only the first. */
  problems: SyntaxProblem[];
}

/** Whether an expression gives any number of values when it comes last in a list. */
export function isMultiple(expression: Expression | undefined): boolean {
  return expression?.kind === 'call' || expression?.kind === 'vararg';
}

/** A node's children in source order, with gaps for the optional ones. */
export function childrenOf(node: Node): (Node | undefined)[] {
  switch (node.kind) {
    case 'function':
      return [...node.parameters, node.varargTable, node.body];
    case 'table':
      return node.fields;
    case 'field':
      return [node.name, node.key, node.value];
    case 'binary':
      return [node.left, node.right];
    case 'unary':
      return [node.operand];
    case 'member':
      return [node.object, node.name];
    case 'index':
      return [node.object, node.key];
    case 'call':
      return [node.callee, ...node.arguments];
    case 'parenthesised':
      return [node.inner];
    case 'block':
      return node.statements;
    case 'declaration':
      return [...node.names, ...node.values];
    case 'function-declaration':
      return [node.name, node.value];
    case 'function-assignment':
      return [node.target, node.value];
    case 'assignment':
      return [...node.targets, ...node.values];
    case 'expression':
      return [node.expression];
    case 'if':
      return [...node.clauses.flatMap((clause) => [clause.condition, clause.body]), node.otherwise];
    case 'while':
      return [node.condition, node.body];
    case 'repeat':
      return [node.body, node.condition];
    case 'for':
      return [...node.names, ...node.values, node.body];
    case 'do':
      return [node.body];
    case 'return':
      return node.values;
    case 'goto':
    case 'label':
      return [node.name];
    default:
      return NO_CHILDREN;
  }
}

const NO_CHILDREN: Node[] = [];
