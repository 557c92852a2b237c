import { readFile, writeFile } from 'node:fs/promises';
import { expect, type Locator, type Page, type TestInfo } from '@playwright/test';
import { zipSync } from 'fflate';
import type { PackFiles } from '../../src/pack';
import { type Scene, stage } from '../../test/scenario';
import { Timeline } from './timeline';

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

  /** Opens the page for something to be dropped on it, without waiting for the flight that this will replace. */
  async open() {
    await this.page.goto('./');
    await this.timeline.root.waitFor();
  }

  /** Opens the page with a pack made by the scenario builder, whose mission then flies. It ends after `seconds`. */
  async visitScene(scene: Scene, seconds?: number) {
    await this.open();
    await this.dropPack(stage(seconds ? endingAfter(seconds, scene) : scene).library.pack('test')!.files);
    await expect(this.mission).toHaveValue('test:scene');
    await expect(this.selected.getByRole('heading').first()).toContainText(scene.objects![0].id ?? 'e0');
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

  /** Drops a zip of a pack, inside a top folder as downloaded zips have. */
  dropPack({ paths, read }: PackFiles) {
    const entries = paths.map((path) => [`pack-main/${path}`, read(path)]);
    return this.dropFile('pack.zip', zipSync(Object.fromEntries(entries), { level: 1 }));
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
