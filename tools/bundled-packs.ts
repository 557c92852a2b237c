import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { zipSync } from 'fflate';
import type { Plugin } from 'vite';

const MODULE = 'virtual:bundled-packs';

/** Zip entries carry a date. A fixed one keeps a pack's hashed name the same from build to build. */
const MODIFIED = new Date(2020, 0, 1);

function zipFolder(folder: string, level: 0 | 9): Uint8Array {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
  return zipSync(files, { level, mtime: MODIFIED });
}

/** Serves and emits each folder of `root` as a zip. `virtual:bundled-packs` lists their names and URLs. */
export function bundledPacks(root: string): Plugin {
  const names = () =>
    readdirSync(root, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map((entry) => entry.name);

  return {
    name: 'bundled-packs',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const entries = names().map((name) => {
        let url = JSON.stringify(`/bundled/${name}.zip`);
        if (this.environment.mode === 'build') {
          const source = zipFolder(join(root, name), 9);
          url = `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: `${name}.zip`, source })}`;
        }
        return `{ name: ${JSON.stringify(name)}, url: ${url} }`;
      });
      return `export default [${entries.join(', ')}];`;
    },
    configureServer(server) {
      const { moduleGraph } = server.environments.client;
      server.watcher.on('addDir', () => {
        const list = moduleGraph.getModuleById(`\0${MODULE}`);
        if (list) moduleGraph.invalidateModule(list);
      });
      server.middlewares.use('/bundled', (request, response, next) => {
        const name = names().find((name) => request.url === `/${name}.zip`);
        if (name) response.end(zipFolder(join(root, name), 0));
        else next();
      });
    },
  };
}
