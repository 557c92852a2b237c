import * as z from 'zod';
import { atan2 } from '../../math';
import { DEFAULT_POLICY } from '../builtin/airspace';
import type { ZoneDef, ZoneShape } from '../defs';
import type { Document } from '../text/document';
import { type Path, positive, triple } from '../text/schema';
import { checkKnown, label } from './mission-text';

export const zoneSchema = z.object({
  id: label,
  type: z.enum(['circle', 'polygon']),
  owner: label,
  center: triple.optional(),
  radius: positive.optional(),
  vertices: z.array(z.array(z.number()).length(2)).min(3).optional(),
  alt_floor: z.number().default(0),
  alt_ceiling: z.number().default(999_999),
  policy: z.string().default(''),
});

type ZoneKeys = z.output<typeof zoneSchema>;

export function zoneOf(document: Document, at: Path, keys: ZoneKeys, sides: ReadonlySet<string>): ZoneDef {
  checkKnown(document, [...at, 'owner'], 'side', keys.owner, sides);
  if (keys.alt_ceiling <= keys.alt_floor)
    document.error([...at, 'alt_ceiling'], 'alt_ceiling must be above alt_floor.');
  document.refer('policy', keys.policy, [...at, 'policy'], 'The built-in policy applies.');
  return Object.freeze({
    source: document.place([...at, 'id']),
    id: keys.id,
    owner: keys.owner,
    shape: shapeOf(document, at, keys),
    floorM: keys.alt_floor,
    ceilingM: keys.alt_ceiling,
    policy: keys.policy || DEFAULT_POLICY.id,
  });
}

function shapeOf(document: Document, at: Path, { type, center, radius, vertices }: ZoneKeys): ZoneShape {
  if (type === 'circle') {
    if (!center || !radius) document.error([...at, 'type'], 'A circle needs "center" and "radius".');
    return { kind: type, x: center?.[0] ?? 0, z: center?.[2] ?? 0, radiusM: radius ?? 0 };
  }
  const ring = (vertices ?? []).map(([x, z]) => ({ x, z }));
  if (!vertices) document.error([...at, 'type'], 'A polygon needs "vertices".');
  else if (!isConvex(ring)) document.error([...at, 'vertices'], 'The vertices must form a convex ring.');
  return { kind: type, vertices: ring };
}

/** Every corner turns the same way, and together they make one turn: a star makes two. */
function isConvex(ring: readonly { x: number; z: number }[]): boolean {
  const edges = ring
    .map((from, index) => {
      const to = ring[(index + 1) % ring.length];
      return { x: to.x - from.x, z: to.z - from.z };
    })
    .filter(({ x, z }) => x !== 0 || z !== 0);
  const turning = edges.reduce((sum, a, index) => {
    const b = edges[(index + 1) % edges.length];
    return sum + Math.abs(atan2(a.x * b.z - a.z * b.x, a.x * b.x + a.z * b.z));
  }, 0);
  return Math.abs(turning - 2 * Math.PI) < 1e-6;
}
