import { readFile, writeFile } from 'node:fs/promises';
import { expect, type Locator, type Page, type TestInfo } from '@playwright/test';
import { zipSync } from 'fflate';
import { type PackFiles, readText, withEdits } from '../../src/pack';
import { type RunSpec, runSpec } from '../../src/run';
import { type Scene, stage } from '../../test/scenario';
import { storeWorkspace } from './storage';
import { Timeline } from './timeline';

let scenes = 0;

/** Inside a top folder, as downloaded zips are. */
function zipped(files: PackFiles) {
  return zipSync(Object.fromEntries(files.paths.map((path) => [`pack-main/${path}`, files.read(path)])), {
    level: 0,
  });
}

/** The page, as a user works it. */
export class Sortie {
  readonly timeline: Timeline;
  readonly mission: Locator;
  readonly inspector: Locator;
  readonly selected: Locator;
  readonly log: Locator;
  readonly errors: Locator;
  readonly prompt: Locator;
  readonly code: Locator;

  constructor(
    readonly page: Page,
    private readonly testInfo: TestInfo,
  ) {
    this.timeline = new Timeline(page);
    this.mission = page.getByRole('combobox', { name: 'Mission', exact: true });
    this.inspector = page.getByRole('complementary', { name: 'Inspector' });
    this.selected = page.getByRole('group', { name: 'Selected entity' });
    this.log = page.getByRole('region', { name: 'Log' });
    this.errors = page.getByRole('list', { name: 'Script errors' }).locator('> li > button');
    this.prompt = page.getByRole('textbox', { name: 'Admin command' });
    this.code = page.locator('.monaco-editor .view-lines').first();
  }

  /** Opens the page, and waits for its first flight. */
  async visit(path = './') {
    await this.page.goto(path);
    await this.selected.waitFor();
  }

  /** Opens the page on a bundled mission, cut to a few seconds. A first visit flies the whole furball. */
  visitMission(mission: string, seconds = 3) {
    return this.visitDraft([], runSpec(mission, { seconds }));
  }

  /** Flies a scene of the scenario builder, which ends after `seconds`. A page that is open already is used again. */
  async visitScene(scene: Scene, seconds?: number) {
    const { files } = stage(seconds ? endingAfter(seconds, scene) : scene).library.pack('test')!;
    const first = scene.objects![0].id ?? 'e0';
    if (this.page.url() === 'about:blank') {
      const source = { kind: 'zip', file: { base64: Buffer.from(zipped(files)).toString('base64') } };
      await this.visitDraft([{ id: 'test', stamp: 'test', order: 1, source }], runSpec('test:scene'));
    } else {
      await this.replaceScene(files);
      await this.entity(first).click();
    }
    await expect(this.mission).toHaveValue('test:scene');
    await expect(this.selected.getByRole('heading').first()).toContainText(first);
  }

  private async visitDraft(packs: object[], spec: RunSpec) {
    await storeWorkspace(this.page, JSON.stringify({ packs, desk: { spec, open: [], active: null } }));
    await this.visit();
  }

  /** The pack gets a name of its own, to tell its notice from that of the last one. */
  private async replaceScene(files: PackFiles) {
    const name = `Scene ${++scenes}`;
    await this.timeline.setSpeed(1);
    if (!(await this.log.isVisible())) await this.panel('Console');
    await this.dropPack(
      withEdits(files, { 'manifest.toml': readText(files, 'manifest.toml').replace('Test', name) }),
    );
    await this.page.getByText(`Opened ${name}:`).waitFor();
    await this.expectStarted();
  }

  /** Drops files or folders on the page, as the operating system does. */
  async drop(...paths: string[]) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    }
  }

  async dropFile(name: string, content: string | Uint8Array) {
    await writeFile(this.testInfo.outputPath(name), content);
    await this.drop(this.testInfo.outputPath(name));
  }

  dropPack(files: PackFiles) {
    return this.dropFile('pack.zip', zipped(files));
  }

  /** Replaces the text of the file in the editor. */
  async type(text: string) {
    await this.code.click();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.insertText(text);
  }

  async run() {
    await this.page.keyboard.press('Control+Enter');
    await this.expectStarted();
  }

  /** Picks a mission from the list, and waits until its flight has replaced the last. */
  async choose(mission: string) {
    await this.mission.selectOption(mission);
    await this.expectStarted();
  }

  expectStarted() {
    return expect(this.page.getByRole('button', { name: 'Run', exact: true })).toHaveAttribute(
      'aria-busy',
      'false',
    );
  }

  /** The hash of the run, once it has been flown to its end. */
  hash() {
    return this.page.getByTestId('hash').innerText();
  }

  expectHash(hash: string) {
    return expect(this.page.getByTestId('hash')).toHaveText(hash);
  }

  /** An entity's row in the list. */
  entity(name: string) {
    return this.page
      .getByRole('listbox', { name: 'Entities' })
      .getByRole('option')
      .filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** A figure from the selected entity's state, by its label. */
  async reading(label: string) {
    const text = await this.selected.locator(`dt:text-is("${label}") + dd`).innerText();
    return parseFloat(text.replace('−', '-'));
  }

  /** Opens a panel's group, whose tooltip lists its panels, and then its tab. */
  async panel(title: string) {
    await this.page.getByRole('group', { name: 'Groups of panels' }).getByTitle(title).click();
    await this.page.getByRole('tablist', { name: 'Panels' }).getByRole('tab', { name: title }).click();
    return this.page.getByRole('tabpanel', { name: title });
  }

  async command(line: string) {
    await this.prompt.fill(line);
    await this.prompt.press('Enter');
  }

  /** The text of the file that a button saves. */
  async saved(button: string) {
    const download = this.page.waitForEvent('download');
    await this.page.getByRole('button', { name: button }).click();
    return readFile(await (await download).path(), 'utf8');
  }
}

export function endingAfter(seconds: number, scene: Scene): Scene {
  const triggers = [
    ...((scene.top?.triggers as unknown[]) ?? []),
    { on: `timer(${seconds})`, do: 'mission_success' },
  ];
  return { ...scene, top: { ...scene.top, triggers } };
}
