import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import {
  isolateEachTest,
  linkOf,
  missionText,
  newPage,
  olderLinkOf,
  packTexts,
  printed,
  recordingOf,
  resetBrowser,
  saying,
  until,
  visit,
  zipped,
} from '../../../test/app';
import { textsOfWork } from '../features/files/downloads';
import { keepLink } from './links';
import { firstDivergence, sameUpTo } from './recording';
import { isBlank } from './storage/workspace';

isolateEachTest();

const DRAFT = { kind: 'draft' } as const;
const THEIRS = packTexts('my-pack', 'theirs');
const LINK = linkOf(THEIRS, 'my-pack:hop');
const REPLAY = recordingOf(THEIRS, 'my-pack:hop');
const pilotOf = (pack) => ({ pack, path: 'ai/pilot.lua' });
const PILOT = pilotOf('my-pack');
const told = (app) =>
  app.notices
    .get()
    .notices.map(({ text }) => text)
    .join('\n');
const savedOf = (app, kind) =>
  [...app.saved.get().origins.values()].filter(
    ({ id, origin }) => origin.kind === kind && !isBlank(app.saved.workspaceOf(id)),
  );

async function withPack(texts = packTexts('my-pack', 'mine')) {
  const app = await visit();
  await app.changes.openPack(zipped(texts));
  return app;
}

describe('no work is lost', () => {
  it.each([
    ['link', LINK],
    ['replay', REPLAY],
  ])('in a %s, whose edits stay apart from the draft', async (kind, source) => {
    let app = await withPack();
    await app.source.open(source);
    app.files.edit(PILOT, saying('typed'));

    app = await visit();
    expect(await printed(app)).toEqual(['mine']);
    const [{ origin, name }] = savedOf(app, kind);
    await app.source.open(kind === 'link' ? origin : { kind: 'recording', file: origin.file, name });
    expect([await printed(app), app.run.unflownFiles(), app.files.get().active]).toEqual([
      ['theirs'],
      [PILOT],
      PILOT,
    ]);
    await app.runChanges.flyEdits();
    expect(await printed(app)).toEqual(['typed']);

    await app.changes.dropAll();
    expect([await printed(app), savedOf(app, kind)]).toEqual([['theirs'], []]);
    expect((await app.saved.versions()).map(({ text }) => text)).toContain(saying('typed'));
  });

  it('in a pack that is made while a link shows, and the download has all of every pack', async () => {
    let app = await withPack();
    await app.source.open(LINK);
    const id = await app.changes.createPack('New', ({ id }) => packTexts(id, 'made'));
    // The same link, as a mail program wraps it.
    app = await visit({ ...LINK, fragment: LINK.fragment.replace(/.{60}/g, '$&%0A') });
    expect(app.files.textOf(pilotOf(id))).toBe(saying('made'));
    expect(Object.fromEntries(await textsOfWork(app))).toMatchObject({
      'my-pack/ai/pilot.lua': saying('mine'),
      'my-pack/missions/hop.yaml': missionText(),
      'saved work/link-my-pack-hop/new/ai/pilot.lua': saying('made'),
    });
  });

  it('in a deleted pack, which comes back after a reload', async () => {
    let app = await withPack();
    app.files.edit(PILOT, saying('typed'));
    await app.changes.deletePack('my-pack');
    app = await visit();
    expect(app.packs.find('my-pack')).toBeUndefined();
    await app.changes.restorePack(savedOf(app, 'deleted')[0].id);
    expect([await printed(app), savedOf(app, 'deleted')]).toEqual([['typed'], []]);
  });

  it('by undoing a rename', async () => {
    const app = await withPack();
    const renamed = { ...PILOT, path: 'ai/lead.lua' };
    await app.changes.renameFile(PILOT, renamed.path);
    app.files.edit(renamed, saying('since'));
    await app.changes.undo();
    expect([PILOT, renamed].map(app.files.textOf)).toEqual([saying('since'), undefined]);
  });

  it('to an undo that takes the editor from a file that was opened meanwhile', async () => {
    const app = await withPack();
    const [first, second] = ['ai/a.lua', 'ai/b.lua'].map((path) => ({ ...PILOT, path }));
    for (const file of [first, second]) await app.changes.putFile(file, '-- new');
    await app.changes.deleteFile(PILOT);
    const undoing = app.changes.undo();
    app.files.show(first);
    await undoing;
    expect(app.files.get().active).toMatchObject(first);
  });

  it('by opening a script a second time', async () => {
    const app = await visit();
    const [file, opened] = [{ pack: 'scripts', path: 'a.lua' }, [{ name: 'a.lua', text: '-- from disk' }]];
    await app.changes.openScripts(opened);
    app.files.edit(file, '-- typed');
    await app.changes.openScripts(opened);
    expect(told(app)).toContain('a.lua replaced the text');
    await app.changes.undo();
    expect(app.files.textOf(file)).toBe('-- typed');
  });

  it('to eviction: the browser is asked to keep its storage once there is work in it', async () => {
    const persist = vi.fn();
    const app = newPage({ persist });
    await app.source.open(DRAFT);
    await app.saved.flush();
    expect(persist).not.toHaveBeenCalled();
    app.files.edit(pilotOf('starter'), '-- typed');
    await app.saved.flush();
    expect(persist).toHaveBeenCalledOnce();
  });
});

