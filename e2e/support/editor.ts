import { expect, type Locator, type Page } from '@playwright/test';

/** The code editor, as a user works it. */
export class Editor {
  readonly code: Locator;
  readonly input: Locator;
  readonly suggestions: Locator;
  readonly signature: Locator;
  readonly hover: Locator;
  /** The count of the file's errors, warnings and notes. */
  readonly problems: Locator;
  readonly activeTab: Locator;

  constructor(private readonly page: Page) {
    this.code = page.locator('.monaco-editor .view-lines').first();
    this.input = page.getByRole('textbox', { name: 'Code editor' });
    this.suggestions = page.locator('.suggest-widget.visible');
    this.signature = page.locator('.parameter-hints-widget.visible');
    this.hover = page.locator('.monaco-hover:not(.hidden)');
    this.problems = page.getByTestId('editor-problems');
    this.activeTab = page.getByRole('tablist', { name: 'Open files' }).getByRole('tab', { selected: true });
  }

  async goToEndOf(line: number) {
    await this.input.focus();
    await this.press('ControlOrMeta+Home');
    for (let passed = 1; passed < line; passed++) await this.press('End', 'ArrowRight');
    await this.press('End');
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Opens the next problem, and waits for it to say something. */
  async expectNextProblem(text: string) {
    await this.press('F8');
    await expect(this.page.locator('.marker-widget')).toContainText(text);
  }
}
