import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from '../../src/lua/syntax/parser';
import { generatedFiles } from './files';
import { apiReference } from './reference';
import { apiStubs } from './stubs';

test('the generated files are current; if not, run `npm run generate`', async () => {
  const stale = (await generatedFiles()).filter(([path, text]) => readFileSync(path, 'utf8') !== text);
  expect(stale.map(([path]) => path)).toEqual([]);
});

test('the stubs are valid Lua', () => {
  expect(parse(apiStubs()).problems).toEqual([]);
});

test('every link within the reference leads to a heading', () => {
  const page = apiReference();
  const headings = [...page.matchAll(/^#+ (.*)/gm)];
  const anchors = headings.map(([, text]) => text.toLowerCase().replace(/[`.]/g, '').replaceAll(' ', '-'));
  const links = [...page.matchAll(/\]\(#(.*?)\)/g)].map(([, anchor]) => anchor);
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter((link) => !anchors.includes(link))).toEqual([]);
});
