import { expect, it } from 'vitest';
import { isolateEachTest, missionText, packTexts, until, visit, zipped } from '../../../../test/app';
import { createSeedTrials } from './trials';

isolateEachTest();

const EXPECT = `expect:
  - no_script_error: any
  - { case: killed, commands: [{ at: 0, do: kill 0 }], expect: [{ runs: { seeds: 2 } }, { dead: one }] }
`;

async function trialsOnShow() {
  const app = await visit();
  await app.changes.openPack(
    zipped(packTexts('own', 'loaded', { 'missions/hop.yaml': missionText() + EXPECT })),
  );
  await app.source.flyMission('own:hop');
  return { app, trials: createSeedTrials(app) };
}

it('sums coverage over the seeds, and drops it when the script changes', async () => {
  const { app, trials } = await trialsOnShow();
  await until(() => trials.get().cases.length);
  trials.setSeeds(3);
  await trials.fly();
  expect(trials.get().coverage).toMatchObject([{ path: 'ai/pilot.lua' }]);
  expect(trials.get().coverage[0].lines[0]).toEqual({ line: 1, hits: 3 });

  app.files.edit({ pack: 'own', path: 'ai/pilot.lua' }, 'function compute_control() return {} end');
  await app.run.fly();
  expect(trials.get()).toMatchObject({ trials: [], coverage: [] });
});

it('flies a case on the seeds that it asks for, and leaves it behind with its mission', async () => {
  const { app, trials } = await trialsOnShow();
  await app.run.flyWith({ case: 'killed' });
  await until(() => trials.get().seeds === 2);
  await trials.fly();
  expect(trials.get().trials.map(({ verdicts }) => verdicts.map(({ status }) => status))).toEqual([
    ['pass', 'pass'],
    ['pass', 'pass'],
  ]);
  await app.source.flyMission('starter:hop');
  expect(app.run.get().flown.spec.mission).toBe('starter:hop');
});
