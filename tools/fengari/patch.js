// Writes a patched copy of fengari beside the stock one, as `fengari/patched`. Every tool then finds it as
// an ordinary module, and the builds bundle it. Plain JavaScript: it runs as part of the install.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { ADDED_FILES, EDITS } from './edits.js';

const stock = dirname(createRequire(import.meta.url).resolve('fengari'));
const patched = join(stock, '../patched');

const files = Object.fromEntries(
  readdirSync(stock).map((name) => [name, readFileSync(join(stock, name), 'utf8')]),
);

for (const { file, pairs } of EDITS) {
  for (const [old, replacement] of pairs) {
    const fits = typeof old === 'string' ? files[file].split(old).length === 2 : files[file].search(old) >= 0;
    if (!fits) throw new Error(`The patch no longer fits fengari's ${file}, at: ${old}`);
    files[file] = files[file].replace(old, replacement);
  }
}

mkdirSync(patched, { recursive: true });
for (const [name, text] of Object.entries({ ...files, ...ADDED_FILES })) {
  const path = join(patched, name);
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}
