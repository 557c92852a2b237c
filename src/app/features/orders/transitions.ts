import type { WorldEvent } from '../../../sim';

type Switch = Pick<WorldEvent<'switch'>, 'tick' | 'from' | 'to' | 'reason'>;

interface ModeNode {
  /** `mode` or `mode/submode`. */
  readonly name: string;
  ticks: number;
  /** The latest entry. */
  entry: Switch;
}

export interface ModeEdge {
  /** Places in the list of nodes. */
  readonly from: number;
  readonly to: number;
  count: number;
  /** The latest time that it was taken. */
  last: Switch;
}

export interface ModeGraph {
  /** In order of first entry, but with a mode's submodes together. */
  readonly nodes: readonly ModeNode[];
  readonly edges: readonly ModeEdge[];
  readonly latest: Switch | undefined;
}

/** What one pilot's switches, in tick order and none later than `tick`, add up to. */
export function graphOf(switches: readonly Switch[], tick: number): ModeGraph {
  const byName = new Map<string, ModeNode>();
  const families = new Map<string, ModeNode[]>();
  switches.forEach((entry, place) => {
    // A change of controller ends a mode, and begins none.
    if (!entry.to) return;
    let node = byName.get(entry.to);
    if (!node) {
      byName.set(entry.to, (node = { name: entry.to, ticks: 0, entry }));
      const [mode] = entry.to.split('/');
      if (!families.get(mode)?.push(node)) families.set(mode, [node]);
    }
    node.entry = entry;
    node.ticks += (switches[place + 1]?.tick ?? tick) - entry.tick;
  });

  const nodes = [...families.values()].flat();
  const places = new Map(nodes.map(({ name }, place) => [name, place]));
  const edges = new Map<number, ModeEdge>();
  for (const last of switches) {
    const [from, to] = [places.get(last.from), places.get(last.to)];
    if (from === undefined || to === undefined) continue;
    const key = from * nodes.length + to;
    edges.set(key, { from, to, last, count: (edges.get(key)?.count ?? 0) + 1 });
  }
  return { nodes, edges: [...edges.values()], latest: switches.at(-1) };
}
