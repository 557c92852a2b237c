import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createLibrary, filesFromZip, loadPack } from '../src/pack';
import { stage } from '../test/scenario';
import { expectAccessibleInBothThemes } from './support/access';
import { expect, test } from './support/fixture';
import { FIGHTER } from './support/pilots';
import { endingAfter, Sortie } from './support/sortie';
import { storeWorkspace } from './support/storage';
import { Workspace } from './support/workspace';

/** Its mission is one second long. */
const FIXTURE = readFileSync(new URL('../test/fixtures/workspace-v1.json', import.meta.url), 'utf8');

test(
  'a pack is made from a template, worked on by keyboard, kept over a reload, and exported',
  { tag: '@reload' },
  async ({ sortie, page }) => {
    const workspace = new Workspace(page);
    await storeWorkspace(page, FIXTURE);
    await sortie.visit();
    await workspace.choose('New', 'New pack');
    await workspace.dialog.waitFor();
    await expectAccessibleInBothThemes(page, '[role=dialog]');
    await workspace.answer('Höhe');
    await expect(sortie.mission).toHaveValue('hohe:dogfight');
    await expect(sortie.code).toContainText('Finds the nearest enemy');

    await workspace.choose('New', 'New file');
    await workspace.answer('../out.lua');
    await expect(workspace.dialog).toContainText('leaves the pack');
    await expectAccessibleInBothThemes(page, '[role=dialog]');
    await workspace.answer('wing');
    await expect(workspace.row('hohe/ai/wing.lua')).toHaveAttribute('aria-selected', 'true');
    await sortie.type('return "first"');
    await sortie.run();
    await sortie.type('return "second"');

    await workspace.row('hohe/ai/wing.lua').press('F2');
    await workspace.answer('ai/wingman.lua');
    await expect(workspace.row('hohe/ai/wing.lua')).toHaveCount(0);
    await workspace.row('hohe/ai/hohe_pilot.lua').press('Delete');
    await expect(workspace.notice('Deleted ai/hohe_pilot.lua')).toBeVisible();
    await expect(workspace.row('hohe/ai/hohe_pilot.lua')).toHaveCount(0);
    await page.keyboard.press('Control+Z');
    await workspace.row('hohe/ai/hohe_pilot.lua').waitFor();
    await workspace.row('hohe/ai/wingman.lua').press('Enter');
    await expect(sortie.code).toHaveText('return "second"');
    await workspace.expectSaved();

    await page.reload();
    await expect(sortie.mission).toHaveValue('hohe:dogfight');
    await sortie.hash();
    await expect(sortie.code).toHaveText('return "second"');

    await workspace.choose('File actions', 'History');
    await workspace.dialog.getByRole('combobox').selectOption('hohe/ai/wing.lua (gone)');
    await workspace.dialog.getByRole('radio', { name: 'Flown' }).check();
    await expectAccessibleInBothThemes(page, '[role=dialog]');
    await workspace.dialog.getByRole('button', { name: 'Restore' }).click();
    await expect(sortie.code).toHaveText('return "first"');

    // With no other pack, and no borrowing, its modules are all there.
    const zip = await workspace.downloaded(() => workspace.choose('File actions', 'Export'));
    const alone = createLibrary([loadPack(filesFromZip(zip))]);
    for (const name of ['hohe_pilot', 'wingman', 'autopilot', 'autopilot_stick'])
      expect(alone.module(name, 'hohe', true).script, name).not.toBeNull();
  },
);

