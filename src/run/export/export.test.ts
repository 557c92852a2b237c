import { describe, expect, it } from 'vitest';
import { exportPack, flyToEnd, Run, runSpec, toEnd, zipForGame } from '..';
import { manifest, pulling, soloMission } from '../../../test/pack-files';
import { libraryWith } from '../../../test/scenario';
import {
  createLibrary,
  decodeUtf8,
  filesFrom,
  filesFromZip,
  loadPack,
  loadProblems,
  loosePack,
} from '../../pack';

const packOf = (files, options = {}) =>
  loadPack(filesFrom({ 'manifest.toml': manifest('mine', options), ...files }));
const LIBRARY = loadPack(
  filesFrom({ 'manifest.toml': manifest('lib', { priority: 1 }), 'ai/gain.lua': 'return 0.2' }),
);
const starter = (path) => decodeUtf8(libraryWith().pack('starter').files.read(path));

function fly(library, mission = 'mine:solo', spec = {}) {
  return flyToEnd(Run.start(library, runSpec(mission, { seconds: 1, rules: 'game', ...spec })));
}

/** The zip by itself: no bundled pack is loaded. */
const alone = (zip, ...others) => createLibrary([...others, loadPack(filesFromZip(zip))]);
const textsOf = (zip) => {
  const files = filesFromZip(zip);
  return Object.fromEntries(
    files.paths.map((path) => [path, Buffer.from(files.read(path)).toString('latin1')]),
  );
};

const PILOT = pulling(0.2);
const BY_HAND = { 'missions/solo.yaml': soloMission('ai: lua pilot'), 'ai/pilot.lua': PILOT };

describe('what the game cannot load', () => {
  it.each([
    ['a BOM', { ...BY_HAND, 'ai/pilot.lua': `\uFEFF${PILOT}` }, /byte-order mark/],
    ['a # line', { ...BY_HAND, 'ai/pilot.lua': `#!/usr/bin/lua\n${PILOT}` }, /starts with "#"/],
    [
      'a subfolder',
      { 'missions/solo.yaml': soloMission('ai: lua red/pilot'), 'ai/red/pilot.lua': PILOT },
      /subfolder/,
    ],
    [
      'a module of a dependency',
      { ...BY_HAND, 'ai/pilot.lua': pulling('require("gain")') },
      /from the pack "lib"/,
    ],
    [
      'an optional bundled module',
      { ...BY_HAND, 'ai/pilot.lua': pulling('pcall(require, "vector") and 0.2') },
      /"starter"/,
    ],
    [
      'a module named by a variable',
      { ...BY_HAND, 'ai/pilot.lua': `local name = 'gain'\n${pulling('require(name)')}` },
      /"lib"/,
    ],
    [
      'a capital in a file',
      { 'missions/solo.yaml': soloMission('ai: lua pilot'), 'ai/Pilot.lua': PILOT },
      /capital/,
    ],
    [
      'a capital in a folder',
      { 'Missions/solo.YAML': soloMission('ai: lua pilot'), 'ai/pilot.lua': PILOT },
      /missions\/solo.yaml/,
    ],
    [
      'a capital in a name',
      { ...BY_HAND, 'missions/solo.yaml': soloMission('ai: "lua Pilot"') },
      /Write "pilot"/,
    ],
    [
      'a name with its pack',
      { ...BY_HAND, 'missions/solo.yaml': soloMission('ai: "lua mine:pilot"') },
      /plain name/,
    ],
    [
      'a capital in a require',
      { ...BY_HAND, 'ai/pilot.lua': pulling('require "Own"'), 'ai/own.lua': 'return 0.2' },
      /Write "own"/,
    ],
  ])('flies %s with one finding, and exports it as a copy mended by hand flies', (_, files, message) => {
    const pack = packOf(files, { depends: ['lib'] });
    const library = libraryWith(LIBRARY, pack);
    expect(loadProblems(library, pack).map((problem) => problem.message)).toEqual([
      expect.stringMatching(message),
    ]);
    const { hash } = fly(libraryWith(packOf(BY_HAND)));
    expect(fly(library)).toMatchObject({
      hash,
      findings: [{ kind: 'script-loading', rule: 'script-loading' }],
    });
    expect(fly(library, 'mine:solo', { rules: 'published' }).findings).toEqual([]);

    const { zip, problems } = toEnd(exportPack(library, 'mine'));
    expect(problems).toEqual([]);
    expect(fly(alone(zip, LIBRARY), 'mine:solo', { strict: true })).toMatchObject({
      hash,
      findings: [],
      errors: [],
    });
  });

  it('lets be what the game loads: capitals in a module, an empty or huge module, and words in comments', () => {
    const pack = packOf({
      ...BY_HAND,
      'ai/pilot.lua': `-- require("vector")\n--[=[\nrequire("tracks") ]=]\nrequire("Big") require("none") print('require("dev")')\n${PILOT}`,
      'ai/Big.lua': `--${'x'.repeat(600_000)}`,
      'ai/none.lua': '',
      'missions/other.yaml': `\uFEFF${soloMission('ai: builtin:fighter')}`,
    });
    expect(loadProblems(libraryWith(pack), pack)).toEqual([]);
    expect(toEnd(exportPack(libraryWith(pack), 'mine'))).toMatchObject({ changes: [], problems: [] });
  });

  it.each([
    [{ 'ai/pilot.lua': '' }, /script is empty/],
    [{ 'ai/pilot.lua': `${PILOT}--${'x'.repeat(512 * 1024)}` }, /512 KiB/],
    [{ 'missions/solo.yaml': soloMission('ai: lua absent') }, /no script "absent"/],
    [{ 'ai/pilot.lua': `sortie.mode("a")\n${PILOT}` }, /sortie/],
    [{ 'ai/pilot.lua': pulling('#nil') }, /me raises an error/],
    [
      {
        'missions/solo.yaml': soloMission(
          'ai: lua pilot',
          undefined,
          libraryWith()
            .pack('fleet')
            .contents.all('entity')
            .find(({ def }) => def.flightModel).id,
        ),
      },
      /spacecraft/,
    ],
  ])('says what export cannot mend (%#)', (files, message) => {
    const { problems } = toEnd(
      exportPack(libraryWith(packOf({ ...BY_HAND, ...files }, { depends: ['fleet'] })), 'mine'),
    );
    expect(problems).toContainEqual(expect.objectContaining({ message: expect.stringMatching(message) }));
  });
});

