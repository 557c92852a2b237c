import { describe, expect, it } from 'vitest';
import { lessonsIn } from '../../src/app/features/lessons/lesson';
import { readText } from '../../src/pack';
import { flyTrial, specToTest } from '../../src/run';
import { libraryWith } from '../scenario';

const library = libraryWith();
const lessons = lessonsIn(
  library.packs.map(({ id, files }) => ({
    id,
    texts: Object.fromEntries(
      files.paths
        .filter((path) => /\.(md|lua|yaml)$/.test(path))
        .map((path) => [path, readText(files, path)]),
    ),
  })),
);

it('has at least twelve lessons, and a text for every lesson mission', () => {
  const missions = library.missions
    .filter(({ id }) => id.startsWith('lessons/'))
    .map(({ pack, id }) => `${pack}:${id}`);
  expect(lessons.length).toBeGreaterThanOrEqual(12);
  expect(lessons.map(({ mission }) => mission).sort()).toEqual(missions.sort());
});

describe.each(lessons)('$title', ({ mission, text, hints, solution, script }) => {
  const spec = specToTest(library, mission);
  const unmet = (ai) => flyTrial(library, { ...spec, ai }).verdicts.filter(({ status }) => status !== 'pass');

  it('has a short text, hints and a solution', () => {
    expect(text.length).toBeLessThan(1000);
    expect(hints.length).toBeGreaterThan(1);
    expect(solution).toBe(library.findScript(Object.values(spec.ai)[0].replace('lua ', ''))?.text);
  });

  it('fails a goal with its starting script, which does load', () => {
    const failures = unmet({});
    expect(failures.filter(({ name }) => name !== 'No script error')).not.toEqual([]);
    expect(failures.filter(({ detail }) => detail.includes(script.path))).toEqual([]);
  });

  it('passes with its solution', () => {
    expect(unmet(spec.ai)).toEqual([]);
  });
});
