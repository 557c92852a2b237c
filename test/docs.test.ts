import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scenario } from './scenario';

const ROOT = join(import.meta.dirname, '..');
const under = (folder, extension) =>
  readdirSync(join(ROOT, folder), { recursive: true }).flatMap((path) =>
    path.endsWith(extension) ? [join(folder, path)] : [],
  );
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const squeezed = (text) => text.replace(/\s+/g, ' ').trim();

/** As GitHub makes them from a page's headings. */
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const PAGES = ['README.md', ...under('docs', '.md')];
const PACK_SCRIPTS = [...under('packs', '.lua'), ...under('docs', '.lua')].map((path) =>
  squeezed(read(path)),
);

/** The generated reference shows signatures, which are no programs. */
const EXAMPLES = PAGES.filter((page) => !page.endsWith('api.md')).flatMap((page) =>
  [...read(page).matchAll(/^```lua\n(.*?)^```/gms)].map(([, lua], place) => ({
    page,
    number: place + 1,
    lua,
  })),
);

describe('the docs', () => {
  // What is quoted from a pack's script is flown by that pack's tests.
  it.each(EXAMPLES.filter(({ lua }) => !PACK_SCRIPTS.some((script) => script.includes(squeezed(lua)))))(
    'have a working example: $page, number $number',
    ({ lua }) => {
      const whole = /function (compute_control|ai_main)/.test(lua);
      const script = whole ? lua : `function compute_control(state, tick, dt) do\n${lua}\nend return {} end`;
      const objects = [
        { lua: script, type: 'starter:shrike', pos: [0, 3000, 0] },
        { type: 'starter:tern', side: 'red', pos: [3000, 3000, 0], ai: 'lua straight' },
      ];
      const flight = scenario({ objects, top: { anchor: { lat: 46.5, lon: 152 } } }).fly(whole ? 10 : 0.1);
      expect(flight.report.errors).toEqual([]);
      expect(flight.entity('e0').death).toBeNull();
    },
  );

  it('link only to pages and headings that exist', () => {
    const broken = PAGES.flatMap((page) =>
      [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)#?([^)]*)\)/g)]
        .filter(([, path, anchor]) => {
          const target = path ? join(dirname(page), path) : page;
          return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
        })
        .map(([link]) => `${page}: ${link}`),
    );
    expect(broken).toEqual([]);
  });

  it('are all listed in the README', () => {
    expect(under('docs', '.md').filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
  });
});
