import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { basePack } from '../test/outside';
import { loadBasePack, scenario } from '../test/scenario';
import { Debugger } from './support/debugger';
import { expect, sharePage, test } from './support/fixture';
import { FIGHTER, pilot } from './support/pilots';
import type { Sortie } from './support/sortie';

sharePage();

test('a script dropped on its own can fly any aircraft', async ({ sortie }) => {
  await sortie.visitScene({ objects: [{ id: 'lent', ...FIGHTER }] }, 2);
  await sortie.dropFile('Mine.LUA', `\uFEFF${pilot('print("mine", tick)').replaceAll('\n', '\r\n')}`);
  await expect(sortie.page.getByRole('treeitem', { name: 'Mine.LUA' })).toHaveAttribute(
    'aria-selected',
    'true',
  );
  await sortie.timeline.seek(60);
  await sortie.selected.getByRole('combobox', { name: 'Controller' }).selectOption('lua mine');
  await expect(sortie.log.getByRole('listitem').filter({ hasText: 'mine' }).first()).toContainText(
    /mine\s+60/,
  );
});

test('what cannot be opened or flown says why, and changes nothing', async ({ sortie, page }) => {
  const alert = (text: string) => page.getByRole('alert').filter({ hasText: text });
  await sortie.visitScene({ objects: [FIGHTER] }, 1);
  const hash = await sortie.hash();

  await sortie.dropFile('cut.zip', 'PK not a zip');
  await expect(alert('cut.zip cannot be opened')).toBeVisible();
  await sortie.dropFile('notes.txt', 'hello');
  await expect(alert('notes.txt cannot be opened')).toContainText('.zip');

  await page.getByRole('treeitem', { name: 'missions' }).first().click();
  await page.getByRole('treeitem', { name: 'scene.yaml' }).click();
  await sortie.type('name: [');
  await sortie.run();
  await expect(alert('cannot be flown')).toContainText('missions/scene.yaml:1');
  await expect(await sortie.panel('Problems')).toContainText('test/missions/scene.yaml:1');
  await sortie.expectHash(hash);
});

test.describe('the base pack', () => {
  test.skip(!basePack.present, 'The base pack is absent.');

  test('a start below stall speed is warned of, and its success comes with nobody alive', async ({
    sortie,
    page,
  }) => {
    const debug = new Debugger(page);
    const lua = pilot('', 'throttle = 1, aileron = 0.02');
    const bomber = { id: 'heavy', type: 'fl-base:b1b', lua, pos: [0, 8000, 0], speed: 110 };
    await sortie.visitScene({ objects: [FIGHTER] }, 1);
    await sortie.dropPack(loadBasePack().files);
    await debug.notice('20 missions').waitFor();
    await sortie.visitScene({ objects: [bomber], packs: [loadBasePack()] }, 50);
    await expect(debug.notice('heavy starts below stall speed: 110 m/s')).toBeVisible();

    await sortie.hash();
    await sortie.timeline.seek(3060);
    await expect(page.getByRole('status', { name: 'Outcome' })).toContainText(
      /Mission success.*0 of 1 alive/,
    );
    await debug.press(/\d findings/);
    await expect(debug.findings.last()).toContainText(/slow-start.*scene\.yaml:\d+/);
    await expect(debug.findings.filter({ hasText: 'hollow-success' })).toContainText(
      'succeeded with 0 of 1 alive',
    );
  });

  async function expectDogfight(sortie: Sortie) {
    const { page } = sortie;
    const pack = loadBasePack();
    const scene = { mission: `${pack.id}:ia_dogfight`, packs: [pack], seconds: 8 };
    const names = scenario(scene).world.entities.map(({ name }) => name);
    await expect(page.getByRole('status').filter({ hasText: 'Opened' })).toContainText('20 missions');
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByLabel('Time limit, seconds').fill(`${scene.seconds}`);
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    await sortie.choose(scene.mission);
    await sortie.expectHash(scenario(scene).fly().report.hash);

    await sortie.timeline.seek(0);
    for (const name of names) {
      await sortie.entity(name).click();
      await sortie.selected.getByRole('combobox', { name: 'Controller' }).selectOption('lua ace');
      await expect(sortie.selected.getByRole('combobox', { name: 'Controller' })).toHaveValue('lua ace');
    }
    await sortie.run();
    const flight = scenario({
      ...scene,
      ai: Object.fromEntries(names.map((name) => [name, 'lua ace'])),
    }).fly();
    await sortie.expectHash(flight.report.hash);
    await expect(sortie.errors).toHaveCount(0);
  }

  test('flies from a zip', async ({ sortie }) => {
    await sortie.visitScene({ objects: [FIGHTER] }, 1);
    await sortie.dropPack(loadBasePack().files);
    await expectDogfight(sortie);
  });

  test('flies from a checkout of 6,000 files', async ({ sortie }, testInfo) => {
    const checkout = testInfo.outputPath('checkout');
    cpSync(basePack.path, checkout, { recursive: true });
    for (const folder of ['.git/objects', 'textures-src']) {
      mkdirSync(join(checkout, folder), { recursive: true });
      for (let file = 0; file < 3000; file++) writeFileSync(join(checkout, folder, `${file}.png`), '');
    }
    await sortie.visitScene({ objects: [FIGHTER] }, 1);
    await sortie.drop(checkout);
    await expectDogfight(sortie);
  });
});
