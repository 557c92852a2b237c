import { type FileCache, Project } from '../../lua/analysis';
import type { Library } from '../../pack';
import { ENVIRONMENT } from './environment';

/** A library's scripts, with `require` resolved as it is outside strict mode. */
export function projectOf(library: Library, cache?: FileCache): Project {
  const sources = {
    get scripts() {
      return library.scripts;
    },
    module: (name: string, from: { pack: string }) => library.module(name, from.pack, false).script,
  };
  return new Project(ENVIRONMENT, sources, cache);
}
