// Language help runs here, apart from the flight, so that neither ever waits for the other.
import { expose, proxy } from 'comlink';
import {
  createLibrary,
  filesFrom,
  type Library,
  loadPack,
  loosePack,
  MANIFEST_FILE,
  type Pack,
  withEdits,
} from '../../../pack';
import { LanguageService } from '../../../script/language';
import type { Edits, PackContents } from '../../worker/protocol';

export type PackTexts = Pick<PackContents, 'id' | 'bundled' | 'texts'>;

function packOf({ id, bundled, texts }: PackTexts): Pack {
  const files = filesFrom(texts);
  return files.paths.some(isManifest) ? loadPack(files, { bundled }) : loosePack(id, files);
}

/** A half-typed manifest would take the whole pack away, so its edits are left out. */
function edited(pack: Pack, edits: Edits): Pack {
  const changes = Object.entries(edits[pack.id] ?? {}).filter(([path]) => !isManifest(path));
  if (changes.length === 0) return pack;
  const files = withEdits(pack.files, Object.fromEntries(changes));
  return pack.loose ? loosePack(pack.id, files) : loadPack(files, pack);
}

function isManifest(path: string): boolean {
  return path.toLowerCase() === MANIFEST_FILE;
}

function createLanguageApi() {
  let packs: Pack[] = [];
  let edits: Edits = {};
  let library: Library | undefined;
  return {
    service: proxy(
      new LanguageService(() => (library ??= createLibrary(packs.map((pack) => edited(pack, edits))))),
    ),
    setPacks(texts: readonly PackTexts[]): void {
      packs = texts.map(packOf);
      library = undefined;
    },
    setEdits(latest: Edits): void {
      edits = latest;
      library = undefined;
    },
    async format(text: string): Promise<string> {
      const { formatLua } = await import('./format');
      return formatLua(text);
    },
  };
}

export type LanguageApi = ReturnType<typeof createLanguageApi>;

expose(createLanguageApi());
