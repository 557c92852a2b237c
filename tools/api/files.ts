import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { lintPage } from './lint-page';
import { apiReference } from './reference';
import { withRulesTable } from './rules-table';
import { apiStubs } from './stubs';

const ROOT = join(import.meta.dirname, '../..');

/** What each generated file should hold, by its path. */
export async function generatedFiles(): Promise<[string, string][]> {
  const differences = join(ROOT, 'docs/differences.md');
  const prose = { ...(await resolveConfig(differences)), parser: 'markdown' };
  return [
    [differences, await format(withRulesTable(readFileSync(differences, 'utf8')), prose)],
    [join(ROOT, 'docs/api.md'), await format(apiReference(), { parser: 'markdown' })],
    [join(ROOT, 'docs/lint.md'), await format(lintPage(), { parser: 'markdown' })],
    [join(ROOT, 'stubs/sortie.lua'), apiStubs()],
  ];
}
