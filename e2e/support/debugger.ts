import { expect, type Locator, type Page } from '@playwright/test';

/** What the page tells of a run: lit lines, findings, the ghost and notices. */
export class Debugger {
  readonly findings: Locator;
  readonly ghost: Locator;
  readonly condition: Locator;
  private readonly editor: Locator;

  constructor(private readonly page: Page) {
    this.findings = page.getByRole('list', { name: 'Findings' }).getByRole('button');
    this.ghost = page.getByRole('status', { name: 'Ghost' });
    this.condition = page.getByRole('textbox', { name: 'Condition' });
    this.editor = page.locator('.monaco-editor').first();
  }

  press(button: string | RegExp) {
    return this.page.getByRole('button', { name: button }).first().click();
  }

  notice(text: string | RegExp) {
    return this.page
      .getByRole('region', { name: 'View', exact: true })
      .locator('[role=status], [role=alert]')
      .filter({ hasText: text });
  }

  /** A column of the open panel. */
  column(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  expectCursorLine(line: number) {
    return expect(this.page.getByRole('group', { name: 'Line in time' })).toContainText(`line ${line}`);
  }

  /** The numbers of the lines in sight that have a mark in the margin. */
  expectLit(lines: number[]) {
    const lit = this.editor.locator('.margin-view-overlays > div:has([class*=litEdge]) .line-numbers');
    const read = async () => (await lit.allTextContents()).map(Number).sort((a, b) => a - b);
    return expect.poll(read, { intervals: [100] }).toEqual(lines);
  }

  /** Waits for the text in sight to hold this, captions included, however it wraps. */
  expectCode(text: string) {
    const read = () =>
      this.editor.locator('.view-line').evaluateAll((rows: HTMLElement[]) =>
        rows
          .sort((a, b) => a.offsetTop - b.offsetTop)
          .map((row) => row.textContent)
          .join('')
          .replace(/\s/g, ''),
      );
    return expect.poll(read, { intervals: [100] }).toContain(text.replace(/\s/g, ''));
  }

  get dimmed() {
    return this.editor.locator('[class*=unrun]');
  }
}
