import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { createLibrary, filesFrom, loadPack, loosePack, readText, withEdits } from '../src/pack';
import { decodeLink, encodeLink, isLink, makeLink, openLink, Run, runSpec } from '../src/run';
import { fragmentOf } from '../src/run/link/codec';
import { commentary, manifest, missionFlownBy, packOf, STOCK, stocked } from './link-packs';
import { Flight, libraryWith } from './scenario';

const SITE = 'https://example.org/sortie/#';
const HOP = runSpec('stock:hop', { seconds: 2 });
const MINE = {
  'manifest.toml': manifest('mine', 'depends = ["stock"]'),
  'missions/own.yaml': missionFlownBy('own'),
  'ai/own.lua': STOCK['ai/hopper.lua'],
};
const OWN = runSpec('mine:own', { seconds: 2 });

const linkTo = (library, spec = HOP) => SITE + encodeLink(makeLink(library, spec));
const hashOf = ({ library, spec }) => new Flight(Run.start(library, spec)).fly().report.hash;
const crafted = (json) => SITE + fragmentOf(deflateSync(strToU8(JSON.stringify(json))));

describe('what a link holds', () => {
  it('flies as it did for the sender, with edits, seed and input', () => {
    const library = stocked({ 'ai/lever_high.lua': 'return 0.4' });
    const inputs = [{ tick: 30, kind: 'stick', entity: 1, controls: { elevator: 0.3 } } as const];
    const spec = { ...HOP, seed: 7, inputs };
    const opened = openLink(linkTo(library, spec), stocked());
    expect(opened).toMatchObject({ spec: { ...spec, rules: 'published' }, warnings: [] });
    expect(hashOf(opened)).toBe(hashOf({ library, spec }));
    expect(hashOf(opened)).not.toBe(hashOf({ library: stocked(), spec }));
  });

  it('leaves out edits and packs that have no part in the run', () => {
    const library = stocked({ 'ai/spare.lua': '-- private' }, packOf(MINE));
    expect(makeLink(library, HOP)).toMatchObject({ packs: [], edits: {} });
    expect(makeLink(library, HOP).edits).toEqual({});
    expect(makeLink(library, { ...HOP, ai: { one: 'lua spare' } }).edits).toEqual({
      stock: { 'ai/spare.lua': '-- private' },
    });
    expect(makeLink(library, { ...HOP, ai: { one: 'own' } }).packs.map(({ id }) => id)).toEqual(['mine']);
  });

  it('holds a script that was opened on its own', () => {
    const loose = loosePack('scripts', filesFrom({ 'Mine.LUA': STOCK['ai/spare.lua'] }));
    const flown = { library: stocked({}, loose), spec: { ...HOP, ai: { one: 'lua mine' } } };
    expect(hashOf(openLink(linkTo(flown.library, flown.spec), stocked()))).toBe(hashOf(flown));
  });

  it('keeps every byte of 60 kB of scripts, and of any other file', () => {
    const content = fc.oneof(
      fc.uint8Array(),
      fc.string({ unit: 'binary' }).map((text) => `\uFEFF${text}\r\n`),
    );
    fc.assert(
      fc.property(content, (other) => {
        const pack = packOf({ ...MINE, 'ai/notes.lua': commentary(60_000), 'art/other.bin': other });
        const { files } = openLink(linkTo(stocked({}, pack), OWN), stocked()).library.pack('mine')!;
        expect(files.paths).toEqual(pack.files.paths);
        for (const path of files.paths)
          expect(Buffer.compare(files.read(path), pack.files.read(path))).toBe(0);
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  it('holds only what a fork has changed', () => {
    const changes = {
      'manifest.toml': manifest('fork', 'namespace = "stock"'),
      'ai/lever_high.lua': 'return 0',
    };
    const library = stocked({}, packOf({ ...STOCK, ...changes }, { 'ai/spare.lua': null }));
    const spec = { ...HOP, mission: 'fork:hop' };
    expect(makeLink(library, spec).packs).toEqual([
      { id: 'fork', base: { kind: 'bundled', id: 'stock' }, texts: changes, removed: ['ai/spare.lua'] },
    ]);
    expect(hashOf(openLink(linkTo(library, spec), stocked()))).toBe(hashOf({ library, spec }));
    const today = createLibrary([
      packOf({ ...STOCK, 'missions/hop.yaml': missionFlownBy('hopper ') }, {}, true),
    ]);
    expect(openLink(linkTo(library, spec), today).warnings).toHaveLength(1);
  });

  it('names a large pack, and holds the edits to it', () => {
    const large = { ...MINE, 'textures/skin.png': new Uint8Array(200_000) };
    const link = linkTo(stocked({}, packOf(large, { 'ai/own.lua': '-- edited' })), OWN);
    expect(link.length).toBeLessThan(700);
    expect(() => openLink(link, stocked())).toThrow('needs the pack "mine"');

    const checkout = { ...MINE, 'ai/own.lua': MINE['ai/own.lua'].replaceAll('\n', '\r\n'), 'README.md': '' };
    const opened = openLink(link, stocked({}, packOf(checkout)));
    expect([opened.warnings, opened.library.findScript('own')!.text]).toEqual([[], '-- edited']);
    const other = packOf({ ...large, 'ai/extra.lua': '' });
    expect(openLink(link, stocked({}, other)).warnings).toEqual([expect.stringContaining('not the version')]);
  });

  it('says when a bundled file that it names has changed, and only then', () => {
    const today = (changes) => createLibrary([packOf({ ...STOCK, ...changes }, {}, true)]);
    const link = linkTo(stocked());
    expect(openLink(link, today({ 'ai/spare.lua': '-- new' })).warnings).toEqual([]);
    const opened = openLink(link, today({ 'ai/lever_high.lua': 'return 1' }));
    expect(opened.warnings).toEqual([expect.stringContaining('have changed since it was made (stock)')]);
    expect(opened.library.findScript('lever_high')!.text).toBe('return 1');
  });

  it('does not take a change to an unrelated bundled pack for one of its own', () => {
    const extra = (text) => packOf({ 'manifest.toml': manifest('extra'), 'ai/throttle.lua': text }, {}, true);
    expect(openLink(linkTo(stocked({}, extra(''))), stocked({}, extra('require("spare")'))).warnings).toEqual(
      [],
    );
  });

  it('is under 2,000 characters for any solved lesson, with all the others solved too', () => {
    const library = createLibrary(
      libraryWith().packs.map(({ files }) => {
        const lessons = files.paths.filter((path) => path.startsWith('ai/lessons/'));
        const solved = lessons.map((path) => [path, readText(files, path.replace('lessons', 'solutions'))]);
        return loadPack(withEdits(files, Object.fromEntries(solved)), { bundled: true });
      }),
    );
    const missions = library.missions.filter(({ id }) => id.startsWith('lessons/'));
    expect(missions.length).toBeGreaterThanOrEqual(12);
    for (const { pack, id } of missions) {
      const link = makeLink(library, runSpec(`${pack}:${id}`));
      expect(Object.values(link.edits).flatMap(Object.keys)).toEqual([`ai/${id}.lua`]);
      expect((SITE + encodeLink(link)).length, id).toBeLessThan(2000);
    }
  });
});

describe('reading a link', () => {
  const link = linkTo(stocked({ 'ai/hopper.lua': commentary(3000) }));
  const wrapped = (joint) => link.match(/.{1,30}/g)!.join(joint);

  it('opens one of version 1', () => {
    const pasted = readFileSync(new URL('fixtures/link-v1.sortielink', import.meta.url), 'utf8');
    const { library, spec, warnings } = openLink(
      pasted,
      stocked({}, packOf({ 'manifest.toml': manifest('big') })),
    );
    expect(warnings).toEqual([]);
    expect(spec).toMatchObject({ mission: 'mine:own', seed: 7, inputs: [{ tick: 30, kind: 'stick' }] });
    expect(library.packs.map(({ id }) => id).sort()).toEqual(['big', 'fork', 'mine', 'stock']);
    expect(library.findScript('stock:lever_high')!.text).toBe('return 0.4 -- höhe');
    expect(library.findScript('fork:spare')).toBeNull();
    expect([...library.pack('mine')!.files.read('art/dot.bin')]).toEqual([0, 255]);
    expect(decodeLink(pasted).moment).toMatchObject({
      tick: 90,
      camera: 'orbit',
      pose: { zoom: 2 },
      selected: 1,
    });
  });

  it('opens one of version 2', () => {
    const pasted = readFileSync(new URL('fixtures/link-v2.sortielink', import.meta.url), 'utf8');
    const { library, spec } = openLink(pasted, libraryWith());
    expect(spec).toMatchObject({
      mission: 'test:scene',
      seed: 7,
      start: 3,
      rules: 'game',
      inputs: [{ tick: 30 }],
    });
    expect(library.findScript('test:me').text).toContain('Überflieger');
  });

  it.each(
    Object.entries({
      'its fragment alone': link.slice(SITE.length),
      'space around it': `\uFEFF \t${link}\u00a0\r\n`,
      'wrapped lines': wrapped('\r\n'),
      'a quoted reply': `> ${wrapped('\n> ')}`,
      'soft line breaks': wrapped('=\n'),
      'breaks that the address bar has encoded': wrapped('%20'),
      'zero-width spaces, encoded': wrapped('%E2%80%8B'),
      'a full stop': `${link}.`,
      'a sentence': `Look at this (${link}), it rolls over!`,
      Markdown: `[my run](${link})`,
      'angle brackets': `<${link}>`,
      'percent-encoding': encodeURIComponent(link),
      'percent-encoding twice': encodeURIComponent(encodeURIComponent(link)),
      'a tracker’s tail': `${link}&utm_source=mail#top`,
      'itself again': link + link,
    }),
  )('reads through %s', (_, pasted) => {
    expect(isLink(pasted)).toBe(true);
    expect(decodeLink(pasted)).toEqual(decodeLink(link));
  });

  it('calls a link incomplete wherever it is cut', () => {
    for (let length = link.indexOf('=') + 1; length < link.length; length++)
      expect(() => decodeLink(link.slice(0, length))).toThrow('incomplete');
  });

  it('refuses what is altered, newer or no link', () => {
    expect(() => decodeLink(link.toLowerCase())).toThrow('altered');
    expect(() => decodeLink(link.replace('run=2', 'run=3'))).toThrow('from a newer Sortie');
    expect(() => decodeLink(SITE)).toThrow('not a Sortie link');
    expect(() => decodeLink(SITE + fragmentOf(Uint8Array.of(255, 255)))).toThrow('does not unpack');
    expect(isLink('packs/run=1')).toBe(false);
  });

  it('refuses a link past its limits, and a bomb', () => {
    expect(() => decodeLink(`${SITE}run=1.1100000.${'A'.repeat(1_100_000)}`)).toThrow('limit of 1 MB');
    expect(() => decodeLink(link + 'A'.repeat(3_000_000))).toThrow('limit of 1 MB');
    expect(() => decodeLink(fragmentOf(deflateSync(new Uint8Array(17 << 20))))).toThrow('limit of 16 MB');
    const huge = { ...decodeLink(link), edits: { stock: { 'a.lua': strFromU8(new Uint8Array(3 << 20)) } } };
    expect(() => encodeLink(huge)).toThrow('limit of 16 MB');
  });

  it('refuses a path that leaves the pack, an address that is not http, and a pack that is none', () => {
    const withPack = (pack) => crafted({ ...decodeLink(link), packs: [{ id: 'p', texts: {}, ...pack }] });
    expect(() => decodeLink(withPack({ texts: { '../x.lua': '' } }))).toThrow('leaves the pack');
    const base = { kind: 'named', name: 'p', hash: '0', url: 'javascript:alert(1)' };
    expect(() => decodeLink(withPack({ base }))).toThrow('packs.0.base.url');
    expect(() => openLink(withPack({}), stocked())).toThrow('has no manifest.toml');
  });
});
