// All that an editor asks about a script, by line and column. completion.ts offers what may be typed, help.ts has the
// hover text and signatures, and the rest comes from `lua/analysis` and `lint`.
import {
  type Analysis,
  definitionAt,
  FileCache,
  obstacleToRenaming,
  type OutlineEntry,
  outlineOf,
  type Place,
  referencesTo,
  type SourceText,
  wordAt,
} from '../../../lua/analysis';
import type { Library } from '../../../pack';
import { MODULES } from '../../api';
import { lint, type LintProblem } from '../lint/lint';
import { projectOf, type Range, rangeOf } from '../project';
import { complete, type Completions, CURSOR } from './completion';
import { type Hover, hoverAt, type Signature, signatureAt } from './help';

export interface Location extends Range {
  readonly pack: string;
  readonly path: string;
}

export interface OutlineItem extends Pick<OutlineEntry, 'name' | 'kind' | 'detail'> {
  range: Range;
  nameRange: Range;
  children: OutlineItem[];
}

const API_ENTRIES = new Set(
  MODULES.flatMap(({ name, functions }) => [
    name,
    ...Object.keys(functions).map((each) => (name ? `${name}.${each}` : each)),
  ]),
);

export type Renaming = { locations: Location[] } | { refusal: string };

/**
 * All that an editor asks about a script. Each question brings the script's text as it is on screen, and offsets
 * into that; the other files come from the library. Every answer is plain data.
 */
export class LanguageService {
  private readonly cache = new FileCache();

  constructor(private readonly library: () => Library) {}

  lint(source: SourceText): LintProblem[] {
    return lint(this.analyse(source), this.library());
  }

  complete(source: SourceText, offset: number): Completions {
    return complete(this.analyse(withCursor(source, offset)), this.library(), offset);
  }

  signature(source: SourceText, offset: number): Signature | null {
    const before = source.text.slice(0, offset).trimEnd();
    const endsValue = /[\w)\]}"']$/.test(before.slice(-1));
    if (endsValue) return signatureAt(this.analyse(source), before.length);
    return signatureAt(this.analyse(withCursor(source, offset)), offset + 1);
  }

  hover(source: SourceText, offset: number): Hover | null {
    return hoverAt(this.analyse(source), offset);
  }

  definition(source: SourceText, offset: number): Location | null {
    const place = definitionAt(this.analyse(source), offset);
    return place ? locationOf(place) : null;
  }

  /** The heading in the API's reference of the function or module at an offset, which no file defines. */
  apiEntry(source: SourceText, offset: number): string | null {
    const analysis = this.analyse(source);
    const word = wordAt(analysis, offset);
    const binding = word && analysis.bindingOf(word);
    const type = binding?.type();
    const name = (type?.kind === 'function' ? type.provided?.name : null) ?? binding?.name;
    return name && !binding?.origin && API_ENTRIES.has(name) ? name : null;
  }

  references(source: SourceText, offset: number): Location[] {
    const analysis = this.analyse(source);
    const word = wordAt(analysis, offset);
    return word ? referencesTo(analysis, word).map(locationOf) : [];
  }

  /** The words to replace with `name`. Without a name, it says whether there is anything here to rename. */
  rename(source: SourceText, offset: number, name?: string): Renaming {
    const analysis = this.analyse(source);
    const word = wordAt(analysis, offset);
    if (!word) return { refusal: 'There is no name here.' };
    const refusal = obstacleToRenaming(analysis, word, name);
    return refusal ? { refusal } : { locations: referencesTo(analysis, word).map(locationOf) };
  }

  outline(source: SourceText): OutlineItem[] {
    const file = this.cache.get(source);
    const itemOf = ({ span, nameSpan, children, ...rest }: OutlineEntry): OutlineItem => ({
      ...rest,
      range: rangeOf(file, span),
      nameRange: rangeOf(file, nameSpan),
      children: children.map(itemOf),
    });
    return outlineOf(file).map(itemOf);
  }

  private analyse(source: SourceText): Analysis {
    return projectOf(this.library(), this.cache).analyse(source);
  }
}

function withCursor(source: SourceText, offset: number): SourceText {
  return { ...source, text: source.text.slice(0, offset) + CURSOR + source.text.slice(offset) };
}

function locationOf({ file, span }: Place): Location {
  return { pack: file.pack, path: file.path, ...rangeOf(file, span) };
}
