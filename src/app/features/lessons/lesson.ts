// The lessons that the loaded packs hold. A lesson is four ordinary files that share a name.
import type { PackFile } from '../../state/storage/workspace';
import type { PackContents } from '../../worker/protocol';

const TEXT_FILE = /^lessons\/\d+_(\w+)\.md$/;

export interface Lesson {
  /** As `pack:mission`. Progress is kept under it. */
  readonly mission: string;
  readonly title: string;
  /** Markdown, as are the hints. */
  readonly text: string;
  readonly hints: readonly string[];
  /** The file that the student edits. */
  readonly script: PackFile;
  readonly start: string;
  readonly solution: string | null;
}

/** The first heading is the title, and each item of the list under "Hints" is a hint. */
function readText(markdown: string, untitled: string): Pick<Lesson, 'title' | 'text' | 'hints'> {
  const [body, hints = ''] = markdown
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .split(/^##[ \t]+hints[ \t]*$/im);
  const heading = /^# (.+)$/m.exec(body);
  return {
    title: heading?.[1].trim() ?? untitled,
    text: body.replace(heading?.[0] ?? '', '').trim(),
    hints: hints
      .split(/^(?:\d+[.)]|[-*]) /m)
      .map((hint) => hint.trim())
      .filter(Boolean),
  };
}

type LessonPack = Pick<PackContents, 'id' | 'texts' | 'bundled'>;

function inOrder(packs: readonly LessonPack[]): Lesson[] {
  return packs
    .flatMap(({ id: pack, texts }) =>
      Object.keys(texts)
        .filter((path) => TEXT_FILE.test(path))
        .map((path) => ({ pack, texts, path })),
    )
    .sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }))
    .flatMap(({ pack, texts, path }) => {
      const name = TEXT_FILE.exec(path)![1];
      const script = { pack, path: `ai/lessons/${name}.lua` };
      if (!(script.path in texts && `missions/lessons/${name}.yaml` in texts)) return [];
      return {
        ...readText(texts[path], name),
        mission: `${pack}:lessons/${name.toLowerCase()}`,
        script,
        start: texts[script.path],
        solution: texts[`ai/solutions/${name}.lua`] ?? null,
      };
    });
}

/** Course by course, in the order of their numbers. The bundled packs share one course, and any other has its own. */
export function lessonsIn(packs: readonly LessonPack[]): Lesson[] {
  const bundled = packs.filter((pack) => pack.bundled);
  return packs.flatMap((pack) => {
    if (!pack.bundled) return inOrder([pack]);
    return pack === bundled[0] ? inOrder(bundled) : [];
  });
}

/** Where the work begins: the first line that the solution does not keep or, if it only adds, the last. */
export function lineToStartAt({ start, solution }: Lesson): number {
  const kept = new Set(solution?.split('\n'));
  const lines = start.split('\n');
  const changed = lines.findIndex((line) => !kept.has(line));
  return (
    1 +
    (changed >= 0
      ? changed
      : Math.max(
          0,
          lines.findLastIndex((line) => line.trim() !== ''),
        ))
  );
}
