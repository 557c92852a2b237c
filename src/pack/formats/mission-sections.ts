import * as z from 'zod';
import { atan2, type LatLon, radians } from '../../math';
import type { NavigationDef, TriggerCondition, TriggerDef, ZoneDef, ZoneShape } from '../defs';
import { DEFAULT_POLICY } from '../defs/airspace';
import type { Document } from '../text/document';
import { didYouMean } from '../text/near-name';
import { type Path, positive, triple } from '../text/schema';
import { checkKnown, label } from './ids';
import { pointOf } from './mission-object';

const words = z.string().trim().min(1);

export const triggerSchema = z.object({ on: words, do: words });

export function triggerOf(
  document: Document,
  at: Path,
  keys: z.output<typeof triggerSchema>,
  objects: ReadonlySet<string>,
): TriggerDef {
  const condition = conditionOf(document, [...at, 'on'], keys.on, objects);
  const spawned = /^spawn[\s(]+([^\s,]+)/.exec(keys.do)?.[1] ?? '';
  document.refer('entity', spawned, [...at, 'do'], 'Nothing spawns.');
  const script = /^spawn\s.*--ai\s+lua\s+(\S+)/s.exec(keys.do)?.[1] ?? '';
  document.refer('script', script, [...at, 'do'], 'Nothing spawns.');
  return Object.freeze({ source: document.place([...at, 'do']), on: keys.on, condition, action: keys.do });
}

function conditionOf(
  document: Document,
  at: Path,
  text: string,
  objects: ReadonlySet<string>,
): TriggerCondition {
  if (text === 'mission_start') return { kind: 'mission_start' };
  const [name] = text.split('(', 1);
  if (name === text || (name !== 'timer' && name !== 'destroy')) {
    const hint = didYouMean(name, ['mission_start', 'timer', 'destroy']);
    document.warn(
      at,
      `"${text}" never fires: a condition is mission_start, timer(seconds) or destroy(id).${hint}`,
    );
    return { kind: 'never' };
  }
  const argument = /^\(([^()]*)\)$/.exec(text.slice(name.length))?.[1].trim();
  if (!argument)
    document.error(at, `Write ${name === 'timer' ? 'timer(seconds)' : 'destroy(id)'}, not "${text}".`);
  else if (name === 'destroy') {
    checkKnown(document, at, 'object', argument, objects);
    return { kind: 'destroy', id: argument };
  } else if (Number.isFinite(Number(argument))) return { kind: 'timer', seconds: Number(argument) };
  else document.warn(at, `"${text}" never fires: "${argument}" is not a number of seconds.`);
  return { kind: 'never' };
}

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

/** A search of the whole grid, hidden from one sensor, then still fits a script's budget for a tick. */
const MOST_NODES_ACROSS = 101;

export const navigationSchema = z
  .object({
    center: triple,
    size: positive.max(500_000),
    spacing: positive.min(10).default(500),
    max_slope: positive.max(90).default(10),
  })
  .refine(({ size, spacing }) => size >= spacing, { path: ['spacing'], error: 'must be at most the size' })
  .refine(({ size, spacing }) => size / spacing < MOST_NODES_ACROSS, {
    path: ['spacing'],
    error: `gives more than the limit of ${MOST_NODES_ACROSS} nodes across the size`,
  });

export function navigationOf(keys: z.output<typeof navigationSchema>, anchor: LatLon | null): NavigationDef {
  return {
    centre: pointOf(keys.center, anchor),
    across: Math.floor(keys.size / keys.spacing) + 1,
    spacingM: keys.spacing,
    maxSlopeRad: radians(keys.max_slope),
  };
}
