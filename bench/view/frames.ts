import { flyBattle, settle, type Trial } from './trial';

/** Play starts at the first; the code is warm by the second, and missiles are in the air. */
const TICKS = [60, 180, 340];

/** Plays 100 aircraft in real time, with every overlay on. */
export const frames: Trial = async (sortie, counts) => {
  const { page, timeline } = sortie;
  await flyBattle(sortie, 100, 6);
  await page.getByRole('button', { name: 'Overlays and legend' }).click();
  for (const box of await page.getByRole('dialog', { name: 'Overlays' }).getByRole('checkbox').all())
    await box.check();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Chase camera' }).click();
  await timeline.seek(TICKS[0]);
  await settle(sortie);

  // The thread's own processor time, which leaves out waiting for other programs.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const at = async (tick: number) => {
    const reached = `document.querySelector('[aria-label=Playhead]').ariaValueNow >= ${tick}`;
    while (!(await page.evaluate(reached))) await page.waitForTimeout(200);
    const { metrics } = await devtools.send('Performance.getMetrics');
    const scriptMs = 1000 * metrics.find(({ name }) => name === 'ScriptDuration')!.value;
    return { ...(await counts()), scriptMs, clockMs: performance.now() };
  };
  await timeline.press('Play');
  const warm = await at(TICKS[1]);
  const end = await at(TICKS[2]);
  const drawn = end.frames - warm.frames;
  return [
    {
      name: 'script time of the whole page, 100 aircraft',
      value: (end.scriptMs - warm.scriptMs) / drawn,
      unit: 'ms a frame',
      atMost: 8,
    },
    {
      name: 'the frame rate at which that was taken',
      value: (1000 * drawn) / (end.clockMs - warm.clockMs),
      unit: 'a second',
    },
    { name: 'draw calls, mostly of terrain', value: end.drawCalls, unit: 'a frame' },
  ];
};
