// The built command's first file. It loads main.ts, and all else, with what the engine made of them before.
//
// Compiling the bundle would take an eighth of a short command's time, so the build runs one and keeps what the engine
// made of each file. Node's own compile cache needs Node 22. The engine ignores a cache from another version of itself.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

const scripts = new Map<string, Script>();

createRequire(import.meta.url).extensions['.js'] = (module, filename) => {
  const cache = `${filename}.cache`;
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
  scripts.set(cache, script);
  script.runInThisContext()(module.exports, createRequire(filename), module, filename, dirname(filename));
};

// By the end, the functions that the command has called are compiled too.
if (process.env.SORTIE_WRITE_CODE_CACHE)
  process.on('exit', () =>
    scripts.forEach((script, cache) => writeFileSync(cache, script.createCachedData())),
  );

void import('./main');
