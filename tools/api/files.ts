import { join } from 'node:path';
import { format } from 'prettier';
import { lintPage } from './lint-page';
import { apiReference } from './reference';
import { apiStubs } from './stubs';

const ROOT = join(import.meta.dirname, '../..');

/** What each generated file should hold, by its path. */
export async function generatedFiles(): Promise<[string, string][]> {
  return [
    [join(ROOT, 'docs/api.md'), await format(apiReference(), { parser: 'markdown' })],
    [join(ROOT, 'docs/lint.md'), await format(lintPage(), { parser: 'markdown' })],
    [join(ROOT, 'stubs/sortie.lua'), apiStubs()],
  ];
}
