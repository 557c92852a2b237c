import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { storedFixture, storeFixture, isolateEachTest } from '../../../../test/app';
import { createDatabase } from './database';
import { restore } from './format';
import { amended, difference, incoming, isEmpty, keyOf } from './workspace';

isolateEachTest();

describe('the stored workspace', () => {
  it('of version 1 opens whole, as the draft', async () => {
    const stored = storedFixture(1);
    await storeFixture(stored);
    const { workspaces, sessions, versions } = await createDatabase().read({ withVersions: true });
    const { packs, files } = workspaces.get('draft');
    expect([...packs.values()].sort((a, b) => a.order - b.order)).toEqual(stored.packs);
    expect(await packs.get('old').source.blob.text()).toBe(await stored.packs[0].source.blob.text());
    expect(files).toEqual(new Map(stored.files.map((file) => [keyOf(file), file.text])));
    expect(sessions).toMatchObject([
      { ...stored.desk, owner: 'draft', spec: { ...stored.desk.spec, rules: null } },
    ]);
    expect(versions).toEqual(stored.versions);
  });

  it('of version 2 opens, with a workspace for each source', () => {
    const { workspaces, sessions, origins } = restore(storedFixture(2));
    expect(origins.map(({ origin }) => origin.kind)).toEqual(['link', 'replay', 'served', 'deleted']);
    expect([...workspaces.keys()].sort()).toEqual(['draft', ...origins.map(({ id }) => id)].sort());
    expect(sessions.map(({ spec }) => spec.rules)).toEqual([null, 'game']);
  });

  it('is refused if it is newer or damaged, but not for a session alone', () => {
    const stored = storedFixture(2);
    expect(() => restore({ ...stored, version: 3 })).toThrow('newer Sortie');
    expect(() => restore({ ...stored, files: [{ owner: 'draft', pack: 'a', path: 7 }] })).toThrow(
      'at files.0.path',
    );
    expect(restore({ ...stored, sessions: [7, { ...stored.sessions[0], spec: {} }] }).sessions).toEqual([]);
  });
});

describe('changes', () => {
  const workspace = fc
    .dictionary(fc.constantFrom('a', 'b', 'c'), fc.constantFrom('x', 'y', '', null))
    .map((files) => ({ packs: new Map(), files: new Map(Object.entries(files)) }));

  it('are undone by their difference', () => {
    const law = fc.property(workspace, workspace, (a, b) =>
      isEmpty(difference(amended(a, difference(a, b)), b)),
    );
    fc.assert(law, { seed: 1 });
  });

  it('of another tab are all taken, but never over this tab’s', () => {
    const law = fc.property(workspace, workspace, workspace, (known, mine, stored) => {
      const { files } = amended(mine, incoming(known, mine, stored));
      for (const key of 'abc')
        expect(files.get(key)).toBe(
          (mine.files.get(key) === known.files.get(key) ? stored : mine).files.get(key),
        );
    });
    fc.assert(law, { seed: 1 });
  });
});
