import { describe, expect, it } from 'vitest';
import { flyTrial, specToTest } from '../src/run';
import { lessons, library } from '../test/packs/lessons';

describe.each(lessons)('$title', ({ mission, script }) => {
  const spec = specToTest(library, mission);
  const unmet = (ai) => flyTrial(library, { ...spec, ai }).verdicts.filter(({ status }) => status !== 'pass');

  it('fails a goal with its starting script, which does load', () => {
    const failures = unmet({});
    expect(failures.filter(({ name }) => name !== 'No script error')).not.toEqual([]);
    expect(failures.filter(({ detail }) => detail.includes(script.path))).toEqual([]);
  });

  it('passes with its solution', () => {
    expect(unmet(spec.ai)).toEqual([]);
  });
});
