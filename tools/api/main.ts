// `npm run generate` rewrites the files that are made from the API's description and the list of lint rules.
import { writeFileSync } from 'node:fs';
import { generatedFiles } from './files';

for (const [path, text] of await generatedFiles()) writeFileSync(path, text);
