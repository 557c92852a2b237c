// npm's `prepare` step. It runs on an install in a clone, which must stay quick and work even if the page does not
// build. It is also the only step that npm runs on a git dependency before packing it, which must be built.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import './fengari/patch.js';

/** The folder of the project for which npm was started. */
const project = process.env.npm_config_local_prefix ?? '.';

if (realpathSync(project) !== realpathSync('.')) execSync('npm run build', { stdio: 'inherit' });
