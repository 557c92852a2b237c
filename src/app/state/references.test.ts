import { describe, expect, it } from 'vitest';
import { isolateEachTest, missionText, packTexts, printed, saying, visit, zipped } from '../../../test/app';
import { encodeLink } from '../../run';
import { keepLink } from './links';
import { problemsOf } from './packs';

isolateEachTest();

const PILOT = { pack: 'mine', path: 'ai/pilot.lua' };
const HOP = { pack: 'mine', path: 'missions/hop.yaml' };
const errorsOf = (app) =>
  problemsOf(app.packs.find('mine'), app.settings.get()).filter(({ severity }) => severity !== 'note');

async function withPack(more = {}) {
  const app = await visit();
  await app.changes.openPack(zipped(packTexts('mine', 'mine', more)));
  return app;
}

async function linkFrom(app) {
  await app.run.fly();
  const spec = await app.run.recordedSpec();
  const link = await app.worker.call((api) => api.packs.link(spec, app.files.get().edits, undefined));
  return { kind: 'link', fragment: `#${encodeLink(link)}` } as const;
}

it('renames a script wherever it is named, and undoes that in one step', async () => {
  const user =
    'local pilot = require("pilot") -- pilot\nlocal order = { ai = "lua pilot", other = "lua starter:pilot" }';
  const app = await withPack({ 'ai/user.lua': user, 'missions/far.yaml': missionText(0.2, 'mine:pilot') });
  const texts = () =>
    ['ai/user.lua', 'missions/hop.yaml', 'missions/far.yaml'].map((path) =>
      app.files.textOf({ ...HOP, path }),
    );
  const before = texts();
  await app.run.flyWith({ ai: { two: 'lua pilot' } });
  await app.changes.renameFile(PILOT, 'ai/lead.lua');
  expect(texts()).toEqual([
    user.replace('"pilot"', '"lead"').replace('lua pilot', 'lua lead'),
    missionText(0.2, 'lead'),
    missionText(0.2, 'mine:lead'),
  ]);
  await app.run.fly();
  expect(await printed(app)).toEqual(['mine', 'mine']);
  await app.changes.undo();
  expect([texts(), app.settings.get().ai]).toEqual([before, { two: 'lua pilot' }]);
});

it.each(['loose', 'scripts:loose'])(
  'a mission finds a loose script as "%s", and its link carries that',
  async (name) => {
    const app = await withPack();
    await app.changes.openScripts([{ name: 'loose.lua', text: saying('loose') }]);
    app.files.edit(HOP, missionText(0.2, name));
    await app.files.survey();
    await app.run.flyWith({ rules: 'published' });
    expect([await printed(app), errorsOf(app)]).toEqual([['loose'], []]);
    await app.source.open(await linkFrom(app));
    expect(await printed(app)).toEqual(['loose']);
  },
);

it("lists what the game cannot load, under the game's rules alone", async () => {
  const app = await withPack({ 'ai/pilot.lua': `#!lua\n${saying('mine')}` });
  expect(errorsOf(app)).toMatchObject([{ file: PILOT.path, code: 'script-loading' }]);
  app.settings.change({ rules: 'published' });
  expect(errorsOf(app)).toEqual([]);
});

it('shows the line of an error where typing has moved it, even if that line was changed', async () => {
  const text = saying('mine', 'throttle = nothing.here');
  const app = await withPack({ 'ai/pilot.lua': text });
  for (const typed of [text, text.replace('nothing', 'mended')]) {
    app.files.edit(PILOT, `\n\n\n${typed}`);
    app.selection.showMoment(0, null, { ...PILOT, line: 2 });
    expect(app.files.get().revealed.line).toBe(5);
  }
});

describe('keeping a link leaves what your missions fly alone', () => {
  it('when it edits a bundled file', async () => {
    const app = await visit();
    const file = { ...PILOT, pack: 'starter' };
    app.files.edit(file, saying('theirs'));
    const link = await linkFrom(app);
    app.files.edit(file, saying('mine'));
    await app.source.open(link);
    await keepLink(app);
    expect([app.settings.get().mission, await printed(app)]).toEqual(['starter-2:furball', ['theirs']]);
    await app.source.flyMission('starter:furball');
    expect(await printed(app)).toEqual(['mine']);
  });

  it('when it has a loose script of the same name as yours', async () => {
    const app = await visit();
    await app.changes.openScripts([{ name: 'loose.lua', text: saying('theirs') }]);
    app.settings.change({ ai: { one: 'lua loose' } });
    const link = await linkFrom(app);
    app.files.edit({ pack: 'scripts', path: 'loose.lua' }, saying('mine'));
    await app.source.open(link);
    await keepLink(app);
    expect(await printed(app)).toEqual(['theirs']);
    await app.run.flyWith({ ai: { one: 'lua loose' } });
    expect(await printed(app)).toEqual(['mine']);
  });
});
