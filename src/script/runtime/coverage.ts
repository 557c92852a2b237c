import { type Chunk, type ChunkCoverage, CoverageCounter, type LuaState } from '../../lua';
import type { Script } from '../../pack';
import { compileScript, type ScriptFile } from './chunks';

/** How often each line, condition and function of one file ran. It is plain data. */
export type FileCoverage = ScriptFile & ChunkCoverage;

/** Counts what all the scripts of one flight run. */
export class ScriptCoverage {
  private readonly counter = new CoverageCounter();
  private readonly loaded = new Map<Chunk, Script>();

  /** Call it before the state runs anything. */
  watch(lua: LuaState): void {
    this.counter.watch(lua);
  }

  /** Call it before a file runs. */
  add(script: Script, chunk: Chunk): void {
    this.counter.add(chunk);
    this.loaded.set(chunk, script);
  }

  /** The counts so far. A file that was compiled twice is here twice, for `mergeCoverage` to sum. */
  get files(): FileCoverage[] {
    return Array.from(this.loaded, ([chunk, { pack, path, text }]) => ({
      pack,
      path,
      ...this.counter.coverageOf(chunk, text),
    }));
  }
}

/** All that the scripts hold, with counts of 0. One that does not compile is left out. */
export function unrunCoverage(scripts: readonly Script[]): FileCoverage[] {
  const coverage = new ScriptCoverage();
  for (const script of scripts) {
    const compiled = compileScript(script, false);
    if (compiled.ok) coverage.add(script, compiled.chunk);
  }
  return coverage.files;
}
