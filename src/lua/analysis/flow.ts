import type { Block, Expression, FunctionDeclaration, Loop, Node, Statement } from '../syntax/tree';
import { isGlobal, placeIn, type SourceFile } from './source-file';

/** Which statements of a file let control pass on to the next. */
export class Flow {
  private readonly broken = new Set<Node | undefined>();
  private readonly stops = new Set<Node>();

  constructor(file: SourceFile) {
    // Children come first, so each statement's blocks are already judged.
    for (const node of file.tree.nodes) {
      if (node.kind === 'break') this.broken.add(loopAround(node));
      if (this.judge(node)) this.stops.add(node);
    }
  }

  /** Whether the statement after this one can run only by a jump to a label. */
  neverPasses(statement: Statement): boolean {
    return this.stops.has(statement);
  }

  /** Whether a loop's condition always holds and no `break` leaves it. */
  isEndless(loop: Loop<'while'> | Loop<'repeat'>): boolean {
    return loop.condition.kind === (loop.kind === 'while' ? 'true' : 'false') && !this.broken.has(loop);
  }

  private judge(node: Node): boolean {
    switch (node.kind) {
      case 'return':
      case 'break':
      case 'goto':
        return true;
      case 'block': {
        const last = node.statements.findLast(
          (statement) => statement.kind === 'label' || this.stops.has(statement),
        );
        return last !== undefined && last.kind !== 'label';
      }
      case 'do':
        return this.stops.has(node.body);
      case 'if':
        return [node.otherwise, ...node.clauses.map(({ body }) => body)].every(
          (body) => body && this.stops.has(body),
        );
      case 'while':
      case 'repeat':
        return this.isEndless(node);
      default:
        return false;
    }
  }
}

function loopAround(node: Node | undefined): Node | undefined {
  while (node && node.kind !== 'while' && node.kind !== 'repeat' && node.kind !== 'for') node = node.parent;
  return node;
}

/** How far up a chain of local functions to look for a test. */
const MOST_CALLERS = 20;

/** Tells which code runs only after some test, such as `if debugger then`, whichever way the test is written. */
export class Guards {
  private readonly tested = new Set<Node>();
  private readonly firstExit = new Map<Block, number>();
  private readonly guarded = new Map<Node, boolean>();
  private callers = 0;

  /** `subjects` are the mentions of what may be nil. Variables that are set from a test of it count as it does. */
  constructor(subjects: readonly Expression[]) {
    const work = new Set<Node>(subjects);
    for (const node of work) {
      const { parent } = node;
      this.tested.add(node);
      if (parent && passesTestOn(parent)) work.add(parent);
      if (parent?.kind !== 'declaration' && parent?.kind !== 'assignment') continue;
      const target = (parent.kind === 'declaration' ? parent.names : parent.targets)[
        placeIn(parent.values, node)
      ];
      if (target?.kind !== 'identifier' && target?.kind !== 'name') continue;
      for (const reference of target.variable?.references ?? []) work.add(reference);
    }
  }

  covers(node: Node): boolean {
    const climbed: Node[] = [];
    let verdict = false;
    for (let child = node; child.parent; child = child.parent) {
      climbed.push(child);
      verdict = this.guarded.get(child) ?? this.guards(child.parent, child);
      if (verdict || this.guarded.has(child)) break;
    }
    for (const passed of climbed) this.guarded.set(passed, verdict);
    return verdict;
  }

  private guards(parent: Node, child: Node): boolean {
    switch (parent.kind) {
      case 'binary':
        return isLogical(parent.operator) && child === parent.right && this.tested.has(parent.left);
      case 'if':
        return parent.clauses.some(
          ({ condition }) => condition.end <= child.start && this.tested.has(condition),
        );
      case 'while':
        return child === parent.body && this.tested.has(parent.condition);
      case 'call':
        return child.kind === 'function' && isProtectedCall(parent);
      case 'function-declaration':
        return child === parent.value && this.guardsEveryUse(parent);
      case 'block':
        if (!this.firstExit.has(parent)) {
          this.firstExit.set(
            parent,
            parent.statements.find((statement) => this.isExit(statement))?.end ?? Infinity,
          );
        }
        return child.start >= this.firstExit.get(parent)!;
      default:
        return false;
    }
  }

  private guardsEveryUse({ name, value, end }: FunctionDeclaration): boolean {
    const uses = name.variable?.references.filter((use) => use.start >= end) ?? [];
    if (name.variable?.kind !== 'local' || uses.length === 0 || this.callers === MOST_CALLERS) return false;
    this.guarded.set(value, false);
    this.callers++;
    const verdict = uses.every((use) => this.covers(use));
    this.callers--;
    return verdict;
  }

  /** `assert(subject)`, or an `if` on it that leaves. */
  private isExit(statement: Statement): boolean {
    if (statement.kind !== 'if')
      return callTo('assert', statement)?.some((value) => this.tested.has(value)) ?? false;
    return statement.clauses.some(({ condition, body }) => {
      const last = body.statements.at(-1);
      const leaves = last && (['return', 'break', 'goto'].includes(last.kind) || callTo('error', last));
      return leaves && this.tested.has(condition);
    });
  }
}

function isProtectedCall(node: Node): boolean {
  return node.kind === 'call' && (isGlobal(node.callee, 'pcall') || isGlobal(node.callee, 'xpcall'));
}

function callTo(name: string, statement: Statement): Expression[] | undefined {
  const call = statement.kind === 'expression' ? statement.expression : undefined;
  return call?.kind === 'call' && isGlobal(call.callee, name) ? call.arguments : undefined;
}

function isLogical(operator: string): boolean {
  return operator === 'and' || operator === 'or';
}

function passesTestOn(node: Node): boolean {
  if (node.kind === 'binary')
    return isLogical(node.operator) || node.operator === '==' || node.operator === '~=';
  if (node.kind === 'call') return isGlobal(node.callee, 'type');
  return node.kind === 'parenthesised' || (node.kind === 'unary' && node.operator === 'not');
}

/** Whether Lua raises when this expression is nil: it is called, indexed, ordered or computed with. */
export function raisesOnNil(node: Expression): boolean {
  const parent = node.parent!;
  switch (parent.kind) {
    case 'call':
      return parent.callee === node;
    case 'member':
    case 'index':
      return parent.object === node;
    case 'binary':
    case 'unary':
      return !passesTestOn(parent);
    case 'for':
      return !parent.generic;
    default:
      return false;
  }
}
