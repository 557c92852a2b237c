import { expect, it } from 'vitest';
import { isolateEachTest, missionText, packTexts, saying, until, visit, zipped } from '../../../../test/app';
import { concerning, createDebriefing } from './debriefing';

isolateEachTest();

it('follows the run on show, and keeps nothing of the one before', async () => {
  const app = await visit();
  const low = missionText(3).replace('pos: [0, 3000, 0]', 'pos: [0, 20, 0]');
  const texts = { 'ai/pilot.lua': saying('down', 'throttle = 1, elevator = -1'), 'missions/low.yaml': low };
  await app.changes.openPack(zipped(packTexts('own', 'unused', texts)));
  await app.source.flyMission('own:low');
  const debriefing = createDebriefing(app);
  const stop = debriefing.follow();
  await until(() => debriefing.get().debrief?.losses.length);
  const { debrief } = debriefing.get();
  expect(['one', 'two'].map((name) => concerning(debrief, name).losses.length)).toEqual([1, 0]);

  stop();
  await app.source.flyMission('own:hop');
  expect(debriefing.get().debrief).toBeNull();
});
