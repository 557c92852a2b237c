import { Analysis } from './analysis';
import { append, SourceFile, type SourceText } from './source-file';
import type { Environment } from './types';

/** Where a project finds its files. */
export interface Sources {
  readonly scripts: readonly SourceText[];
  /** What `require(name)` runs. */
  module(name: string, from: SourceText): SourceText | null;
}

/** How many steps of inference may wait on one another. It keeps a hostile file from overflowing the stack. */
const DEEPEST_INFERENCE = 120;

/** Parsed files, kept for as long as their text stays the same. */
export class FileCache {
  private readonly files = new Map<string, SourceFile>();

  get(source: SourceText): SourceFile {
    const known = this.files.get(idOf(source));
    if (known?.text === source.text) return known;
    const file = new SourceFile(source);
    this.files.set(idOf(source), file);
    return file;
  }
}

/** Scripts that require one another, at one moment. After an edit, make another with the same cache. */
export class Project {
  private readonly analyses = new Map<string, Analysis>();
  private readonly requirersByPack = new Map<string, Map<Analysis, Analysis[]>>();
  private depth = 0;

  constructor(
    readonly environment: Environment,
    private readonly sources: Sources,
    private readonly cache = new FileCache(),
  ) {}

  /** The first text given for a file is the one that counts, so a draft can stand in for it. */
  analyse(source: SourceText): Analysis {
    let analysis = this.analyses.get(idOf(source));
    if (!analysis) this.analyses.set(idOf(source), (analysis = new Analysis(this.cache.get(source), this)));
    return analysis;
  }

  module(name: string, from: SourceText): Analysis | undefined {
    const source = this.sources.module(name, from);
    return source ? this.analyse(source) : undefined;
  }

  /** The scripts of a file's own pack that require it directly. */
  requirersOf(analysis: Analysis): Analysis[] {
    const { pack } = analysis.file;
    let requirers = this.requirersByPack.get(pack);
    if (!requirers) {
      this.requirersByPack.set(pack, (requirers = new Map()));
      for (const source of this.sources.scripts) {
        if (source.pack !== pack || !source.text.includes('require')) continue;
        const requirer = this.analyse(source);
        for (const module of requirer.modules()) append(requirers, module, requirer);
      }
    }
    return requirers.get(analysis) ?? [];
  }

  /** Works something out once. A question that depends on itself, or on too long a chain, has no answer. */
  remember<Key, Value>(
    answers: Map<Key, Value | undefined>,
    key: Key,
    work: () => Value | undefined,
  ): Value | undefined {
    if (answers.has(key) || this.depth >= DEEPEST_INFERENCE) return answers.get(key);
    answers.set(key, undefined);
    this.depth++;
    const answer = work();
    this.depth--;
    answers.set(key, answer);
    return answer;
  }
}

function idOf({ pack, path }: SourceText): string {
  return `${pack}/${path}`;
}
