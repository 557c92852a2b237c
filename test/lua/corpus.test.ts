// Beside each file of probes is what the reference interpreter makes of it. To renew those after adding probes:
// npx vitest run test/lua/corpus -t reference --update
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { referenceLua } from '../reference-lua';
import { parseProbes, probeReference, probeSandbox } from './probes';

const folder = join(import.meta.dirname, 'fixtures');

describe.each(readdirSync(folder).filter((name) => name.endsWith('.probes')))('%s', (name) => {
  const probes = parseProbes(readFileSync(join(folder, name), 'utf8'));
  const expected = join(folder, name.replace('.probes', '.expected'));

  test.skipIf(!referenceLua.present)('the reference gives the expected output', async () => {
    await expect(probeReference(probes)).toMatchFileSnapshot(expected);
  });

  test('the sandbox gives the expected output', () => {
    expect(probeSandbox(probes)).toBe(readFileSync(expected, 'utf8'));
  });
});
