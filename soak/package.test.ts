// The package as others get it. It needs the npm registry, and builds the last commit twice.
import { execSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startOpen } from '../e2e/support/command';

const root = mkdtempSync(join(tmpdir(), 'sortie-package-'));
const clone = join(root, 'clone');

function shell(cwd: string, line: string) {
  return execSync(line, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'], maxBuffer: Infinity });
}

async function expectWorkingInstall(name: string, source: string) {
  const folder = join(root, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  shell(folder, `npm install --no-audit "${source}"`);
  const sortie = (line: string) => JSON.parse(shell(folder, `npm exec --no -- sortie ${line} --json`));

  expect(readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'sortie',
  ]);
  const { outcome, errors } = sortie('run duel');
  expect(outcome).not.toBe('incomplete');
  expect(errors).toEqual([]);
  expect(sortie('arena ace ace --runs 2 --jobs 2').runs).toBe(2);

  const { url, stop } = await startOpen([], join(folder, 'node_modules/sortie/dist/cli/sortie.js'));
  onTestFinished(async () => void (await stop()));
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())!;
  const installed = readFileSync(join(folder, 'node_modules/sortie/dist/site', script), 'utf8');
  expect((await (await fetch(new URL(script, url))).text()) === installed).toBe(true);
}

beforeAll(() => void shell('.', `git clone --quiet . "${clone}"`));
afterAll(() => rmSync(root, { recursive: true }));

test('an install in a clone builds nothing, and the tarball of npm pack works', async () => {
  shell(clone, 'npm ci --include=dev --no-audit');
  expect(existsSync(join(clone, 'dist'))).toBe(false);
  const tarball = shell(clone, 'npm pack').trim().split('\n').at(-1)!;
  await expectWorkingInstall('from-tarball', join(clone, tarball));
});

test('an install from a git URL works', () =>
  expectWorkingInstall('from-git', `git+${pathToFileURL(clone)}`));
