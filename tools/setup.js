// Installs the locked dependencies unless they are in place, and patches fengari, so that `npm start` and
// `npm test` work in a fresh clone. Plain JavaScript: it runs before anything is installed.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modifiedAt('node_modules/.package-lock.json') < modifiedAt('package-lock.json')) {
  execSync('npm ci --include=dev', { stdio: 'inherit' });
}

await import('./fengari/patch.js');
