// Whether a start gives every pilot a fair chance.
import {
  addScaled,
  alongBearing,
  altitudeOf,
  clamp,
  dot,
  horizonAt,
  length,
  scale,
  subtract,
  type WorldVector,
} from '../../math';
import type { Catalog, EntityDef, MissionDef, MissionObjectDef } from '../../pack';
import { stallSpeedMps, type Terrain } from '../../sim';

/** An aircraft must clear the ground by this much if it flies level for `REACTION_S`, and then climbs gently. */
const CLEARANCE_M = 100;
const REACTION_S = 3;
const CLIMB_SLOPE = 0.1;
const LOOK_AHEAD_S = 15;
const LOOK_EVERY_S = 0.5;
/** Of the clean stall speed, which leaves room for stores and a tailwind. */
const STALL_MARGIN = 1.3;
/** Between the hulls of two craft that hold their courses for `REACTION_S`. */
const SEPARATION_M = 30;

/** How far a start is from one way of being lost at once: 1 is just enough. */
interface Margin {
  readonly share: number;
  readonly hazard: string;
}

interface Craft {
  readonly object: MissionObjectDef;
  readonly def: EntityDef;
  readonly velocity: WorldVector;
}

function groundMargin({ object, velocity }: Craft, terrain: Terrain): Margin {
  const { id, position, speedMps } = object;
  let leastM = Infinity;
  for (let seconds = 0; seconds <= LOOK_AHEAD_S; seconds += LOOK_EVERY_S) {
    const altitudeM = altitudeOf(position) + CLIMB_SLOPE * speedMps * Math.max(0, seconds - REACTION_S);
    leastM = Math.min(leastM, altitudeM - terrain.heightAt(addScaled(position, velocity, seconds)));
  }
  return { share: leastM / CLEARANCE_M, hazard: `${id} would be in the ground, or about to hit it` };
}

function stallMargin({ object, def: { flightModel: model } }: Craft): Margin {
  const hazard = `${object.id} would be too slow to fly`;
  if (model?.kind !== 'fixed-wing') return { share: 1, hazard };
  const stallMps = stallSpeedMps({
    model,
    altitudeM: altitudeOf(object.position),
    massKg: model.massKg + object.fuel * model.fuelKg,
    storesCd: 0,
    afterburner: false,
  });
  return { share: object.speedMps / (STALL_MARGIN * (stallMps ?? Infinity)), hazard };
}

function separationMargin(a: Craft, b: Craft): Margin {
  const line = subtract(b.object.position, a.object.position);
  const closing = subtract(a.velocity, b.velocity);
  const seconds = clamp(dot(line, closing) / (dot(closing, closing) + 1e-9), 0, REACTION_S);
  const reachM = ({ def }: Craft): number => Math.max(def.collisionRadiusM, (def.ship?.lengthM ?? 0) / 2);
  return {
    share: length(addScaled(line, closing, -seconds)) / (reachM(a) + reachM(b) + SEPARATION_M),
    hazard: `${a.object.id} would be about to collide with ${b.object.id}`,
  };
}

function craftOf(object: MissionObjectDef, catalog: Catalog): Craft | null {
  const def = catalog.entity(object.type);
  if (!def?.flightModel || def.flightModel.kind === 'vessel' || object.start !== 'air' || object.berth)
    return null;
  return {
    object,
    def,
    velocity: scale(alongBearing(object.headingRad, horizonAt(object.position)), object.speedMps),
  };
}

/** Of a margin that was already short as written, so that rounding to whole metres is no hazard. */
const TOLERANCE = 0.05;

/** What dooms a start, if anything does. A risk that the mission as written runs too is its author's choice. */
export function hazardOf(
  start: MissionDef,
  written: MissionDef,
  catalog: Catalog,
  terrain: Terrain,
): string | null {
  const craft = start.objects.flatMap((object, place) => {
    const now = craftOf(object, catalog);
    return now ? { now, before: craftOf(written.objects[place], catalog)! } : [];
  });
  const worsened = (now: Margin, before: () => Margin): string | null =>
    now.share < 1 && now.share < before().share - TOLERANCE ? now.hazard : null;
  for (const [place, { now, before }] of craft.entries()) {
    let hazard = start.space
      ? null
      : worsened(groundMargin(now, terrain), () => groundMargin(before, terrain));
    hazard ??= worsened(stallMargin(now), () => stallMargin(before));
    for (const other of craft.slice(0, place))
      hazard ??= worsened(separationMargin(now, other.now), () => separationMargin(before, other.before));
    if (hazard) return hazard;
  }
  return null;
}
