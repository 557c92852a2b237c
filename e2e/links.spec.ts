import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { deflateSync, zipSync } from 'fflate';
import { readText } from '../src/pack';
import { decodeLink, encodeLink, makeLink, runSpec } from '../src/run';
import { fragmentOf } from '../src/run/link/codec';
import { commentary } from '../test/link-packs';
import { libraryWith, scenario, stage } from '../test/scenario';
import { expectAccessibleInBothThemes } from './support/access';
import { expect, prepare, sharePage, test } from './support/fixture';
import { countGraphics } from './support/graphics';
import { FIGHTER, pilot } from './support/pilots';
import { Sortie } from './support/sortie';
import { linkTo, Workspace } from './support/workspace';

const saying = (word: string) => ({ objects: [{ id: 'one', lua: `print("${word}")\n${pilot()}` }] });

// Only a page with WebGL offers cameras. Nothing needs to be painted.
test.extend({ webgl: true })(
  'a lesson that is edited and shared shows the same moment in a fresh profile, and embedded',
  async ({ sortie, page, browser }, testInfo) => {
    const workspace = new Workspace(page);
    const { library, spec } = {
      library: libraryWith(),
      spec: runSpec('starter:lessons/guns', { seconds: 4, seed: 5 }),
    };
    await countGraphics(page, { painting: false });
    await sortie.visit(`./#${encodeLink(makeLink(library, spec))}`);
    await expect(sortie.code).toContainText('autopilot');
    await sortie.type(readText(library.pack('starter')!.files, 'ai/solutions/guns.lua'));
    await sortie.run();
    await sortie.timeline.seek(61);
    await sortie.command('spawn starter:tern 0 3000 0');
    await sortie.timeline.seek(123);
    await sortie.entity('drone').click();
    await page.getByRole('button', { name: 'Orbit camera' }).click();
    const link = await workspace.share();
    expect(link.length).toBeLessThan(2000);
    expect(decodeLink(link).spec.inputs).toMatchObject([{ tick: 61, kind: 'command' }]);
    await expect(workspace.dialog.getByRole('button', { name: 'Copy link' })).toBeFocused();
    await expectAccessibleInBothThemes(page, '[role=dialog]');
    await page.keyboard.press('Escape');
    const hash = await sortie.hash();
    expect(hash).not.toBe(scenario(spec).fly().report.hash);

    const profile = await browser.newContext();
    await prepare(profile, { webgl: true });
    const receiver = new Sortie(await profile.newPage(), testInfo);
    await countGraphics(receiver.page, { painting: false });
    await receiver.visit(link);
    await receiver.expectHash(hash);
    await receiver.timeline.expectTick(123);
    await expect(receiver.selected.getByRole('heading').first()).toContainText('drone');
    await expect(receiver.page.getByRole('button', { name: 'Orbit camera' })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    await expect(receiver.page.getByText('have changed since')).toHaveCount(0);

    await receiver.page.goto(link.replace('#', '?embed#'));
    await receiver.timeline.expectTick(123);
    await expect(receiver.page.getByRole('link', { name: 'Open in Sortie' })).toHaveAttribute('href', link);
    await expect(receiver.mission).toHaveCount(0);
    await expectAccessibleInBothThemes(receiver.page, 'html');
    await profile.close();
  },
);

test.describe(() => {
  test.use({ editor: false });

  test(
    'links come and go in one tab, and the draft stays one click away',
    { tag: '@reload' },
    async ({ sortie, page }) => {
      const workspace = new Workspace(page);
      await sortie.visitScene(saying('draft A'), 1);
      await workspace.expectSaved();

      await workspace.paste(linkTo(saying('link B')));
      await expect(sortie.log).toContainText('link B');
      await workspace.paste(linkTo(saying('link C')));
      await expect(sortie.log).toContainText('link C');
      await page.goBack();
      await expect(sortie.log).toContainText('link B');
      await page.reload();
      await expect(sortie.log).toContainText('link B');
      await expectAccessibleInBothThemes(page, '[aria-label="Shared link"]');

      await workspace.bar.getByRole('button', { name: 'Back to my draft' }).click();
      await expect(sortie.log).toContainText('draft A');
      await expect(workspace.bar).toHaveCount(0);

      await page.goBack();
      await expect(sortie.log).toContainText('link B');
      await workspace.bar.getByRole('button', { name: 'Keep in my draft' }).click();
      await expect(sortie.mission).toHaveValue('test-2:scene');
      const draft = await workspace.draft();
      expect([draft['test/ai/one.lua'], draft['test-2/ai/one.lua']]).toEqual(
        ['draft A', 'link B'].map((word) => saying(word).objects[0].lua),
      );
    },
  );
});

test.describe(() => {
  sharePage();
  test.use({ editor: false });

  test('60 kB of scripts go whole or as a file, and a bad link changes nothing', async ({ sortie, page }) => {
    const workspace = new Workspace(page);
    const lua = `${commentary(60_000)}print("long")\r\n${pilot()}`;
    await sortie.visitScene({ objects: [{ id: 'one', lua }] }, 1);
    const hash = await sortie.hash();
    const link = await workspace.share();
    await expect(workspace.dialog).toContainText(
      `${link.length.toLocaleString('en')} characters. Some chat programs cut`,
    );
    const file = await workspace.downloaded(() =>
      page.getByRole('button', { name: 'Save as a file' }).click(),
    );
    await page.keyboard.press('Escape');

    for (const [bad, reason] of [
      [link.slice(0, 2000), 'The link is incomplete'],
      [`#run=1.1100000.${'A'.repeat(1_100_000)}`, 'limit of 1 MB'],
      [`#${fragmentOf(deflateSync(new Uint8Array(17 << 20)))}`, 'limit of 16 MB'],
    ]) {
      await workspace.paste(bad);
      await expect(workspace.notice(reason)).toContainText('Nothing has changed');
      await expect(workspace.bar).toHaveCount(0);
      await sortie.expectHash(hash);
    }

    await sortie.dropFile('run.sortielink', file);
    await workspace.bar.waitFor();
    await sortie.expectHash(hash);
    await workspace.row('test/').focus();
    expect(
      (await workspace.unzipped(() => workspace.choose('File actions', 'Export')))['test/ai/one.lua'],
    ).toBe(lua);
    await workspace.bar.getByRole('button', { name: 'Back to my draft' }).click();
    await expect(workspace.bar).toHaveCount(0);
  });

  test('a link and a replay of version 1 open whole', async ({ sortie, page }) => {
    const fixture = (name: string) => readFileSync(new URL(`../test/fixtures/${name}`, import.meta.url));
    await sortie.visitScene(saying('draft'), 1);
    await new Workspace(page).paste(fixture('link-v1-bundled.sortielink').toString().trim());
    await expect(sortie.mission).toHaveValue('starter:duel');
    await sortie.timeline.expectTick(30);
    await expect(sortie.log).toContainText('from version 1');
    await sortie.dropFile('old.sortie', fixture('replay-v1.sortie'));
    await expect(new Workspace(page).notice('old.sortie was flown again, and agrees')).toBeVisible();
  });
});

/** A second site on this machine, which notes each request. */
async function otherSite(body: Uint8Array) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    response.writeHead(200, { 'access-control-allow-origin': '*', connection: 'close' }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests, close: () => server.close() };
}

