import TinyQueue from 'tinyqueue';
import { addScaled, distance, distanceSquared, upAt, type WorldVector } from '../../math';
import type { Contact } from '../world/sensor-state';
import type { Terrain } from '../terrain/terrain';
import type { Entity } from '../world/entity';
import { living, type World } from '../world/world';
import { type NavigationGraph, neighbourOf, stepLength, STEPS } from './graph';

/** A sensor to keep out of sight of. */
export interface Lookout {
  readonly position: WorldVector;
  readonly rangeM: number;
}

export interface PathQuery {
  readonly from: WorldVector;
  readonly to: WorldVector;
  /** How far above the ground the path is flown. */
  readonly heightM: number;
  readonly hiddenFrom: readonly Lookout[];
  /** Told of the work as it is done, so that it can end a search that costs too much by throwing. */
  readonly spend?: (work: 'node' | 'lookout' | 'sight line', count: number) => void;
}

export interface Path {
  /** At the query's height, from the node nearest its start to the one nearest its end. */
  readonly points: readonly WorldVector[];
  /** How much of it is in a lookout's sight. */
  readonly exposedM: number;
}

// A metre of path costs 1, and so many more when it is seen, and for each metre above the graph's lowest node.
const EXPOSURE_COST = 30;
const ELEVATION_COST = 1 / 400;

/** The nearest node that leads anywhere; -1 if none does. */
function nearestNode({ points, links }: NavigationGraph, point: WorldVector): number {
  let [nearest, least] = [-1, Infinity];
  for (let node = 0; node < points.length; node++) {
    const squared = links[node] === 0 ? Infinity : distanceSquared(points[node], point);
    if (squared < least) [nearest, least] = [node, squared];
  }
  return nearest;
}

/** The cheapest way over the graph, by A*. Null if steep ground parts the two ends. */
export function findPath(
  graph: NavigationGraph,
  terrain: Pick<Terrain, 'lineOfSight'>,
  query: PathQuery,
): Path | null {
  const { points, elevationsM, links, spacingM } = graph;
  const { heightM, hiddenFrom, spend } = query;
  const [start, goal] = [nearestNode(graph, query.from), nearestNode(graph, query.to)];
  if (start < 0 || goal < 0) return null;

  const lowestM = elevationsM.reduce((least, each) => Math.min(least, each));
  const aloft = (node: number): WorldVector => addScaled(points[node], upAt(points[node]), heightM);
  const exposure = new Int8Array(points.length).fill(-1);

  function isSeen(node: number): number {
    if (exposure[node] >= 0) return exposure[node];
    const point = aloft(node);
    spend?.('lookout', hiddenFrom.length);
    const seen = hiddenFrom.some(({ position, rangeM }) => {
      if (distance(position, point) > rangeM) return false;
      spend?.('sight line', 1);
      return terrain.lineOfSight(position, point);
    });
    return (exposure[node] = Number(seen));
  }

  const costs = new Float64Array(points.length).fill(Infinity);
  const previous = new Int32Array(points.length).fill(-1);
  const settled = new Uint8Array(points.length);
  const open = new TinyQueue(
    [{ node: start, estimate: 0 }],
    (a, b) => a.estimate - b.estimate || a.node - b.node,
  );
  costs[start] = 0;
  for (let next = open.pop(); next && next.node !== goal; next = open.pop()) {
    const { node } = next;
    if (settled[node]++) continue;
    spend?.('node', 1);
    for (let step = 0; step < STEPS.length; step++) {
      const other = neighbourOf(graph, node, step);
      if (!(links[node] & (1 << step)) || settled[other]) continue;
      const rate = 1 + ELEVATION_COST * (elevationsM[other] - lowestM) + EXPOSURE_COST * isSeen(other);
      const cost = costs[node] + rate * spacingM * stepLength(step);
      if (cost >= costs[other]) continue;
      [costs[other], previous[other]] = [cost, node];
      open.push({ node: other, estimate: cost + distance(points[other], points[goal]) });
    }
  }
  if (costs[goal] === Infinity) return null;

  const nodes = [goal];
  let exposedM = 0;
  for (let node = goal; node !== start; node = previous[node]) {
    exposedM += isSeen(node) * distance(points[node], points[previous[node]]);
    nodes.push(previous[node]);
  }
  return { points: nodes.reverse().map(aloft), exposedM };
}

export interface Hazard {
  readonly contact: Contact;
  readonly radiusM: number;
}

/** The contacts that a pilot would steer round: bombs, rockets, and whatever is flagged `ai_avoid`. */
export function hazardsOf(world: World, self: Entity): Hazard[] {
  const hazards: Hazard[] = [];
  for (const contact of self.sensing?.contacts ?? []) {
    const other = contact.reacted ? living(world, contact.id) : null;
    if (!other || other.projectile?.shooterId === self.id) continue;
    const weapon = other.projectile?.weapon;
    if (other.def.aiAvoid || weapon?.type === 'bomb' || weapon?.type === 'rocket')
      hazards.push({ contact, radiusM: weapon?.blastRadiusM ?? other.def.collisionRadiusM });
  }
  return hazards;
}
