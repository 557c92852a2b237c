// It takes a process of its own to run out of room, so this uses the built command.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';

test('a full disk damages no file, and cuts no output in silence', () => {
  test.skip(process.platform === 'win32', 'It needs ulimit.');
  const cwd = test.info().outputPath('full');
  mkdirSync(cwd);
  writeFileSync(`${cwd}/old.acmi`, 'what was there');
  const run = `"${process.execPath}" "${resolve('dist/cli/sortie.js')}" run furball --seconds 1`;
  const script = `ulimit -f 1; ${run} --record old.acmi; echo $? >&2; ${run} --json > out.json; echo $? >&2`;

  const { stderr } = spawnSync('sh', ['-c', script], { cwd, encoding: 'utf8' });
  expect(stderr).toMatch(/old.acmi: file too large.\n2\n.*the output: file too large.\n2\n$/);
  expect(readFileSync(`${cwd}/old.acmi`, 'utf8')).toBe('what was there');
  expect(readdirSync(cwd)).toEqual(['old.acmi', 'out.json']);
});
