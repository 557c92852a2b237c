// The soak flies each lesson to its end, with its starting script and with its solution.
import { describe, expect, it } from 'vitest';
import { flyToEnd, Run, specToTest } from '../../src/run';
import { lessons, library } from './lessons';

it('has at least twelve lessons, and a text for every lesson mission', () => {
  const missions = library.missions
    .filter(({ id }) => id.startsWith('lessons/'))
    .map(({ pack, id }) => `${pack}:${id}`);
  expect(lessons.length).toBeGreaterThanOrEqual(12);
  expect(lessons.map(({ mission }) => mission).sort()).toEqual(missions.sort());
});

describe.each(lessons)('$title', ({ mission, text, hints, solution, script }) => {
  const spec = specToTest(library, mission);

  it('has a short text, hints and a solution', () => {
    expect(text.length).toBeLessThan(1000);
    expect(hints.length).toBeGreaterThan(1);
    expect(solution).toBe(library.findScript(Object.values(spec.ai)[0].replace('lua ', ''))?.text);
  });

  it('gets under way with either script', () => {
    const errorsWith = (ai) => flyToEnd(Run.start(library, { ...spec, ai, seconds: 1 })).errors;
    expect(errorsWith({}).filter(({ text }) => text.includes(script.path))).toEqual([]);
    expect(errorsWith(spec.ai)).toEqual([]);
  });
});
