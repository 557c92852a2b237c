// Directions that a script works out by hand. A formula in a quaternion's parts is tried on a few orientations, and
// compared with the true axes there, so it does not matter how it is written.
import { type Analysis, type Expression, keyOf, type Node, type Span, targetOf } from '../../../lua/analysis';
import { fromAxisAngle, noseOf, pow, type Quaternion, rightWingOf, roofOf, unit } from '../../../math';
import { QUATERNION, VECTOR } from '../environment';
import { callsOf, original, providedName, withoutParentheses } from './clues';
import type { Finding, Rule } from './rule';

const PARTS = ['x', 'y', 'z'] as const;
type Part = (typeof PARTS)[number];

/** Orientations with nothing special about them. */
const TRIALS = [1, 2, 3, 4].map((n) => fromAxisAngle(unit({ x: 1 + n, y: 3 - n * n, z: 2.5 }), 0.7 * n));

const AXES = [
  {
    name: 'nose',
    of: noseOf,
    called: /^f$|fwd|forward|nose/i,
    text: ['1 - 2*(y*y + z*z)', '2*(x*y + w*z)', '2*(x*z - w*y)'],
  },
  {
    name: 'roof',
    of: roofOf,
    called: /^u$|(^|_)up$|roof/i,
    text: ['2*(x*y - w*z)', '1 - 2*(x*x + z*z)', '2*(y*z + w*x)'],
  },
  {
    name: 'right wing',
    of: rightWingOf,
    called: /^r$|(^|_)right$/i,
    text: ['2*(x*z + w*y)', '2*(y*z - w*x)', '1 - 2*(x*x + y*y)'],
  },
];
type Axis = (typeof AXES)[number];

/** Arithmetic on the parts of a quaternion, with its value in each trial. */
interface Formula {
  readonly values: readonly number[];
  /** The products that it adds up, each as its letters in order. A number is "". */
  readonly terms: ReadonlySet<string>;
}

const OPERATORS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '^': pow,
};

/** Longer formulas are no part of an axis, and their products would multiply without end. */
const MAX_DEGREE = 2;

function combined(operator: string, left: Formula, right: Formula): Formula | undefined {
  const values = left.values.map((value, trial) => OPERATORS[operator](value, right.values[trial]));
  if (operator === '+' || operator === '-')
    return { values, terms: new Set([...left.terms, ...right.terms]) };
  const isNumber = degreeOf(right) === 0;
  if (operator === '/' ? !isNumber : operator === '^' && !(isNumber && right.values[0] === 2))
    return undefined;
  const factors = [...(operator === '^' ? left : right).terms];
  const terms = new Set([...left.terms].flatMap((a) => factors.map((b) => [...a, ...b].sort().join(''))));
  return degreeOf({ values, terms }) > MAX_DEGREE ? undefined : { values, terms };
}

function degreeOf({ terms }: Formula): number {
  return Math.max(...Array.from(terms, (term) => term.length));
}

/** How many products of two parts it adds up. */
function productsIn(formula: Formula | undefined): number {
  return [...(formula?.terms ?? [])].filter((term) => term.length === 2).length;
}

function constant(value: number): Formula {
  return { values: TRIALS.map(() => value), terms: new Set(['']) };
}

/** Of every expression that is one. Children come before their parent, and a local before its uses. */
function formulasIn(analysis: Analysis): Map<Node, Formula> {
  const formulas = new Map<Node, Formula>();
  const formulaOf = (node: Node): Formula | undefined => {
    switch (node.kind) {
      case 'number':
        return constant(Number(node.text));
      case 'name':
        return formulas.get(original(node));
      case 'parenthesised':
        return formulas.get(node.inner);
      case 'member': {
        const part = node.name.name as keyof Quaternion;
        if (!/^[xyzw]$/.test(part) || analysis.typeOf(node.object) !== QUATERNION) return undefined;
        return { values: TRIALS.map((trial) => trial[part]), terms: new Set([part]) };
      }
      case 'unary': {
        const operand = node.operator === '-' ? formulas.get(node.operand) : undefined;
        return operand && combined('*', constant(-1), operand);
      }
      case 'binary': {
        const [left, right] = [formulas.get(node.left), formulas.get(node.right)];
        return left && right && node.operator in OPERATORS ? combined(node.operator, left, right) : undefined;
      }
    }
  };
  // With two quaternions in play, a formula may well be about both.
  const owners = new Map<unknown, string>();
  const mixed = new Set<unknown>();
  for (const node of analysis.file.fieldsRead.has('w') ? analysis.file.tree.nodes : []) {
    const formula = formulaOf(node);
    if (!formula) continue;
    formulas.set(node, formula);
    if (node.kind !== 'member') continue;
    const [body, owner] = [
      analysis.declarations.functionAround(node),
      analysis.file.textOf(original(node.object)),
    ];
    if ((owners.get(body) ?? owner) !== owner) mixed.add(body);
    owners.set(body, owner);
  }
  if (mixed.size > 0)
    for (const node of formulas.keys())
      if (mixed.has(analysis.declarations.functionAround(node))) formulas.delete(node);
  return formulas;
}

