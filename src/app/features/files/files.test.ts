import { describe, expect, it } from 'vitest';
import { libraryWith, scenario } from '../../../../test/scenario';
import { filesFrom, filesFromZip, loadPack } from '../../../pack';
import { lintPack } from '../../../script/language';
import { freeId, pathObstacle, pathOf } from '../../state/names';
import { manifestOf } from '../../worker/manifest';
import { packTools, renamedManifest } from '../../worker/pack-tools';
import { startingText, TEMPLATES } from './templates';

const ME = { id: 'me', name: 'Me' };
const errorsOf = (library, id) => library.problems(id).filter(({ severity }) => severity !== 'note');

describe('names', () => {
  it('become ids that are free', () => {
    const ids = ['Höhe 2!', '高度', 'Starter', 'con'].map((name) => freeId(name, ['STARTER', 'starter-2']));
    expect(ids).toEqual(['hohe-2', 'pack', 'starter-3', 'con-2']);
  });

  it('become paths where the game looks', () => {
    expect(
      [' wing ', 'ai\\wing', 'raid.yaml', 'missions/raid', 'entities/jet', './README.md'].map((name) =>
        pathOf(name),
      ),
    ).toEqual([
      'ai/wing.lua',
      'ai/wing.lua',
      'missions/raid.yaml',
      'missions/raid.yaml',
      'entities/jet.toml',
      'README.md',
    ]);
  });

  it.each([
    ['ai/', 'a name'],
    ['../x.lua', 'leaves the pack'],
    ['C:\\x.lua', 'leaves the pack'],
    ['ai/ACE.lua', 'already has ai/ace.lua'],
    ['ai/ace.lua/x.lua', 'already has'],
    ['ai/a?.lua', 'cannot hold'],
    ['.git/x.lua', 'keep for themselves'],
    ['nul.lua', 'keep for themselves'],
    ['x.exe', 'must end in'],
  ])('refuse %s', (typed, reason) => expect(pathObstacle(pathOf(typed), ['ai/ace.lua'])).toContain(reason));
});

describe('new packs', () => {
  it.each(TEMPLATES)('from $name are sound, and fly', (template) => {
    const added = Object.fromEntries(
      ['ai/new.lua', 'missions/new.yaml'].map((path) => [path, startingText(path)]),
    );
    const pack = loadPack(filesFrom({ ...template.files({ id: 'me', name: 'C:/"Me"' }), ...added }));
    const library = libraryWith(pack);
    expect([...errorsOf(library, 'me'), ...lintPack(library, 'me')]).toEqual([]);
    for (const { id } of library.missions.filter((mission) => mission.pack === 'me')) {
      const { report } = scenario({ mission: `me:${id}`, packs: [pack], seconds: 3 }).fly();
      expect([report.log, report.findings]).toEqual([[], []]);
    }
  });

  it.each(libraryWith().packs.map(({ id }) => id))('forked from %s have no problem', async (id) => {
    const zip = packTools(() => libraryWith()).fork(id, {}, ME);
    const fork = loadPack(filesFromZip(new Uint8Array(await zip.arrayBuffer())));
    expect(fork.manifest).toMatchObject({ ...ME, namespace: id });
    expect(errorsOf(libraryWith(fork), 'me')).toEqual([]);
  });

  it('keep the namespace that their id gave them', () => {
    const manifest = renamedManifest(manifestOf({ id: 'old', name: 'Old' }, []).replaceAll('\n', '\r\n'), ME);
    expect(loadPack(filesFrom({ 'manifest.toml': manifest })).manifest).toMatchObject({
      ...ME,
      namespace: 'old',
    });
  });
});
