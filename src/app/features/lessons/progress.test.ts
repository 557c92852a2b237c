import { expect, it } from 'vitest';
import {
  closePages,
  linkOf,
  missionText,
  newPage,
  packTexts,
  printed,
  saying,
  isolateEachTest,
  visit,
  zipped,
} from '../../../../test/app';
import { keepLink } from '../../state/links';
import { createProgress } from './progress';

isolateEachTest();

const MISSION = 'course:lessons/hop';
const SCRIPT = { pack: 'course', path: 'ai/lessons/hop.lua' };
const course = (script) =>
  packTexts('course', 'unused', {
    'lessons/01_hop.md': '# Hop',
    'missions/lessons/hop.yaml': `${missionText(0.2, 'lessons/hop')}expect:\n  - no_script_error: any\n`,
    [SCRIPT.path]: script,
  });

/** The standing once the run on show has been judged. */
async function standing(app, progress) {
  await printed(app);
  await new Promise(requestAnimationFrame);
  expect(app.playback.recording.status.verdicts).toMatchObject([{ status: 'pass' }]);
  return progress.standingOf(MISSION);
}

it('does not take a friend’s pass for yours, in their link or once that is kept, and remembers your own', async () => {
  const app = newPage();
  const progress = createProgress(app);
  await app.source.open(linkOf(course(saying('friend')), MISSION));
  expect(await standing(app, progress)).toBeNull();
  await keepLink(app);
  expect(await standing(app, progress)).toBe('shown');
  app.files.edit(SCRIPT, saying('own work'));
  await app.run.fly();
  expect(await standing(app, progress)).toBe('solved');

  await closePages();
  expect(createProgress(newPage()).standingOf(MISSION)).toBe('solved');
});

it('remembers over a reload that the solution was handed over', async () => {
  const before = await visit();
  await before.changes.openPack(zipped(course('error("unsolved")')));
  await before.source.flyMission(MISSION);
  createProgress(before).noteHanded(MISSION, saying('solution'));
  before.files.edit(SCRIPT, saying('solution'));
  await closePages();

  const app = newPage();
  const progress = createProgress(app);
  await app.source.open({ kind: 'draft' });
  expect(await standing(app, progress)).toBe('shown');
});
