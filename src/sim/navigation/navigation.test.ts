import { describe, expect, it } from 'vitest';
import { altitudeOf, atAltitude, between, radians, vector } from '../../math';
import { buildGraph } from './graph';
import { findPath } from './path';

/** Ground near the pole whose height is a function of world X and Z. */
function land(height) {
  const heightAt = ({ x, z }) => height(x, z);
  const lineOfSight = (a, b) =>
    Array.from({ length: 99 }, (_, step) => between(a, b, (step + 1) / 100)).every(
      (p) => altitudeOf(p) > heightAt(p),
    );
  const terrain = { heightAt, groundAt: (point) => atAltitude(point, heightAt(point)), lineOfSight };
  const graph = (slopeDeg) =>
    buildGraph(
      { centre: vector(0, 0, 0), across: 21, spacingM: 500, maxSlopeRad: radians(slopeDeg) },
      terrain,
    );
  const path = (slopeDeg, query = {}) =>
    findPath(graph(slopeDeg), terrain, {
      from: vector(-5000, 0, 0),
      to: vector(5000, 0, 0),
      heightM: 100,
      hiddenFrom: [],
      ...query,
    });
  return { graph, path };
}

const hill = (x, z) => Math.max(0, 1200 - 0.6 * Math.hypot(x, z));

describe('a path', () => {
  it('runs straight over flat ground, at the height asked for', () => {
    const { points } = land(() => 0).path(20);
    expect(points).toHaveLength(21);
    for (const point of points)
      expect([Math.abs(point.z) < 1, Math.round(altitudeOf(point))]).toEqual([true, 100]);
  });

  it('goes round high ground, even where the slope limit would allow it', () => {
    expect(
      Math.max(
        ...land(hill)
          .path(80)
          .points.map((point) => altitudeOf(point)),
      ),
    ).toBeLessThan(300);
  });

  it('does not cross ground steeper than the limit, even a ridge that lies between two rows of nodes', () => {
    const wall = land((x) => Math.max(0, 400 - 2 * Math.abs(x - 250)));
    expect(wall.path(20)).toBeNull();
    expect(wall.path(70)).not.toBeNull();
  });

  it.each([1, -1])('takes the side of a hill that is away from a lookout (%d)', (side) => {
    const position = vector(0, 20, 5000 * side);
    const { points, exposedM } = land(hill).path(20, { hiddenFrom: [{ position, rangeM: Infinity }] });
    expect(Math.sign(points.find(({ x }) => Math.abs(x) < 1).z)).toBe(-side);
    expect(exposedM).toBeGreaterThan(0);
  });

  it('keeps beyond a lookout’s range on open ground', () => {
    const hiddenFrom = [{ position: vector(0, 20, 0), rangeM: 3000 }];
    const { points, exposedM } = land(() => 0).path(20, { hiddenFrom });
    expect(exposedM).toBe(0);
    expect(Math.min(...points.map(({ x, z }) => Math.hypot(x, z)))).toBeGreaterThan(2990);
  });
});

it('leaves a steep hillside out of the graph, though its contours are level', () => {
  expect(new Set(land((x) => 4000 + 0.6 * x).graph(20).links)).toEqual(new Set([0]));
});
