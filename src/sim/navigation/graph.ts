import { add, addScaled, between, cos, horizonAt, scale, sin, type WorldVector } from '../../math';
import type { NavigationDef } from '../../pack';
import type { Terrain } from '../terrain/terrain';
import type { Stage } from '../world/world';

/** The steps to a node's eight neighbours, as [columns east, rows north]. Step `n + 4` undoes step `n`. */
export const STEPS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
] as const;

/** A square grid on the ground. Node `row * across + column` counts from its south-west corner. */
export interface NavigationGraph {
  readonly across: number;
  readonly spacingM: number;
  readonly points: readonly WorldVector[];
  /** Above sea level. */
  readonly elevationsM: readonly number[];
  /** Bit `n` is set where the ground along `STEPS[n]` is within the slope limit. */
  readonly links: readonly number[];
}

type Ground = Pick<Terrain, 'groundAt' | 'heightAt'>;

export function buildGraph(
  { centre, across, spacingM, maxSlopeRad }: NavigationDef,
  ground: Ground,
): NavigationGraph {
  const { east, north } = horizonAt(centre);
  const corner = addScaled(centre, add(east, north), (-spacingM * (across - 1)) / 2);
  const points = Array.from({ length: across * across }, (_, node) => {
    const offset = addScaled(scale(east, node % across), north, Math.floor(node / across));
    return ground.groundAt(addScaled(corner, offset, spacingM));
  });
  const elevationsM = points.map((point) => ground.heightAt(point));
  const steepest = sin(maxSlopeRad) / cos(maxSlopeRad);
  const links = points.map(() => 0);
  // A link along a steep hillside is level, but no place to fly low.
  const gentle = points.map((point) => {
    const [eastward, northward] = [east, north].map(
      (way) =>
        ground.heightAt(addScaled(point, way, spacingM / 2)) -
        ground.heightAt(addScaled(point, way, -spacingM / 2)),
    );
    return Math.sqrt(eastward * eastward + northward * northward) <= steepest * spacingM;
  });

  points.forEach((point, node) => {
    for (let step = 0; step < STEPS.length / 2; step++) {
      const [columns, rows] = STEPS[step];
      const [column, row] = [(node % across) + columns, Math.floor(node / across) + rows];
      if (column < 0 || column >= across || row >= across) continue;
      const other = row * across + column;
      if (!gentle[node] || !gentle[other]) continue;
      // Two nodes at one height may have a ridge between them, so each half is judged by itself.
      const middleM = ground.heightAt(between(point, points[other], 0.5));
      const riseM = Math.max(Math.abs(middleM - elevationsM[node]), Math.abs(middleM - elevationsM[other]));
      if (riseM > (steepest * spacingM * stepLength(step)) / 2) continue;
      links[node] |= 1 << step;
      links[other] |= 1 << (step + STEPS.length / 2);
    }
  });
  return { across, spacingM, points, elevationsM, links };
}

/** In node spacings. */
export function stepLength(step: number): number {
  return step % 2 === 0 ? 1 : Math.SQRT2;
}

export function neighbourOf({ across }: Pick<NavigationGraph, 'across'>, node: number, step: number): number {
  return node + STEPS[step][0] + STEPS[step][1] * across;
}

const graphs = new WeakMap<Stage, NavigationGraph>();

/** Null if the mission asks for none. It is built on first use, and shared by a run's snapshots. */
export function navigationOf(stage: Stage): NavigationGraph | null {
  const { navigation } = stage.mission;
  if (!navigation) return null;
  if (!graphs.has(stage)) graphs.set(stage, buildGraph(navigation, stage.terrain));
  return graphs.get(stage)!;
}