describe('a source', () => {
  it('is restored with the file that was in front', async () => {
    let app = await withPack();
    const mission = { ...PILOT, path: 'missions/hop.yaml' };
    app.files.show(mission);
    app = await visit();
    await until(() => app.playback.tick > 5);
    expect([app.files.get().active, app.settings.get().mission]).toEqual([mission, 'my-pack:hop']);
  });

  it('that cannot be read changes nothing', async () => {
    const app = await withPack();
    const { recording } = app.playback;
    await expect(app.source.open({ ...LINK, fragment: LINK.fragment.slice(0, 60) })).rejects.toThrow(
      'incomplete',
    );
    await expect(app.source.open({ ...REPLAY, file: REPLAY.file.slice(0, 90) })).rejects.toThrow(
      'incomplete',
    );
    expect(app.playback.recording).toBe(recording);
    expect((await app.run.recordedSpec()).mission).toBe('my-pack:hop');
  });

  it('that is a replay needs none of your packs, and takes its notices with it', async () => {
    const app = await visit(REPLAY);
    await until(() => told(app).includes('agrees with its recording'));
    expect(await app.worker.call((api) => api.trials.plan(app.run.get().flown.spec, {}))).toMatchObject({
      seeds: 1,
    });
    expect(app.notices.get().notices).toHaveLength(1);
    await app.source.flyMission('starter:hop');
    expect([await printed(app), told(app), app.packs.find('my-pack')]).toEqual([['bundled'], '', undefined]);
  });

  it('that is a link is kept under another id and name, and your own mission flies as before, whatever its priority', async () => {
    const app = await withPack();
    await app.source.open(
      linkOf({ ...THEIRS, 'manifest.toml': THEIRS['manifest.toml'].replace('60', '90') }, 'my-pack:hop'),
    );
    await keepLink(app);
    expect([app.settings.get().mission, await printed(app)]).toEqual(['my-pack-2:hop', ['theirs']]);
    expect(['my-pack', 'my-pack-2'].map((id) => app.packs.find(id).name)).toEqual([
      'My pack',
      'My pack (from a link)',
    ]);
    await app.source.flyMission('my-pack:hop');
    expect(await printed(app)).toEqual(['mine']);
  });

  it('that is a link says that bundled files have changed since, and flies them as they are now', async () => {
    const app = await visit(olderLinkOf('starter:hop', { 'ai/pilot.lua': saying('older', 'aileron = 1') }));
    expect(told(app)).toContain('have changed since it was made (starter)');
    expect(await printed(app)).toEqual(['bundled']);
    const { hash } = app.playback.recording.status;
    await app.source.open(DRAFT);
    await app.source.flyMission('starter:hop');
    await printed(app);
    expect(app.playback.recording.status.hash).toBe(hash);
  });

  it('flies a newer copy of a pack that lacks an object whose controller was swapped', async () => {
    const app = await withPack();
    await app.run.flyWith({ ai: { one: 'lua starter:pilot', two: 'lua starter:pilot' } });
    const mission = missionText().replace('id: one', 'id: lead');
    await app.changes.openPack(zipped(packTexts('my-pack', 'newer', { 'missions/hop.yaml': mission })));
    expect(await printed(app)).toEqual(['newer', 'bundled']);
  });

  it('flies on after an object whose controller was swapped is renamed, and keeps the other swaps', async () => {
    const app = await withPack();
    await app.run.flyWith({ ai: { one: 'lua starter:pilot', two: 'lua starter:pilot' } });
    const mission = { pack: 'my-pack', path: 'missions/hop.yaml' };
    app.files.edit(mission, 'objects: [');
    await app.run.fly();
    expect(Object.keys(app.settings.get().ai)).toEqual(['one', 'two']);
    app.files.edit(mission, missionText().replace('id: one', 'id: lead'));
    await app.run.fly();
    expect(Object.keys(app.settings.get().ai)).toEqual(['two']);
    expect([...app.playback.recording.entities.values()].map(({ name }) => name)).toEqual(['lead', 'two']);
  });

  it('keeps a file open when its zip is opened again', async () => {
    const app = await withPack(packTexts('other', 'other'));
    await app.changes.openPack(zipped(THEIRS));
    await app.changes.openPack(zipped(packTexts('my-pack', 'newer')));
    expect(app.files.get()).toMatchObject({
      active: PILOT,
      open: ['starter', 'other', 'my-pack'].map(pilotOf),
    });
    expect(app.files.textOf(PILOT)).toBe(saying('newer'));
  });
});

