import { expect, it } from 'vitest';
import { libraryWith, scenario } from '../test/scenario';

const KINDS = ['sea-level-limit', 'never-reached', 'endless-wait', 'dead-trigger'];
const MISSIONS = libraryWith().missions.map(({ pack, id }) => `${pack}:${id}`);

it.each(MISSIONS)('finds no silent bug in %s', (mission) => {
  const { findings } = scenario({ mission }).fly(120).report;
  expect(findings.filter(({ kind }) => KINDS.includes(kind))).toEqual([]);
});
