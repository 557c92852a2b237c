import { expect, type Locator, type Page } from '@playwright/test';

const STEPS = [
  ['PageUp', 600],
  ['Shift+ArrowRight', 60],
  ['ArrowRight', 1],
] as const;

/** The transport and the track. */
export class Timeline {
  readonly root: Locator;
  readonly playhead: Locator;

  constructor(private readonly page: Page) {
    this.root = page.getByRole('region', { name: 'Timeline' });
    this.playhead = this.root.getByRole('slider', { name: 'Playhead' });
  }

  /** As the clock shows it on this frame. */
  async tick() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return Number((await this.root.getByText(/^tick \d+$/).textContent())!.slice('tick '.length));
  }

  expectTick(tick: number) {
    return expect(this.playhead).toHaveAttribute('aria-valuenow', `${tick}`);
  }

  reach(tick: number) {
    return expect.poll(() => this.tick(), { intervals: [100] }).toBeGreaterThanOrEqual(tick);
  }

  press(button: string) {
    return this.root.getByRole('button', { name: button, exact: true }).click();
  }

  /** Pauses on a tick, by keyboard. A step stops at the end of what has been flown, so it steps until it is there. */
  async seek(tick: number) {
    await this.playhead.press('ArrowLeft');
    await this.page.keyboard.press('Home');
    await expect(async () => {
      let left = tick - (await this.tick());
      for (const [key, ticks] of STEPS) {
        for (; left >= ticks; left -= ticks) await this.page.keyboard.press(key);
      }
      expect(await this.tick()).toBe(tick);
    }).toPass({ intervals: [100] });
    await this.expectTick(tick);
  }

  setSpeed(speed: number) {
    return this.root.getByRole('combobox', { name: 'Speed' }).selectOption(`${speed}`);
  }
}
