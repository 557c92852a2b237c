import { addScaled, upAt, type WorldVector } from '../../../math';
import { neighbourOf, type NavigationGraph } from '../../../sim/navigation/graph';
import type { Overlay } from './overlay';

const COLOUR = 0x8fe8d8;
/** Distant ground is drawn coarsely, and would swallow a line that lay on it. */
const LIFT_M = 40;

const [EAST, NORTH_EAST, NORTH, NORTH_WEST, WEST] = [0, 1, 2, 3, 4];

type Segment = readonly [WorldVector, WorldVector];

/** Each link once. A diagonal is left out where square links lead the same way, which keeps open ground readable. */
function segmentsOf(graph: NavigationGraph): Segment[] {
  const { links } = graph;
  const points = graph.points.map((point) => addScaled(point, upAt(point), LIFT_M));
  const has = (node: number, step: number): boolean => (links[node] & (1 << step)) !== 0;
  const leads = (node: number, first: number, second: number): boolean =>
    has(node, first) && has(neighbourOf(graph, node, first), second);
  const implied = (node: number, aside: number): boolean =>
    leads(node, aside, NORTH) || leads(node, NORTH, aside);
  return points.flatMap((point, node) =>
    [EAST, NORTH, ...(implied(node, EAST) ? [] : [NORTH_EAST]), ...(implied(node, WEST) ? [] : [NORTH_WEST])]
      .filter((step) => has(node, step))
      .map((step) => [point, points[neighbourOf(graph, node, step)]] as const),
  );
}

const drawn = new WeakMap<NavigationGraph, Segment[]>();

export const navigation: Overlay = {
  id: 'navigation',
  name: 'Navigation graph',
  about: 'Where sortie.path can lead: the ground within the mission’s slope limit.',
  shownAtFirst: true,
  legend: [{ sample: 'line', colour: COLOUR, text: 'a link between two nodes' }],
  draw({ recording }, sketch) {
    const graph = recording.scene.navigation;
    if (!graph) return;
    if (!drawn.has(graph)) drawn.set(graph, segmentsOf(graph));
    const pen = { colour: COLOUR, opacity: 0.3, widthPx: 1 };
    for (const [from, to] of drawn.get(graph)!) sketch.line(from, to, pen);
  },
};
