import { Editor } from '../../e2e/support/editor';
import type { Trial } from './trial';

const EDITS = 15;

// As text, because it runs in the page. Run is busy from the key until the new recording is loaded.
const STOPWATCH = `void (window.waitMs = new Promise((done) => {
  let pressedMs;
  addEventListener('keydown', (event) => (pressedMs = event.timeStamp), true);
  const run = document.querySelector('header button[aria-busy]');
  new MutationObserver((_, observer) => {
    if (run.ariaBusy === 'true') return;
    observer.disconnect();
    const { frames } = graphicsCounts;
    const look = () => (graphicsCounts.frames > frames ? done(performance.now() - pressedMs) : requestAnimationFrame(look));
    look();
  }).observe(run, { attributeFilter: ['aria-busy'] });
}))`;

/** The opening fight, with its script changed each time. */
export const editing: Trial = async (sortie) => {
  const { page } = sortie;
  const editor = new Editor(page);
  const waitsMs: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await editor.goToEndOf(1);
    await page.keyboard.insertText(` ${edit}`);
    await page.evaluate(STOPWATCH);
    await editor.press('Control+Enter');
    waitsMs.push(await page.evaluate<number>('waitMs'));
  }
  const value = waitsMs.sort((a, b) => a - b)[EDITS >> 1];
  return [{ name: 'Ctrl+Enter to the edited flight’s first frame, median', value, unit: 'ms', atMost: 1000 }];
};
