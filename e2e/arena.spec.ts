import { expect, test } from './support/fixture';

const pulling = (elevator) =>
  `function compute_control() return { throttle = 1, elevator = ${elevator} } end`;

/** Two trainers low over the sea, where one that does not pull is gone in a few seconds. */
const SCENE = {
  top: { vary: [] },
  objects: [
    { id: 'one', ai: 'lua climber', pos: [0, 30, 9000] },
    { id: 'two', ai: 'lua climber', side: 'red', pos: [0, 30, 19_000] },
  ],
  files: {
    'ai/climber.lua': pulling(0.1),
    'ai/sinker.lua': pulling(-0.1),
    'ai/hanging.lua': 'function compute_control() while true do end end',
    'ai/dial.lua': pulling('sortie.param("pull", -0.3, -0.3, 0.2)'),
  },
};

async function fill(panel, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = panel.getByLabel(name, { exact: true }).and(panel.page().locator('input, select'));
    await (typeof value === 'number' ? field.fill(`${value}`) : field.selectOption(value));
  }
}

test('the arena flies a round robin and opens a fight; the tuner writes values that a comparison confirms; a hunt finds a crash', async ({
  sortie,
  page,
}) => {
  await sortie.visitScene(SCENE, 4);
  const arena = await sortie.panel('Arena');
  await arena.getByRole('button', { name: 'Add a contestant' }).click();
  await fill(arena, {
    "Arena's mission": 'test:scene',
    Fights: 2,
    'Contestant 1': 'lua sinker',
    'Contestant 2': 'lua climber',
    'Contestant 3': 'lua hanging',
  });
  await arena.getByRole('button', { name: 'Fight', exact: true }).click();
  await expect(arena.getByRole('status')).toHaveText('6 of 6 flown');
  await expect(arena.getByRole('table', { name: 'Standings' }).locator('tbody tr')).toHaveText([
    /^climber\d{4}400100%/,
    /^sinker\d{4}20250%/,
    /^hanging\d{3,4}0040%/,
  ]);
  await expect(arena.getByRole('button', { name: /beat sinker: terrain/ })).toHaveCount(2);
  await expect(arena.getByRole('button', { name: /beat hanging: error/ })).toHaveCount(4);

  await arena
    .getByRole('button', { name: /climber beat sinker: terrain/ })
    .first()
    .click();
  await sortie.entity('one').click();
  await expect(sortie.selected.getByRole('combobox')).toHaveValue('lua sinker');
  await page.getByRole('button', { name: 'Back to my run' }).click();
  await expect(sortie.selected.getByRole('combobox')).toHaveValue('lua climber');

  await fill(arena, { Fights: 1000 });
  await arena.getByRole('button', { name: 'Fight', exact: true }).click();
  await expect(arena.getByRole('status')).toHaveText(/^[1-9]\d* of 3000 flown/);
  await arena.getByRole('button', { name: 'Cancel' }).click();
  await expect(arena.getByRole('button', { name: 'Fight', exact: true })).toBeVisible();
  await expect(arena.getByRole('status')).not.toHaveText('3000 of 3000 flown');

  const tuner = await sortie.panel('Tuner');
  await fill(tuner, {
    'Script to tune': 'lua dial',
    'Tune against': 'lua sinker',
    "Tuner's mission": 'test:scene',
    Method: 'sweep',
    Candidates: 5,
    'Flights each': 1,
    'Confirm on': 8,
  });
  await tuner.getByRole('button', { name: 'Tune', exact: true }).click();
  await expect(tuner.getByRole('heading')).toHaveText('Clearly better on fresh seeds');
  await expect(tuner.getByRole('img', { name: 'Fitness against pull, in 5 attempts' })).toBeVisible();
  await fill(tuner, { 'Tune against': 'lua climber' });
  await expect(tuner.getByRole('region', { name: 'Result on fresh seeds' })).toContainText(
    'dial against sinker',
  );
  const [, best] = /→ (\S+)/.exec(await tuner.getByRole('listitem').locator('label').innerText());
  await tuner.getByRole('button', { name: 'Write to the source' }).click();
  await expect(sortie.code).toContainText(new RegExp(`"pull",\\s${best},`));

  const compare = await sortie.panel('Compare');
  await fill(compare, { 'Compare against': 'lua sinker' });
  await compare.getByRole('button', { name: 'Compare', exact: true }).click();
  await expect(compare.getByRole('heading')).toContainText('better: the new version scores 100%');
  await compare
    .getByRole('button', { name: /lost → won/ })
    .first()
    .click();
  await expect(page.getByRole('status', { name: 'Ghost' })).toContainText('Differs from tick');

  await page.getByRole('button', { name: 'Back to my run' }).click();
  await expect(sortie.selected.getByRole('combobox')).toHaveValue('lua climber');
  await sortie.selected.getByRole('combobox').selectOption('lua sinker');
  const hunt = await sortie.panel('Hunt');
  await fill(hunt, { Flights: 1 });
  await hunt.getByRole('button', { name: 'Hunt', exact: true }).click();
  await expect(hunt.getByRole('listitem')).toContainText('hits the ground in the mission as written');
  await hunt.getByRole('button', { name: 'Watch' }).click();
  await (await sortie.panel('Debrief')).getByRole('region', { name: 'Losses' }).getByRole('button').click();
  await expect(sortie.timeline.root.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});