describe('export', () => {
  it('changes only what it must, in any encoding and with any line ends', () => {
    const files = {
      'ai/red/ace.lua': Buffer.from(
        `\xef\xbb\xbf-- H\xf6he\r\nlocal a = require [[OWN]] -- OWN\r\n${PILOT}`,
        'latin1',
      ),
      'ai/red_ace.lua': PILOT,
      'ai/own.lua': 'return 1',
      'missions/solo.yaml': soloMission(
        'ai: lua red/ace',
        'triggers:\r\n  - { on: timer(1), do: spawn builtin:debug-entity 0 900 0 --ai lua red/ace }',
      ),
      'notes/Read Me.txt': Uint8Array.of(0xef, 0xbb, 0xbf, 0xff, 13),
    };
    const { zip, changes } = zipForGame(libraryWith(packOf(files)), 'mine');
    expect(textsOf(zip)).toEqual({
      'manifest.toml': manifest('mine'),
      'ai/red_ace_.lua': `-- H\xf6he\r\nlocal a = require [[own]] -- OWN\r\n${PILOT}`,
      'ai/red_ace.lua': PILOT,
      'ai/own.lua': 'return 1',
      'missions/solo.yaml': files['missions/solo.yaml'].replaceAll('red/ace', 'red_ace_'),
      'notes/Read Me.txt': '\xef\xbb\xbf\xff\r',
    });
    expect(changes.map(({ kind, file }) => `${kind} ${file}`)).toEqual([
      'renamed ai/red_ace_.lua',
      'rewritten ai/red_ace_.lua',
      'rewritten ai/red_ace_.lua',
      'rewritten missions/solo.yaml',
    ]);
  });

  it("keeps a borrowed pilot and aircraft apart from the pack's own files of the same names", () => {
    const library = libraryWith(
      packOf(
        {
          'missions/solo.yaml': soloMission('ai: lua orbit', undefined, 'starter:tern'),
          'ai/vector.lua': 'return "mine"',
          'aircraft/tern/tern.toml': starter('aircraft/shrike/shrike.toml'),
        },
        { depends: ['starter'] },
      ),
    );
    const { zip, problems } = toEnd(exportPack(library, 'mine'));
    const texts = textsOf(zip);
    expect([problems, texts['ai/vector.lua'], texts['manifest.toml']]).toEqual([
      [],
      'return "mine"',
      manifest('mine'),
    ]);
    expect(Object.keys(texts).filter((path) => /^(terrain|airports)|shrike/.test(path))).toEqual([]);
    expect(fly(alone(zip), 'mine:solo', { strict: true })).toMatchObject({
      hash: fly(library).hash,
      errors: [],
    });
  });

  it('adds a pack that is used to depends, and copies nothing of it', () => {
    const other = loadPack(filesFrom({ 'manifest.toml': manifest('other'), 'ai/pilot.lua': PILOT }));
    const library = libraryWith(other, packOf({ 'missions/solo.yaml': BY_HAND['missions/solo.yaml'] }));
    const { zip, problems } = toEnd(exportPack(library, 'mine'));
    expect([problems, textsOf(zip)]).toEqual([
      [],
      {
        'manifest.toml': manifest('mine', { depends: ['other'] }),
        'missions/solo.yaml': BY_HAND['missions/solo.yaml'],
      },
    ]);
  });

  it('makes a pack of loose files', () => {
    const loose = loosePack(
      'my scripts',
      filesFrom({ 'Pilot.lua': `require("vector")\n${PILOT}`, 'solo.yml': BY_HAND['missions/solo.yaml'] }),
    );
    const { zip, problems } = toEnd(exportPack(libraryWith(loose), 'my scripts'));
    expect([problems, fly(alone(zip), 'solo', { strict: true }).errors]).toEqual([[], []]);
  });

  it.each([
    [
      'unclamped-controls',
      pulling(3),
      '{ always: elevator, of: me, max: 1 }',
      /`unclamped-controls` makes the difference/,
    ],
    [
      'tick-numbers',
      'function compute_control(_, tick) print("<" .. tick) return {} end',
      '{ printed: ["<0"] }',
      /tick-numbers/,
    ],
    [
      null,
      `if sortie then print("here") end ${PILOT}`,
      '{ printed: [here] }',
      /only with Sortie's additions/,
    ],
    [null, PILOT, '{ dead: me }', /under the published rules too/],
  ])('names the rule that fails a test: %s (%#)', (rule, lua, entry, message) => {
    const rest = `triggers: []\nexpect: [{ runs: { seconds: 0.2 } }, ${entry}]`;
    const pack = packOf({ 'missions/solo.yaml': soloMission('ai: lua pilot', rest), 'ai/pilot.lua': lua });
    expect(toEnd(exportPack(libraryWith(pack), 'mine')).problems).toEqual([
      { file: 'missions/solo.yaml', line: 10, rule, message: expect.stringMatching(message) },
    ]);
  });

  it.each([
    ['tasks', 'local bot = require("bot") require("task_stock") require("scheduler").new()', 'bot_alone'],
    ['modes', 'require("pilot") require("mind").order({ mode = "safety" })', 'escort_guard'],
  ])('makes the %s library load and fly in the game', (id, lua, pilot) => {
    const files = {
      'ai/own.lua': `${lua}\ncompute_control = compute_control or function() return {} end`,
      'missions/solo.yaml': soloMission('ai: lua own', undefined, 'starter:shrike'),
      'missions/stock.yaml': soloMission(`ai: lua ${pilot}`, undefined, 'starter:shrike'),
    };
    const library = libraryWith(packOf(files, { depends: [id] }));
    const exported = alone(zipForGame(library, 'mine').zip);
    expect(loadProblems(exported, exported.pack('mine'))).toEqual([]);
    for (const mission of ['mine:solo', 'mine:stock']) {
      const { hash } = fly(library, mission);
      expect(fly(exported, mission, { strict: true })).toMatchObject({ errors: [], findings: [], hash });
    }
  });
});
