import { expect, it } from 'vitest';
import { isolateEachTest, missionText, packTexts, printed, visit, zipped } from '../../../../test/app';
import { addScaled, altitudeOf, atAltitude, noseOf } from '../../../math';
import { createCommander, ORDERS } from './commander';

isolateEachTest();

const LISTENER = `function compute_control()
  sortie.board("Orders", { { "Order" } })
  return { throttle = 1 }
end
`;

const craft = (id, side, pos, ai = '') =>
  `  - { id: ${id}, type: "builtin:debug-entity", side: ${side}, pos: [${pos}], heading: 0, speed: 200${ai} }\n`;

const MISSION = missionText()
  .replace('sides: [blue]', 'sides: [blue, red]')
  .replace(
    'triggers:',
    `${craft('"wing man"', 'blue', '0, 3000, 2000', ', ai: lua pilot')}${craft('abeam', 'red', '-900, 3000, 0')}${craft('ahead', 'red', '300, 3000, 6000')}triggers:`,
  );

async function command() {
  const app = await visit();
  const texts = { 'ai/pilot.lua': LISTENER, 'missions/hop.yaml': MISSION };
  await app.changes.openPack(zipped(packTexts('own', 'unused', texts)));
  app.settings.chooseMission('own:hop');
  app.settings.change({ rules: 'published' });
  await app.run.fly({ paused: true });
  await printed(app);
  app.playback.seek(2);
  await new Promise(requestAnimationFrame);
  const entity = (name) => app.playback.frame.entities.find(({ info }) => info.name === name);
  app.selection.select(entity('one').info.id);
  const commander = createCommander(app);
  const choose = (word) => commander.choose(ORDERS.find((order) => order.word === word));
  const lines = async () => (await app.run.recordedSpec()).inputs.map(({ line }) => line);
  return { app, commander, entity, choose, lines };
}

it('waits for a click that suits the order, and gives a right click the order that suits it', async () => {
  const { app, commander, entity, choose, lines } = await command();
  const ground = atAltitude(entity('ahead').position, 0);
  const click = (name, secondary = false) =>
    commander.click({ entity: entity(name) ?? null, point: ground, secondary });
  expect(click('abeam')).toBe(false);
  choose('attack');
  expect([click('two'), click(null), await lines()]).toEqual([true, true, []]);
  click('abeam');
  commander.setWing(true);
  for (const name of ['ahead', 'wing man', null]) click(name, true);

  const given = await lines();
  expect(given.slice(0, 3)).toEqual([
    'order one attack abeam',
    'order one attack ahead --wing',
    `order one defend ${entity('wing man').info.index} --wing`,
  ]);
  const [x, y, z] = /^order one go --at (\S+) --world --wing$/.exec(given[3])[1].split(',').map(Number);
  expect(altitudeOf({ x, y, z })).toBeCloseTo(3000, -1);

  app.selection.select(entity('two').info.id);
  expect([click('abeam', true), commander.whyNot()]).toEqual([
    false,
    expect.stringContaining('Select a bot'),
  ]);
});

it('orders the wingmen of an aircraft that is flown by hand, by where its nose points', async () => {
  const { app, entity, choose, lines } = await command();
  const { info, position, orientation } = entity('two');
  app.run.setManual(info.id);
  for (const word of ['attack', 'escort', 'go', 'carry_on']) choose(word);
  const { x, y, z } = addScaled(position, noseOf(orientation), 4000);
  expect(await lines()).toEqual([
    'order two attack ahead --mates',
    'order two escort two --mates',
    `order two go --at ${[x, y, z].map(Math.round)} --world --mates`,
    'order two carry_on --mates',
  ]);
});
