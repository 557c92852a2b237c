import { describe, expect, it } from 'vitest';
import { entity, MISSION, pack, problemsOf } from '../../test/pack-text';
import { createLibrary, filesFrom, loosePack } from '.';

const starter = pack(
  'starter',
  {
    'ai/ace.lua': 'bundled',
    'ai/builtin_fighter.lua': 'fighter',
    'entities/a.toml': entity('starter:a'),
    'missions/duel.yaml': MISSION,
  },
  { bundled: true },
);

describe('names', () => {
  it('resolve by priority among users, and the later wins a tie', () => {
    const packs = [60, 60, 10].map((priority, at) => pack(`p${at}`, { 'AI/X.lua': `${at}` }, { priority }));
    expect(createLibrary(packs).catalog('p2').script('x')?.text).toBe('1');
  });

  it("never let a user's pack change a bundled run, even under the same id", () => {
    for (const id of ['mine', 'starter']) {
      const library = createLibrary([starter, pack(id, { 'ai/ace.lua': 'mine' }, { priority: 99 })]);
      const home = library.findMission('duel')!.pack;
      expect(library.catalog(home).script('ace')?.text).toBe('bundled');
      expect(library.module('ace', home, true).script?.text).toBe('bundled');
      expect(library.findScript('ace')?.text).toBe('mine');
    }
  });

  it('reach bundled content only through depends, but for the built-in scripts', () => {
    const library = createLibrary([starter, pack('alone'), pack('child', {}, { depends: ['starter'] })]);
    const alone = library.catalog('alone');
    expect([alone.script('ace'), alone.entity('starter:a')]).toEqual([null, null]);
    expect(alone.unknown('entity', 'starter:a')).toMatch(/add it to "depends"/);
    expect(alone.script('builtin:fighter')).toMatchObject({ pack: 'starter', text: 'fighter' });
    expect(library.catalog('child').entity('STARTER:A')?.id).toBe('starter:a');
  });

  it('can be narrowed to a pack', () => {
    const library = createLibrary([
      starter,
      pack('mine', { 'missions/duel.yaml': 'name: [', 'missions/war.yaml': 'story: []' }),
    ]);
    expect(library.missions.map(({ pack, id, def }) => [pack, id, def?.name])).toEqual([
      ['mine', 'duel', undefined],
      ['starter', 'duel', 'Test'],
    ]);
    expect(library.findMission('starter:Duel')?.pack).toBe('starter');
  });
});

describe('require', () => {
  const library = createLibrary([
    starter,
    pack('base', { 'ai/instructor.lua': '' }, { depends: ['child'] }),
    pack('child', {}, { depends: ['base'] }),
    pack('other'),
    loosePack('folder', filesFrom({ 'helper.lua': '', 'try.yaml': MISSION })),
  ]);

  it('looks in the pack, then in what it depends on, and in no other', () => {
    expect(library.module('instructor', 'child', true)).toMatchObject({
      script: { pack: 'base' },
      borrowed: false,
    });
    expect(library.module('instructor', 'other', false).script).toBeNull();
    expect(library.module('instrutor', 'base', false)).toMatchObject({
      reason: expect.stringMatching(/"instructor"\?/),
    });
    expect(library.module('../x', 'base', false)).toMatchObject({
      reason: expect.stringMatching(/cannot hold a slash/),
    });
  });

  it.each(['other', 'folder'])('borrows a bundled module for %s, except in strict mode', (from) => {
    expect(library.module('ace', from, false)).toMatchObject({ borrowed: true });
    expect(library.module('ace', from, true)).toMatchObject({
      script: null,
      reason: expect.stringMatching(/Strict mode/),
    });
  });

  it("finds a loose file's neighbours, which no pack sees", () => {
    expect(library.module('helper', 'folder', true).script?.path).toBe('helper.lua');
    expect(library.catalog('other').script('helper')).toBeNull();
    expect(library.catalog(library.findMission('try')!.pack).entity('starter:a')).not.toBeNull();
  });
});

it('reports what files get wrong about each other', () => {
  expect(
    problemsOf({
      'entities/a.toml': entity('t:jet', 'sensors = ["eyeball"]'),
      'entities/b.toml': entity('t:jet'),
      'entities/c.toml': entity('plain'),
      'missions/m.yaml': MISSION.replace('builtin:debug-entity', 't:jett'),
      'missions/n.yml': MISSION,
    }),
  ).toEqual([
    'entities/a.toml:6:12 warning There is no sensor "eyeball". Did you mean "builtin:eyeball"? It is skipped.',
    'entities/b.toml:2:6 warning The id "t:jet" is also declared in t/entities/a.toml, which is used instead.',
    `entities/c.toml:2:6 warning The id "plain" does not start with this pack's namespace, "t:".`,
    'missions/m.yaml:8:11 warning There is no entity "t:jett". Did you mean "t:jet"? The object does not spawn.',
    'missions/n.yml:1:1 warning The game reads only missions that end in .yaml.',
  ]);
});

it('checks unsaved text without changing the pack', () => {
  const library = createLibrary([starter]);
  expect(
    library.check('starter', 'entities/a.toml', entity('starter:a', 'ai_script = "acee"')),
  ).toMatchObject([{ line: 6, column: 13, endColumn: 19, code: 'missing-script' }]);
  expect(library.problems('starter')).toEqual([]);
});

it('resolves every built-in store, seeker head and turret', () => {
  const catalog = createLibrary([pack('t')]).catalog('t');
  expect(
    catalog
      .entity('builtin:debug-entity')!
      .hardpoints.map(({ weapon }) => weapon?.seeker?.head?.id ?? weapon?.type),
  ).toEqual([
    'gun',
    'builtin:ir-seeker',
    'builtin:radar-seeker',
    'builtin:sarh-seeker',
    'bomb',
    'rocket',
    'fuel',
    'pod',
  ]);
  expect(catalog.entity('builtin:bomber')).toMatchObject({
    turrets: [{ stations: [1] }],
    crew: [{}, { turret: 'tail' }],
  });
  expect(catalog.entity('builtin:carrier')).toMatchObject({
    flightModel: { kind: 'vessel' },
    signatures: { rcs: 200 },
  });
  expect(catalog.entity('builtin:sam-site')).toMatchObject({
    flightModel: null,
    sensors: [{ omnidirectional: true }],
  });
});