test.describe(() => {
  test.use({ editor: false, otherSites: true });

  test('a large pack is asked for, and is fetched only once the user agrees', async ({ sortie, page }) => {
    const workspace = new Workspace(page);
    const scene = { ...saying('large'), files: { 'textures/skin.png': new Uint8Array(200_000) } };
    const { files } = stage(scene).library.pack('test')!;
    const site = await otherSite(
      zipSync(Object.fromEntries(files.paths.map((path) => [path, files.read(path)]))),
    );
    try {
      await sortie.visitMission('starter:duel', 1);
      await workspace.paste(linkTo(scene));
      await expect(workspace.dialog).toContainText('Drop the pack');
      await sortie.dropPack(files);
      await expect(sortie.log).toContainText('large');
      await workspace.share();
      await workspace.dialog
        .getByRole('textbox', { name: 'Address of its zip' })
        .fill(`${site.url}/pack.zip`);
      const link = await workspace.dialog.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
      await page.keyboard.press('Escape');

      await workspace.bar.getByRole('button', { name: 'Back to my draft' }).click();
      await sortie.selected.waitFor();
      await workspace.row('test/').press('Delete');
      await workspace.notice('Deleted the pack').waitFor();
      for (const address of [link, `#pack=${site.url}/pack.zip&mission=scene`]) {
        site.requests.length = 0;
        await workspace.paste(address);
        await expect(workspace.dialog).toContainText(`${site.url}/pack.zip`);
        await expectAccessibleInBothThemes(page, '[role=dialog]');
        expect(site.requests).toEqual([]);
        await workspace.dialog.getByRole('button', { name: 'Fetch it' }).click();
        await expect(workspace.dialog).toHaveCount(0);
        await expect(sortie.log).toContainText('large');
        expect(site.requests).toEqual(['/pack.zip']);
      }
    } finally {
      site.close();
    }
  });
});

