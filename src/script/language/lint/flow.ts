import { type Analysis, Flow, type Node, type Variable, variablesAt } from '../../../lua/analysis';
import { ENVIRONMENT } from '../environment';
import { hasHiddenGlobals, likelyName, providedName } from './clues';
import { type Finding, type Fix, type Rule, suggesting } from './rule';

/** These can yield or raise, or call something that does. */
const WAYS_OUT = new Set([
  'coroutine.yield',
  'coroutine.close',
  'error',
  'assert',
  'pcall',
  'xpcall',
  'require',
]);

export const endlessLoop: Rule = {
  name: 'endless-loop',
  summary: 'A loop that can neither end nor yield.',
  needsWholeFile: true,
  *check(analysis) {
    const { file } = analysis;
    const flow = new Flow(file);
    const loops = [...file.all('while'), ...file.all('repeat')].filter((loop) => flow.isEndless(loop));
    if (loops.length === 0) return;

    const escapable = new Set<Node | undefined>();
    for (const node of file.tree.nodes)
      if (escapable.has(node) || isWayOut(analysis, node)) escapable.add(node.parent);
    for (const loop of loops) {
      if (escapable.has(loop)) continue;
      const message =
        'This loop never ends or yields, so it hangs the game. In ai_main, call coroutine.yield(controls) on each pass.';
      yield { span: loop.condition, severity: 'warning', message };
    }
  },
};

function isWayOut(analysis: Analysis, node: Node): boolean {
  if (node.kind !== 'call') return node.kind === 'return' || node.kind === 'goto';
  const name = providedName(analysis, node);
  return name === undefined || WAYS_OUT.has(name);
}

/** Each search for a near name goes through all the variables of the file. */
const MOST_SEARCHES = 100;

export const unused: Rule = {
  name: 'unused',
  summary:
    'A local that is never read, unless its name starts with `_`; or a global set by a slip for a local.',
  needsWholeFile: true,
  *check(analysis) {
    for (const variable of analysis.file.tree.variables) {
      const { name, kind, attribute, declaration } = variable;
      if (kind !== 'local' || attribute === 'close' || name.startsWith('_') || isRead(variable)) continue;
      if (ENVIRONMENT.entryPoints.has(name) || holdsPlace(variable)) continue;
      const message = `'${name}' is ${variable.reassigned ? 'set but never read' : 'never used'}.`;
      yield { span: declaration, severity: 'note', message, fix: removal(analysis, variable) };
    }
    yield* strayGlobals(analysis);
  },
};

/** A function that only calls itself is not in use. */
function isRead({ references, declaration: { parent } }: Variable): boolean {
  const ownEnd = parent?.kind === 'function-declaration' ? parent.end : 0;
  return references.some((use) => !use.assigned && use.start >= ownEnd);
}

/** The `ok` of `local ok, value = pcall(f)`. */
function holdsPlace({ declaration }: Variable): boolean {
  const { parent } = declaration;
  return (
    parent?.kind === 'declaration' &&
    parent.values.length < parent.names.length &&
    declaration !== parent.names.at(-1)
  );
}

function removal({ file }: Analysis, { name, declaration, references }: Variable): Fix | undefined {
  const statement = declaration.parent!;
  const isInert =
    statement.kind === 'function-declaration' ||
    (statement.kind === 'declaration' &&
      statement.names.length === 1 &&
      references.length === 0 &&
      statement.values.every(({ kind }) =>
        ['nil', 'true', 'false', 'number', 'string', 'name', 'member', 'function'].includes(kind),
      ));
  if (!isInert)
    return references.length > 0
      ? undefined
      : { title: `Rename it _${name}`, span: declaration, text: `_${name}` };

  const { lines, text } = file;
  const start = lines.startOf(lines.lineAt(statement.start));
  const end = lines.startOf(lines.lineAt(statement.end) + 1);
  const ownsLines = /^\s*(--(?!\[).*\s*)?$/.test(
    text.slice(start, statement.start) + text.slice(statement.end, end),
  );
  return { title: `Remove ${name}`, span: ownsLines ? { start, end } : statement, text: '' };
}

/** Assigning to a misspelt local makes a global, in silence. */
function* strayGlobals(analysis: Analysis): Iterable<Finding> {
  const { file } = analysis;
  let searches = 0;
  for (const [name, word] of file.assignedGlobals) {
    if (word.parent?.kind !== 'assignment' || ENVIRONMENT.entryPoints.has(name)) continue;
    const reads = (other: Analysis) =>
      other.file.globals.get(name)?.some((use) => use.kind === 'name' && !use.assigned);
    if (reads(analysis) || analysis.relatives().some(reads)) continue;
    if (++searches > MOST_SEARCHES || hasHiddenGlobals(analysis)) return;
    const near = likelyName(
      name,
      variablesAt(file, word.start).map((variable) => variable.name),
    );
    if (near)
      yield {
        ...suggesting(near, word, `This makes a global '${name}', which nothing reads.`),
        severity: 'warning',
      };
  }
}

export const unreachable: Rule = {
  name: 'unreachable',
  summary: 'Code after a `break`, a `goto`, an endless loop, or branches that all return.',
  needsWholeFile: true,
  *check({ file }) {
    const flow = new Flow(file);
    for (const { statements } of file.all('block')) {
      for (let place = 0; place < statements.length; place++) {
        if (!flow.neverPasses(statements[place])) continue;
        const first = place + 1;
        while (place + 1 < statements.length && statements[place + 1].kind !== 'label') place++;
        if (place < first) continue;
        const span = { start: statements[first].start, end: statements[place].end };
        const fix = {
          title: 'Remove it',
          span: { start: statements[first - 1].end, end: span.end },
          text: '',
        };
        yield {
          span,
          severity: 'note',
          message: 'This can never run: the statement before it never goes on.',
          fix,
        };
      }
    }
  },
};
