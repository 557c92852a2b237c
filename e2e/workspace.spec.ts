import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { createLibrary, filesFromZip, loadPack } from '../src/pack';
import { stage } from '../test/scenario';
import { expectAccessibleInBothThemes } from './support/access';
import { expect, test } from './support/fixture';
import { FIGHTER, pilot } from './support/pilots';
import { endingAfter, Sortie } from './support/sortie';
import { linkTo, Workspace } from './support/workspace';

/** Stores the committed workspace as version 1 did, before the page first runs. Its mission is one second long. */
async function storeFixture(page: Page, version = 1) {
  await page.goto('./icon.svg');
  const json = readFileSync(new URL('../test/fixtures/workspace-v1.json', import.meta.url), 'utf8');
  await page.evaluate(
    ([json, version]) =>
      new Promise((resolve) => {
        const { packs, files, versions, desk } = JSON.parse(json, (_, value) =>
          value?.base64
            ? new Blob([Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0))])
            : value,
        );
        const opening = indexedDB.open('sortie', version);
        opening.onupgradeneeded = () => {
          const database = opening.result;
          const history = database.createObjectStore('versions', { autoIncrement: true });
          history.createIndex('file', ['pack', 'path']);
          for (const [store, records] of [
            [database.createObjectStore('packs', { keyPath: 'id' }), packs],
            [database.createObjectStore('files', { keyPath: ['pack', 'path'] }), files],
            [history, versions],
          ])
            for (const record of records) store.put(record);
          database.createObjectStore('desk').put(desk, 'desk');
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [json, version] as const,
  );
}

test('a pack is made from a template, worked on by keyboard, kept over a reload, and exported', async ({
  sortie,
  page,
}) => {
  const workspace = new Workspace(page);
  await storeFixture(page);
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
});

test('a workspace of version 1 opens, and two tabs lose nothing of it', async ({
  sortie,
  page,
  context,
}, testInfo) => {
  await storeFixture(page);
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

  test('a folder of 6,000 files and a fork stay after a reload, and a deleted pack comes back', async ({
    sortie,
    page,
  }, testInfo) => {
    const workspace = new Workspace(page);
    const folder = testInfo.outputPath('checkout');
    const { files } = stage(endingAfter(1, { objects: [FIGHTER] })).library.pack('test')!;
    const textures = Array.from({ length: 6000 }, (_, number) => `textures/${number}.png`);
    for (const path of [...textures, ...files.paths]) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), files.paths.includes(path) ? files.read(path) : path);
    }
    await storeFixture(page);
    await sortie.visit();
    await workspace.row('starter/').focus();
    await workspace.choose('New', 'Fork');
    await workspace.answer('Mine');
    await expect(sortie.mission).toHaveValue(/^mine:/);
    await sortie.drop(folder);
    await expect(sortie.mission).toHaveValue('test:scene');
    await workspace.expectSaved();
    writeFileSync(join(folder, 'missions/scene.yaml'), 'the stored copy does not need this');

    await page.reload();
    await expect(sortie.mission).toHaveValue('test:scene');
    await sortie.hash();
    await workspace.row('mine/').press('Delete');
    await workspace.notice('Deleted the pack').waitFor();
    await expect(workspace.row('mine/')).toHaveCount(0);
    await page.keyboard.press('Control+Z');
    await workspace.row('mine/').waitFor();
    const draft = await workspace.draft();
    expect([draft['mine/ai/straight.lua'], draft['test/manifest.toml']]).toEqual([
      '-- edited\n',
      expect.stringContaining('[mod]'),
    ]);
  });

  for (const [trouble, reason] of [
    ['full', 'storage is full'],
    ['blocked', 'does not let Sortie store'],
    ['from a newer Sortie', 'from a newer Sortie'],
  ]) {
    test(`storage that is ${trouble} is reported, with an offer to download`, async ({ sortie, page }) => {
      const workspace = new Workspace(page);
      await storeFixture(page, trouble.includes('newer') ? 99 : 1);
      await page.addInitScript((trouble) => {
        const refuse = (name: string) => () => {
          throw new DOMException('', name);
        };
        if (trouble === 'full') IDBObjectStore.prototype.put = refuse('QuotaExceededError');
        if (trouble === 'blocked') IDBFactory.prototype.open = refuse('SecurityError');
      }, trouble);
      await sortie.visit();
      await sortie.dropFile('precious.lua', '-- höhe');
      const notice = workspace.notice('not being saved');
      await expect(notice).toContainText(reason);
      const texts = await workspace.unzipped(() => notice.getByRole('button', { name: 'Download' }).click());
      expect(texts['scripts/precious.lua']).toBe('-- höhe');
    });
  }

  test('a run that hangs is not started again by a reload', async ({ sortie, page }) => {
    const slow = `for _ = 1, 6000000 do local _ = {} end\n${pilot()}`;
    const objects = Array.from({ length: 400 }, () => ({ ai: 'lua slow' }));
    await page.goto(linkTo({ objects, files: { 'ai/slow.lua': slow } }));
    await page.waitForFunction(() => localStorage.getItem('sortie.hung'));
    await page.reload();
    await expect(new Workspace(page).notice('has not been started again')).toContainText('Run anyway');
    // Only a worker that is free can list the missions.
    await expect(sortie.mission.getByRole('option', { name: 'duel', exact: true })).toBeAttached();
  });
});
