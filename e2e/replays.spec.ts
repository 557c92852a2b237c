import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { openReplay, recordFile, toEnd } from '../src/run';
import { packReplay, unpackReplay } from '../src/run/replay/container';
import { acmiSamples } from '../test/outside';
import { libraryWith, scenario, stage } from '../test/scenario';
import { Debugger } from './support/debugger';
import { expect, sharePage, test } from './support/fixture';
import { FIGHTER, pilot } from './support/pilots';
import { endingAfter } from './support/sortie';

sharePage();

const DICEY = pilot(
  'local roll = 0 for _, gain in pairs({ a = 0.1, [{}] = 0.4 }) do roll = roll * 0.7 + gain * math.sin(tick / 37) end',
  'aileron = roll, elevator = 0.3 * math.random() ^ 1.7, throttle = 1',
);

const SCENE = endingAfter(2, {
  objects: ['blue', 'blue', 'red', 'red'].map((side) => ({ type: FIGHTER.type, side, lua: DICEY })),
});

function recorded(format: 'sortie' | 'acmi') {
  const { library, spec } = stage(SCENE);
  return toEnd(recordFile(library, spec, format));
}

function altered(change: (stored: ReturnType<typeof unpackReplay>) => void) {
  const stored = unpackReplay(recorded('sortie'));
  change(stored);
  return packReplay(stored);
}

async function save(page: Page, item: string) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save the run' }).click();
  await page.getByRole('menuitem', { name: item }).click();
  return readFile(await (await download).path());
}

test('a replay from Node reruns with its own scripts, takes an edit, and is saved again', async ({
  sortie,
  page,
}) => {
  const debug = new Debugger(page);
  await sortie.visitScene({ objects: [{ id: 'mine', ...FIGHTER }] }, 1);
  await sortie.dropFile('fight.sortie', recorded('sortie'));
  await expect(debug.notice('fight.sortie was flown again, and agrees')).toBeVisible();
  await sortie.expectHash(scenario(SCENE).fly().report.hash);
  await sortie.timeline.seek(30);
  await debug.expectLit([2, 3]);
  await expect(page.getByText('This is the file as fight.sortie holds it.')).toBeVisible();

  const text = 'function compute_control() return { elevator = 0.1 } end';
  await sortie.type(text);
  await debug.press('Go on from');
  await expect(debug.ghost).toContainText('Differs from tick 30');
  const inputs = [{ kind: 'edit', tick: 30, pack: 'test', path: 'ai/e0.lua', text } as const];
  const { hash } = scenario({ ...SCENE, inputs }).fly().report;
  await sortie.expectHash(hash);
  expect(openReplay(await save(page, '.sortie'), libraryWith())).toMatchObject({
    hash,
    obstacle: null,
    spec: { inputs },
  });

  await sortie.choose('starter:furball');
  await expect(sortie.entity('blue1')).toBeVisible();
  await expect(page.getByRole('tab', { name: /e0\.lua/ })).toBeHidden();
});

test('a bad file changes nothing, and a replay that cannot be rerun says why and plays its track', async ({
  sortie,
  page,
}) => {
  const debug = new Debugger(page);
  await sortie.visitScene({ objects: [{ id: 'mine', ...FIGHTER }] }, 1);
  const hash = await sortie.hash();
  const whole = Buffer.from(recorded('sortie'));
  const refusals = [
    ['cut.sortie', whole.subarray(0, 900), 'incomplete or has been altered'],
    ['altered.SORTIE', Buffer.from(whole).fill(7, 900, 904), 'incomplete or has been altered'],
    ['newer.sortie', Buffer.from(whole).fill('9', 7, 8), 'from a newer Sortie'],
    ['cut.zip.acmi', zipSync({ 'a.acmi': recorded('acmi') }).subarray(0, 20), 'end is missing'],
  ] as const;
  for (const [name, bytes, reason] of refusals) {
    await sortie.dropFile(name, bytes);
    await expect(debug.notice(`${name} cannot be opened`)).toContainText(reason);
  }
  await expect(sortie.mission).toHaveValue('test:scene');
  await sortie.expectHash(hash);
  await sortie.command('help');
  await expect(sortie.log).toContainText('> help');

  await sortie.dropFile(
    'odd.sortie',
    altered(({ checkpoints }) => (checkpoints[77] ^= 1)),
  );
  await expect(debug.notice('odd.sortie cannot be flown again')).toContainText('at tick 77');
  await sortie.timeline.seek(100);
  await expect
    .poll(() => sortie.reading('Alt'))
    .toBeCloseTo(scenario(SCENE).ticks(100).gauges('e0').altitude, -1);
  await expect(sortie.prompt).toBeDisabled();

  const hashes = { 'terrain/world/f0/l6/tile_0_0.png': '0' };
  await sortie.dropFile(
    'far.sortie',
    altered(({ packs }) => packs.push({ id: 'alps', bundled: false, loose: true, texts: {}, hashes })),
  );
  await expect(debug.notice('far.sortie cannot be flown again')).toContainText('"alps", which is not loaded');
  await sortie.timeline.reach(10);
});

test('a run saved for Tacview opens again, zipped too, and says what a track cannot do', async ({
  sortie,
  page,
}) => {
  await sortie.visitScene(SCENE);
  await sortie.hash();
  const { altitude } = scenario(SCENE).ticks(100).gauges('e0');
  await sortie.dropFile('flight.zip', zipSync({ 'flight.txt.acmi': await save(page, '.acmi') }));
  await expect(sortie.mission).toContainText('flight.zip');
  await sortie.timeline.seek(100);
  await expect.poll(async () => Math.abs((await sortie.reading('Alt')) - altitude)).toBeLessThanOrEqual(1);

  const reason = 'holds no scripts and no simulation';
  for (const title of ['Findings', 'Script', 'Why not'])
    await expect(await sortie.panel(title)).toContainText(reason);
  await page.getByRole('button', { name: 'Save the run' }).click();
  await expect(page.getByRole('menuitem', { name: '.sortie', disabled: true })).toContainText(reason);
  await page.keyboard.press('Escape');
  await sortie.run();
  await expect(sortie.mission).toHaveValue('test:scene');
});

test('a recording from DCS opens, plays and plots', async ({ sortie }) => {
  test.skip(!acmiSamples.present, 'The sample recordings are absent.');
  await sortie.visitScene({ objects: [{ id: 'mine', ...FIGHTER }] }, 1);
  await sortie.drop(join(acmiSamples.path, 'dcs-f14.zip.acmi'));
  await expect(sortie.mission).toContainText('dcs-f14.zip.acmi');
  await expect(sortie.selected).toContainText('F-14');
  await sortie.timeline.setSpeed(64);
  await sortie.timeline.reach(3000);
  const plots = await sortie.panel('Plots');
  await expect(plots.getByRole('figure', { name: 'Altitude' })).toContainText(/ \d+/);
});
