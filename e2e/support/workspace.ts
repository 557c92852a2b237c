import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { encodeLink, makeLink } from '../../src/run';
import { type Scene, stage } from '../../test/scenario';

/** A scene's link, relative to the page. */
export function linkTo(scene: Scene) {
  const { library, spec } = stage({ seconds: 2, ...scene });
  return `./#${encodeLink(makeLink(library, spec))}`;
}

/** The file tree, its menus and the Share dialog, as a user works them. */
export class Workspace {
  readonly dialog: Locator;
  readonly bar: Locator;

  constructor(private readonly page: Page) {
    this.dialog = page.getByRole('dialog');
    this.bar = page.getByRole('region', { name: 'Shared link' });
  }

  /** By `pack/path`, with a closing slash for a pack or a folder. */
  row(key: string) {
    return this.page.getByRole('tree').getByTitle(key, { exact: true });
  }

  notice(text: string) {
    return this.page.locator('[role=status], [role=alert]').filter({ hasText: text });
  }

  async choose(menu: 'New' | 'File actions', item: string) {
    await this.page.getByRole('button', { name: menu, exact: true }).press('Enter');
    await this.page.getByRole('menuitem', { name: item }).press('Enter');
  }

  /** Types over the field that a dialog opens with in focus, and submits. */
  async answer(text: string) {
    await expect(this.dialog.getByRole('textbox').first()).toBeFocused();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press('Enter');
  }

  expectSaved() {
    return expect(this.page.getByRole('img', { name: 'Saved in this browser' })).toBeVisible();
  }

  /** Opens the Share dialog, and gives its link. */
  async share() {
    await this.page.getByRole('button', { name: 'Share', exact: true }).press('Enter');
    return this.dialog.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  }

  /** As when an address is pasted over that of the page: only the fragment changes. */
  paste(link: string) {
    return this.page.evaluate((hash) => void (location.hash = hash), link.slice(link.indexOf('#')));
  }

  async downloaded(action: () => Promise<unknown>) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return readFile(await download.path());
  }

  /** The texts in a zip that is downloaded, by path. */
  async unzipped(action: () => Promise<unknown>) {
    const files = Object.entries(unzipSync(await this.downloaded(action)));
    return Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes)]));
  }

  /** The draft's texts, by `pack/path`. */
  draft() {
    return this.unzipped(() => this.choose('File actions', 'Download all my changes'));
  }
}