const ROUNDING = 1e-9;

function truth(axis: Axis, part: Part): number[] {
  return TRIALS.map((trial) => axis.of(trial)[part]);
}

function matches({ values }: Pick<Formula, 'values'>, wanted: readonly number[], scale: number): boolean {
  return values.every((value, trial) => Math.abs(value - scale * wanted[trial]) < ROUNDING);
}

/** The part of an axis that a formula is, if it is one times a number plus another. */
function entryOf({ values }: Formula): { axis: Axis; part: Part } | undefined {
  const changes = (list: readonly number[]): number[] => list.map((value) => value - list[0]);
  const own = { values: changes(values) };
  return AXES.flatMap((axis) => PARTS.map((part) => ({ axis, part }))).find(({ axis, part }) => {
    const wanted = changes(truth(axis, part));
    return matches(own, wanted, own.values[1] / wanted[1]);
  });
}

/** Two or three expressions that are written as the parts of one vector. */
interface Triple {
  readonly name: string;
  readonly parts: Partial<Record<Part, Expression>>;
}

function nameOf(node: Node | undefined): string {
  return node?.kind === 'name' || node?.kind === 'identifier' ? node.name : ((node && keyOf(node)) ?? '');
}

function* triplesIn(analysis: Analysis): Iterable<Triple> {
  const { file, declarations } = analysis;
  const functionName = (node: Node): string => {
    const body = declarations.functionAround(node);
    return nameOf(body && targetOf(body));
  };
  for (const table of file.all('table')) {
    const name = table.parent?.kind === 'return' ? functionName(table) : nameOf(targetOf(table));
    const [x, y, z] = PARTS.map((part) => table.fields.find((field) => keyOf(field) === part)?.value);
    if (x && z && !table.fields.some((field) => keyOf(field) === 'w')) yield { name, parts: { x, y, z } };
  }
  for (const statement of file.all('return')) {
    const [x, y, z] = statement.values;
    if (statement.values.length === 3) yield { name: functionName(statement), parts: { x, y, z } };
  }
  for (const { statements } of file.all('block')) {
    const byStem = new Map<string, Triple['parts']>();
    for (const value of statements.flatMap((each) => (each.kind === 'declaration' ? each.values : []))) {
      const [, stem, part] = /^(.+?)_?([xyz])$/i.exec(nameOf(targetOf(value))) ?? [];
      // `xy` and `wz` are products, not parts.
      if (stem && !/^q?[xyzw]$/.test(stem))
        byStem.set(stem, { ...byStem.get(stem), [part.toLowerCase()]: value });
    }
    for (const [name, parts] of byStem) if (Object.keys(parts).length > 1) yield { name, parts };
  }
}

function warning(span: Span, message: string): Finding {
  return { span, severity: 'warning', message };
}

function judgeAxis({ name, parts }: Triple, formulas: Map<Node, Formula>): Finding | undefined {
  const given = PARTS.filter((part) => productsIn(formulas.get(parts[part]!)) > 1);
  if (given.length < 2) return undefined;
  const named = AXES.find(({ called }) => called.test(name));
  const scales = named ? [1, 0.5] : [1, -1, 0.5, -0.5];
  const [best] = (named ? [named] : AXES)
    .flatMap((axis) =>
      scales.map((scale) => ({
        axis,
        wrong: given.filter((part) => !matches(formulas.get(parts[part]!)!, truth(axis, part), scale)),
      })),
    )
    .sort((a, b) => a.wrong.length - b.wrong.length);
  // A world axis as the aircraft sees it is a true direction too.
  const isInverse = PARTS.some((world) =>
    given.every((part) => matches(formulas.get(parts[part]!)!, truth(AXES[PARTS.indexOf(part)], world), 1)),
  );
  const [part] = best.wrong;
  if (!part || (isInverse && !named)) return undefined;
  const what = named ? `is not the ${best.axis.name}` : 'is none of the axes of the aircraft';
  return warning(
    parts[part]!,
    `This direction ${what}. The ${part} of the ${best.axis.name} is ${best.axis.text[PARTS.indexOf(part)]}, and guidance.body_forward gives the nose.`,
  );
}

/** A part of a velocity, or of the nose, that an expression is proportional to or adds. */
interface Component {
  readonly vector: string;
  readonly part: Part;
  readonly sign: number;
}

function isDirection(analysis: Analysis, node: Expression): boolean {
  if (analysis.typeOf(node) !== VECTOR) return false;
  const value = original(node);
  if (value.kind === 'call') return providedName(analysis, value) === 'guidance.body_forward';
  return value.kind === 'member'
    ? value.name.name === 'vel'
    : /^(v|vel|velocity|f|fwd|forward|nose)$/.test(nameOf(value));
}

/** Formulas are short, and a long sum is too deep to recurse on. */
const MAX_DEPTH = 6;