test('a workspace of version 1 opens, and two tabs lose nothing of it', async ({
  sortie,
  page,
  context,
}, testInfo) => {
  await storeWorkspace(page, FIXTURE);
  await sortie.visit();
  await expect(sortie.log).toContainText(/höhe\s+1/);
  const other = new Sortie(await context.newPage(), testInfo);
  const [here, there] = [new Workspace(page), new Workspace(other.page)];
  await expect(here.row('zipped/')).toBeVisible();
  await expect(here.row('old/ai/gone.lua')).toHaveCount(0);

  // This tab's messages can be held back, so that both tabs change a file before either hears of the other.
  await other.page.addInitScript(() => {
    const { postMessage } = BroadcastChannel.prototype;
    BroadcastChannel.prototype.postMessage = function (message) {
      if (!sessionStorage.getItem('mute')) postMessage.call(this, message);
    };
  });
  await other.visit();
  await other.type('-- from there');
  await expect(sortie.code).toHaveText('-- from there');
  await expect(here.notice('was changed in another tab')).toBeVisible();

  await other.page.evaluate(() => sessionStorage.setItem('mute', 'on'));
  await other.type('-- unheard');
  await there.expectSaved();
  await sortie.type('-- from here');
  for (const tab of [here, there]) await expect(tab.notice('two tabs at once')).toBeVisible();
  await expect(other.code).toHaveText('-- from here');
  await there.notice('two tabs at once').getByRole('button', { name: 'History' }).click();
  await there.dialog.getByRole('radio', { name: 'In another tab' }).check();
  await expect(there.dialog.getByRole('insertion')).toContainText('-- unheard');
});

test.describe('without the editor', () => {
  test.use({ editor: false });

  test(
    'a folder of 6,000 files, a fork and a new scene stay after a reload, and a deleted pack comes back',
    { tag: '@reload' },
    async ({ sortie, page }, testInfo) => {
      const workspace = new Workspace(page);
      const folder = testInfo.outputPath('checkout');
      const { files } = stage(endingAfter(1, { objects: [FIGHTER] })).library.pack('test')!;
      const textures = Array.from({ length: 6000 }, (_, number) => `textures/${number}.png`);
      for (const path of [...textures, ...files.paths]) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), files.paths.includes(path) ? files.read(path) : path);
      }
      await storeWorkspace(page, FIXTURE);
      await sortie.visit();
      await workspace.row('starter/').focus();
      await workspace.choose('New', 'Fork');
      await workspace.answer('Fork');
      await expect(sortie.mission).toHaveValue(/^fork:/);
      await page
        .getByRole('button', { name: /^Open\b/ })
        .first()
        .click();
      await page.getByRole('menuitem', { name: 'New scene' }).click();
      await page.getByLabel('Id', { exact: true }).fill('me');
      await page.keyboard.press('Enter');
      await expect(page.getByRole('button', { name: 'me, heading 0°' })).toBeVisible();
      await page.getByRole('button', { name: 'Done' }).click();
      await expect(sortie.entity('me')).toBeVisible();
      const scene = await sortie.mission.inputValue();
      await sortie.drop(folder);
      await expect(sortie.mission).toHaveValue('test:scene');
      await workspace.expectSaved();
      writeFileSync(join(folder, 'missions/scene.yaml'), 'the stored copy does not need this');

      await page.reload();
      await expect(sortie.mission).toHaveValue('test:scene');
      await sortie.hash();
      await expect(sortie.mission.locator(`option[value="${scene}"]`)).toBeAttached();
      await sortie.choose(scene);
      await expect(sortie.entity('me')).toBeVisible();
      await workspace.row('fork/').press('Delete');
      await workspace.notice('Deleted the pack').waitFor();
      await expect(workspace.row('fork/')).toHaveCount(0);
      await page.keyboard.press('Control+Z');
      await workspace.row('fork/').waitFor();
      const draft = await workspace.draft();
      expect([draft['fork/ai/straight.lua'], draft['test/manifest.toml']]).toEqual([
        '-- edited\n',
        expect.stringContaining('[mod]'),
      ]);
    },
  );

  test('storage that is full is reported, with an offer to download', async ({ sortie, page }) => {
    const workspace = new Workspace(page);
    await sortie.visitScene({ objects: [FIGHTER] }, 1);
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await sortie.dropFile('precious.lua', '-- höhe');
    const notice = workspace.notice('not being saved');
    await expect(notice).toContainText('storage is full');
    const texts = await workspace.unzipped(() => notice.getByRole('button', { name: 'Download' }).click());
    expect(texts['scripts/precious.lua']).toBe('-- höhe');
  });
});
