import { Editor } from './support/editor';
import { expect, sharePage, test } from './support/fixture';
import { pilot } from './support/pilots';

sharePage();

const MODULE = 'local M = {}\n--- Says hello.\nfunction M.greet() end\nreturn M\n';

test('the editor knows the API, and points out mistakes', async ({ sortie, page }) => {
  const editor = new Editor(page);
  await sortie.visitScene({ objects: [{ lua: pilot('error(("<b>x</b>"):upper())') }] }, 1);

  await test.step('an error in flight is written at its line, until the file is edited', async () => {
    await expect(editor.code).toContainText('<B>X</B>');
    await expect(editor.problems).toHaveText('1 error');
    await sortie.type(pilot());
    await expect(editor.problems).toHaveText('No problems');
  });

  await test.step('a trap is underlined before the run, and has a fix', async () => {
    await sortie.type(pilot('if state.pos.y < 600 then print(1) end'));
    await expect(editor.problems).toHaveText('1 warning');
    await editor.expectNextProblem('guidance.altitude');
    await editor.press('Escape', 'ControlOrMeta+.');
    await expect(page.locator('.action-widget').first()).toContainText(
      'Change to guidance.altitude(state.pos)',
    );
    await editor.press('Enter');
    await expect(editor.code).toContainText('guidance.altitude(state.pos) < 600');
    await expect(editor.problems).toHaveText('No problems');
  });

  await test.step('so is a missing argument', async () => {
    await sortie.type(pilot('guidance.pitch_error_from_alt(state.quat, 250)'));
    await expect(editor.problems).toHaveText('1 error');
    await editor.expectNextProblem('needs 3 arguments');
    await editor.press('Escape');
  });

  await test.step('completion, signatures and hover', async () => {
    await sortie.type(pilot());
    await editor.goToEndOf(2);
    await page.keyboard.type('guidance.alti');
    await expect(editor.suggestions).toContainText('altitude');
    await editor.press('Tab');
    await page.keyboard.type('(');
    await expect(editor.signature).toContainText('pos: Vector');
    await page.keyboard.type('state.');
    await expect(editor.suggestions).toContainText('quat');
    await editor.press('Tab');
    await expect(editor.code).toContainText('guidance.altitude(state.pos');
    await editor.press('Escape', 'Alt+H');
    await expect(editor.hover).toContainText('World position');
  });
});

test('the editor works across files, and by the keyboard', async ({ sortie, page }) => {
  const editor = new Editor(page);
  const lua =
    'local manners = require("manners")\nmanners.greet()\nfunction compute_control( )return{throttle=1}end';
  await sortie.visitScene({ objects: [{ id: 'host', lua }], files: { 'ai/manners.lua': MODULE } }, 1);

  await test.step('definitions and renaming cross require', async () => {
    await expect(editor.code).toContainText('manners.greet');
    await editor.goToEndOf(2);
    await editor.press('ArrowLeft', 'ArrowLeft', 'F12');
    await expect(editor.activeTab).toContainText('manners.lua');
    await editor.press('F2');
    await page.getByRole('textbox', { name: 'Rename input' }).fill('salute');
    await editor.press('Enter');
    await expect(editor.code).toContainText('M.salute()');
    await page.getByRole('tab', { name: 'host.lua' }).click();
    await expect(editor.code).toContainText('manners.salute()');
  });

  await test.step('formatting', async () => {
    await page.getByRole('button', { name: 'Format' }).click();
    await expect(editor.code).toContainText('return { throttle = 1 }');
  });

  await test.step('Tab indents, and after Escape it leaves', async () => {
    await editor.press('Tab');
    await expect(editor.input).toBeFocused();
    await editor.press('Escape', 'Tab');
    await expect(editor.input).not.toBeFocused();
  });

  await test.step('a faulty mission is underlined', async () => {
    await page.getByRole('treeitem', { name: 'missions' }).first().click();
    await page.getByRole('treeitem', { name: 'scene.yaml' }).click();
    await expect(editor.activeTab).toContainText('scene.yaml');
    await sortie.type('name: [unclosed');
    await expect(editor.problems).toContainText('error');
  });
});