function componentsOf(analysis: Analysis, given: Expression, sign = 1, depth = 0): Component[] {
  const node = withoutParentheses(original(given));
  const within = (inner: Expression, by = 1): Component[] =>
    depth < MAX_DEPTH ? componentsOf(analysis, inner, sign * by, depth + 1) : [];
  if (node.kind === 'unary') return node.operator === '-' ? within(node.operand, -1) : [];
  if (node.kind === 'binary' && '+-*/'.includes(node.operator))
    return [
      ...within(node.left),
      ...(node.operator === '/' ? [] : within(node.right, node.operator === '-' ? -1 : 1)),
    ];
  if (node.kind !== 'member' || !/^[xyz]$/.test(node.name.name) || !isDirection(analysis, node.object))
    return [];
  return [{ vector: analysis.file.textOf(original(node.object)), part: node.name.name as Part, sign }];
}

/** The one component in each expression, if they are all of one vector. */
function soleComponents(
  analysis: Analysis,
  nodes: readonly (Expression | undefined)[],
): Component[] | undefined {
  const lists = nodes.map((node) => (node ? componentsOf(analysis, node) : []));
  const isSole = lists.every((list) => list.length === 1 && list[0].vector === lists[0][0].vector);
  return isSole ? lists.flat() : undefined;
}

function judgeComponents(analysis: Analysis, { name, parts }: Triple): Finding | undefined {
  const components = soleComponents(analysis, [parts.x, parts.y, parts.z]);
  if (!components || !(name || parts.x!.parent?.kind === 'field')) return undefined;
  const commonSign = Math.sign(components.reduce((sum, { sign }) => sum + sign, 0));
  const place = components.findIndex(({ part, sign }, place) => part !== PARTS[place] || sign !== commonSign);
  // A quarter turn about y swaps x and z, which `world-level` speaks of.
  const isQuarterTurn =
    components.map(({ part }) => part).join('') === 'zyx' && components[0].sign !== components[2].sign;
  if (place < 0 || isQuarterTurn) return undefined;
  const { vector, part } = components[place];
  const mistake =
    part === PARTS[place] ? 'has the opposite sign to the other two' : `is made of ${vector}.${part}`;
  return warning(
    parts[PARTS[place]]!,
    `The ${PARTS[place]} of this vector ${mistake}, so it does not lie along ${vector}.`,
  );
}

export const wrongDirection: Rule = {
  name: 'wrong-direction',
  summary: 'A direction worked out from `quat` or `vel` with a wrong component or sign.',
  *check(analysis) {
    const formulas = formulasIn(analysis);
    const judged = new Set<Node | undefined>();
    for (const triple of triplesIn(analysis)) {
      const finding = judgeAxis(triple, formulas) ?? judgeComponents(analysis, triple);
      if (!finding) continue;
      for (const node of Object.values(triple.parts)) judged.add(node);
      yield finding;
    }
    for (const [node, formula] of formulas) {
      const isWhole = node.kind !== 'name' && !formulas.has(node.parent!) && !judged.has(node);
      if (isWhole && productsIn(formula) === 2 && !entryOf(formula))
        yield warning(
          node,
          'This is no part of any axis of the aircraft: one of its letters or signs is wrong.',
        );
    }
  },
};

const ONLY_AT_POLE = 'only at the north pole, where world XZ is level';

export const worldLevel: Rule = {
  name: 'world-level',
  summary: 'A heading, a pitch or a sideways direction that is worked out as if world XZ were level.',
  *check(analysis) {
    const formulas = formulasIn(analysis);
    const partsOf = (nodes: readonly Expression[]): string => {
      const entries = nodes
        .map((node) => formulas.get(node))
        .map((each) => productsIn(each) > 1 && entryOf(each!));
      const found = entries.every(Boolean) ? (entries as { part: Part }[]) : soleComponents(analysis, nodes);
      return found?.map(({ part }) => part).join('') ?? '';
    };
    for (const call of callsOf(analysis, 'math.atan', 'math.asin', 'math.acos')) {
      const parts = partsOf(call.arguments.map(unclamped));
      if (parts === 'xz' || parts === 'zx')
        yield warning(call, `This is a heading ${ONLY_AT_POLE}. Use guidance.heading_error.`);
      else if (parts === 'y' || parts === 'yy')
        yield warning(
          call,
          `This is a pitch or a bank ${ONLY_AT_POLE}. Use guidance.pitch_of, or measure from the local up.`,
        );
    }
    for (const { parts } of triplesIn(analysis)) {
      const isFlat = !parts.y || (parts.y.kind === 'number' && Number(parts.y.text) === 0);
      if (isFlat && parts.x && parts.z && partsOf([parts.x, parts.z]) === 'zx' && !formulas.has(parts.x))
        yield warning(
          parts.x,
          `This points sideways ${ONLY_AT_POLE}. Take the cross product with the local up.`,
        );
    }
  },
};

/** The `v` of `math.max(-1, math.min(1, v))` or `clamp(v, -1, 1)`. */
function unclamped(node: Expression): Expression {
  const isBound = (each: Expression): boolean =>
    (each.kind === 'unary' ? each.operand : each).kind === 'number';
  while (node.kind === 'call' && node.arguments.length > 1) {
    const rest = node.arguments.filter((each) => !isBound(each));
    if (rest.length !== 1) break;
    node = rest[0];
  }
  return node;
}
