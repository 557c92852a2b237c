import type { Locator, Page } from '@playwright/test';
import { flyTrial, openLink, scoreOf } from '../src/run';
import { libraryWith, stage } from '../test/scenario';
import { expectAccessibleInBothThemes } from './support/access';
import { Editor } from './support/editor';
import { expect, sharePage, test } from './support/fixture';

sharePage();

const IDLE = 'function compute_control() return {} end';

async function tabTo(page: Page, target: Locator, key = 'Tab') {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reached ${target}`);
}

test('the first lesson is finished and shared by keyboard alone', async ({ sortie, page }) => {
  const lessons = page.getByRole('button', { name: 'Lessons', exact: true });
  const pane = page.getByRole('region', { name: 'Lesson' });
  const editor = new Editor(page);
  await sortie.visitMission('starter:duel', 1);
  await tabTo(page, lessons);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^1\. Hold your altitude/ })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(pane.getByRole('img', { name: 'Failed' })).toBeVisible();
  await expect(editor.activeTab).toContainText('altitude.lua');

  await tabTo(page, pane.getByRole('button', { name: 'Edit the script' }));
  await page.keyboard.press('Enter');
  await expect(editor.input).toBeFocused();
  await editor.press('End', 'Backspace');
  await page.keyboard.insertText(
    'guidance.elevator_for_altitude_hold(state.quat, state.pos, state.vel, ALTITUDE_M)',
  );
  await sortie.run();
  await expect(pane.getByRole('status')).toHaveText('Passed');
  await expectAccessibleInBothThemes(page, '[aria-label="Lesson"]');

  await editor.press('Escape', 'Escape');
  await tabTo(page, page.getByRole('button', { name: 'Share', exact: true }), 'Shift+Tab');
  await page.keyboard.press('Enter');
  const link = await page
    .getByRole('dialog', { name: 'Share' })
    .getByLabel('Link', { exact: true })
    .inputValue();
  expect(link.length).toBeLessThan(2000);
  const { library, spec } = openLink(link, libraryWith());
  expect(scoreOf(flyTrial(library, spec).verdicts)).toBe(1);
  await page.keyboard.press('Escape');

  await tabTo(page, pane.getByRole('button', { name: 'Next' }));
  await page.keyboard.press('Enter');
  await expect(pane.getByRole('heading')).toHaveText('Hold your speed');

  await lessons.click();
  await expect(page.getByRole('button', { name: /^1\. Hold your altitude passed/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^2\. Hold your speed/ })).toBeFocused();
  await page.keyboard.press('Escape');
});

test("a stranger's lesson shows its markup as text, and gives hints before its solution", async ({
  sortie,
  page,
}) => {
  const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
  const scene = stage({
    objects: [{ id: 'student', ai: 'lua lessons/trap' }],
    top: { expect: [{ printed: 'done', name: markup }] },
  });
  const mission = new TextDecoder().decode(scene.library.pack('test')!.files.read('missions/scene.yaml'));
  const files = {
    'missions/lessons/trap.yaml': mission,
    'ai/lessons/trap.lua': IDLE,
    'ai/solutions/trap.lua': `print("done") world.mission_success() ${IDLE}`,
    'lessons/1_trap.md': `# Trap\n\nSee ${markup} ![](//example.invalid/a.png) [this](javascript:alert(1))\n\n## Hints\n\n1. Print it.`,
  };
  await sortie.visitScene({ objects: [{ lua: IDLE }] }, 1);
  await sortie.dropPack(stage({ files }).library.pack('test')!.files);

  const pane = page.getByRole('region', { name: 'Lesson' });
  await expect(pane.getByRole('article')).toContainText('<img src=x');
  await expect(pane.getByRole('list', { name: 'Goals' })).toContainText(markup);
  await expect(pane.locator('img, script, a')).toHaveCount(0);
  await pane.getByRole('button', { name: 'Hint 1 of 1' }).click();
  await expect(pane).toContainText('Print it.');
  await pane.getByRole('button', { name: 'Use the solution' }).click();
  await expect(pane.getByRole('status')).toHaveText('Passed');

  await pane.getByRole('button', { name: 'Lesson 1 of 1' }).click();
  await expect(page.getByRole('button', { name: /Trap solution seen/ })).toBeVisible();
  await page.keyboard.press('Escape');
});

test('the expectations panel seeks to the first failure, and flies many seeds', async ({ sortie, page }) => {
  const lua =
    'print(math.random() < 0.5 and "heads") function compute_control(_, tick) return { throttle = tick // 90 } end';
  const entries = [{ alive: 'jet' }, { always: 'throttle', of: 'jet', max: 0 }, { printed: 'heads' }];
  await sortie.visitScene({ objects: [{ id: 'jet', lua }], top: { expect: entries } }, 3);
  const rows = (await sortie.panel('Expectations')).getByRole('listitem');
  await expect(rows.nth(0).getByRole('img')).toHaveAccessibleName('Passed');
  await expect(rows.nth(1)).toContainText('out of bounds at 1.5 s');
  await page.getByRole('button', { name: 'First failure' }).click();
  await expect(sortie.timeline.root).toContainText('0:01.50');

  await page.getByRole('button', { name: 'Fly seeds' }).click();
  await expect(rows.nth(0)).toContainText('10 of 10');
  await expectAccessibleInBothThemes(page, '[aria-label="Expectations"]');
  for (const [cell, status] of [
    [/: fail/, 'Failed'],
    [/: pass/, 'Passed'],
  ] as const) {
    await rows.nth(2).getByRole('button', { name: cell }).last().click();
    await expect(rows.nth(2).getByRole('img')).toHaveAccessibleName(status);
  }
});
