import { type Analysis, Flow, type Node } from '../../../../lua/analysis';
import { providedName } from '../clues';
import type { Rule } from '../rule';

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