test.describe('a stranger’s pack', () => {
  // Without the content-security policy, this tests the first line of defence and not the second.
  test.use({ editor: false, webgl: true, bypassCSP: true, viewport: { width: 1000, height: 560 } });

  test('runs no markup, and contacts no other site', async ({ sortie, page, context }) => {
    const site = await otherSite(new Uint8Array());
    await context.route(`${site.url}/**`, (route) => route.abort());
    const markup = `<img src='${site.url}/x.png' onerror='document.title=1'><script>document.title=2</script>`;
    const corners = Buffer.from(Float32Array.of(0, 0, 0, 9, 0, 0, 0, 0, 9).buffer).toString('base64');
    const model = (buffer: string) =>
      JSON.stringify({
        asset: { version: '2.0' },
        scenes: [{ nodes: [0] }],
        nodes: [{ mesh: 0 }],
        meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
        accessors: [
          { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [9, 0, 9] },
        ],
        bufferViews: [{ buffer: 0, byteLength: 36 }],
        buffers: [{ uri: buffer, byteLength: 36 }],
        materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
        textures: [{ source: 0 }],
        images: [{ uri: `${site.url}/skin.png` }],
      });
    const entity = (mesh: string) =>
      `[entity]\nid = "test:${mesh}"\nname = "${markup}"\ncategory = "air_vehicle"\nmax_hp = 9\nmesh = "${mesh}"\n`;
    const { library, spec } = stage({
      seconds: 1,
      top: { name: markup, description: markup },
      objects: [
        { id: 'one', type: 'test:skinned', ai: 'lua lessons/trap' },
        { ...FIGHTER, id: markup, type: 'test:hollow', pos: [40, 3000, 0] },
      ],
      files: {
        'aircraft/skinned.gltf': model(`data:application/octet-stream;base64,${corners}`),
        'aircraft/hollow.gltf': model(`${site.url}/mesh.bin`),
        'entities/skinned.toml': entity('skinned'),
        'entities/hollow.toml': entity('hollow'),
        'ai/lessons/trap.lua': pilot(
          `print("${markup}") sortie.mode("${markup}") sortie.label(state.pos, "${markup}")`,
        ),
        'lessons/01_trap.md': `# ${markup}\n\n${markup}\n\n![](${site.url}/y.png) [go](javascript:alert(1))\n\n<iframe src="${site.url}"></iframe>\n\nThe end.`,
      },
    });
    const link = makeLink(library, { ...spec, mission: 'test:scene' });
    const [{ texts }] = link.packs;
    texts['missions/lessons/trap.yaml'] = texts['missions/scene.yaml'];
    try {
      await sortie.visit(
        `./#${encodeLink({ ...link, spec: { ...link.spec, mission: 'test:lessons/trap' } })}`,
      );
      await expect(page.getByRole('region', { name: 'Lesson' })).toContainText('The end.');
      await expect(sortie.log).toContainText(markup);
      await sortie.timeline.reach(59);
      await expect(await sortie.panel('Problems')).toContainText('hollow.gltf');
      await expect(page.locator('img[onerror], iframe, a[href^="javascript"], #root script')).toHaveCount(0);
      await expect(page).toHaveTitle(/Sortie/);
      expect(site.requests).toEqual([]);
    } finally {
      site.close();
    }
  });
});