describe('a run', () => {
  it('that is repeated flies the text on screen, whatever was edited in flight', async () => {
    const app = await withPack();
    await printed(app);
    app.playback.pause();
    app.playback.seek(5);
    app.files.edit(PILOT, saying('older'));
    await app.runChanges.continueWithEdits();
    app.files.edit(PILOT, saying('newer'));
    await app.runChanges.repeat();
    expect([await printed(app), app.run.unflownFiles()]).toEqual([['newer'], []]);
  });

  it('that is watched changes no setting, even by its sliders', async () => {
    const app = await withPack();
    const before = app.settings.get();
    await app.run.fly({ watched: { ...before, seed: 9, ai: { one: 'lua starter:pilot' } } });
    await app.runChanges.setParam({ name: 'gain', live: false }, 2);
    expect(app.run.get().flown.spec).toMatchObject({ seed: 9, params: { gain: 2 } });
    expect([await printed(app), app.settings.get()]).toEqual([['bundled'], before]);
    await app.runChanges.flyEdits();
    expect([await printed(app), app.run.get().watched]).toEqual([['mine'], null]);
  });

  it('is the same as its ghost only as far as that was flown', async () => {
    const app = await withPack(packTexts('my-pack', 'mine', { 'missions/hop.yaml': missionText(1) }));
    await printed(app);
    app.playback.pause();
    let early;
    app.playback.transport.subscribe(({ recording }) => (early ??= recording.copy()));
    await app.run.fly();
    await printed(app);
    const { recording } = app.playback;
    expect([
      firstDivergence(recording, early),
      sameUpTo(recording, early),
      sameUpTo(recording, recording.copy()),
    ]).toEqual([null, 0, null]);
  });

  it('keeps the compared aircraft by name, and another mission has neither them nor the ghost', async () => {
    const app = await withPack();
    const names = () =>
      app.selection.get().compared.map((id) => app.playback.recording.entities.get(id).name);
    app.selection.toggleCompared(app.playback.frame.entities[1].info.id);
    app.files.edit(
      { ...PILOT, path: 'missions/hop.yaml' },
      missionText().replace(/( +- \{ id: one.*\n)(.*\n)/, '$2$1'),
    );
    await app.runChanges.flyEdits();
    expect([names(), app.playback.transport.get().ghost !== null]).toEqual([['two'], true]);
    await app.source.flyMission('starter:hop');
    expect([names(), app.playback.transport.get().ghost]).toEqual([[], null]);
  });

  it('takes no input that was meant for the one before', async () => {
    const app = await withPack();
    const flying = app.run.fly();
    const sent = [];
    const { signal } = app.run.scope;
    while (!signal.aborted) {
      sent.push(app.runChanges.send({ kind: 'command', line: 'help' }, 0));
      await new Promise(setImmediate);
    }
    await Promise.all([flying, ...sent]);
    expect([
      (await app.run.recordedSpec()).inputs,
      app.notices.get().notices.filter(({ tone }) => tone === 'bad'),
    ]).toEqual([[], []]);
  });
});

it('in any order of opening, typing, running and reloading, loses no text and shows nothing of an earlier run', async () => {
  const sources = [DRAFT, LINK, linkOf(packTexts('my-pack', 'third'), 'my-pack:hop'), REPLAY];
  const originals = ['mine', 'theirs', 'third', 'theirs'];
  // A hasty step is not waited for, so the next one overtakes it.
  const step = fc.record({
    act: fc.constantFrom(
      'open',
      'open',
      'type',
      'type',
      'type',
      'run',
      'continue',
      'reload',
      'overtaken open',
    ),
    place: fc.nat(sources.length - 1),
    hasty: fc.boolean(),
  });
  const law = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 16 }), async (steps) => {
    await resetBrowser();
    let app = await withPack();
    const words = [...originals];
    let at = 0;
    let count = 0;
    /** A link or a replay flies as it was sent. */
    const opening = () => (at === 0 ? words[0] : originals[at]);
    async function expectOnShow(word) {
      expect((await printed(app))[0]).toBe(word);
      expect(app.playback.transport.get().ghost).toBeNull();
      expect(app.run.get().revisions).toEqual([]);
    }

    for (const { act, place, hasty } of steps) {
      if (act === 'type') app.files.edit(PILOT, saying((words[at] = `typed ${count++}`)));
      else if (act === 'run' || act === 'continue') {
        const flying = act === 'run' ? app.runChanges.flyEdits() : app.runChanges.continueWithEdits();
        if (!hasty) await flying;
        if (!hasty && act === 'run') expect(await printed(app)).toEqual([words[at]]);
      } else {
        if (act === 'overtaken open')
          app.source
            .open(sources[(place + 1) % sources.length])
            .catch((error) => expect(error.name).toBe('AbortError'));
        if (act === 'overtaken open') await new Promise(hasty ? (go) => go() : setImmediate);
        if (act === 'reload') app = await visit(sources[at]);
        else await app.source.open(sources[(at = place)]);
        await expectOnShow(opening());
      }
      expect(app.files.textOf(PILOT)).toBe(saying(words[at]));
      expect(app.notices.get().notices.filter(({ tone }) => tone === 'bad')).toEqual([]);
    }

    app = await visit();
    for (const [place, source] of sources.entries()) {
      await app.source.open(source, { fly: false });
      expect(app.files.textOf(PILOT)).toBe(saying(words[place]));
    }
  });
  await fc.assert(law, { seed: 1, numRuns: 10, endOnFailure: true });
});
