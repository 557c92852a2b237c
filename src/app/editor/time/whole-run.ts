import { tickShare, wholeRun } from '../../common/coverage';
import { intoEditor, placedIn } from '../../common/trace';
import { type PackFile, sameFile } from '../../state/storage/workspace';
import { type Attachment, type Model, monaco } from '../monaco';
import { caption, decorating, type Decoration, wholeLine } from './decorations';
import styles from './time.module.css';
import { unrunLines } from './unrun';

/** The shares of all the script's instructions from which a line takes each shade. */
const HEATS = [
  [0.1, styles.heat3],
  [0.03, styles.heat2],
  [0.01, styles.heat1],
] as const;

function decorationsOf(model: Model, file: PackFile): Decoration[] {
  const { coverage } = wholeRun.get();
  if (!coverage) return [];
  const { files, lines, ticks } = coverage;
  const renumber = intoEditor(files, file);
  if (!renumber) return [];
  const flown = files.find((each) => sameFile(each, file))!;
  const own = lines.filter((each) => sameFile(each, file));
  const unrun = [...unrunLines(flown.text, new Set(own.map(({ line }) => line)))].flatMap(
    (line) => renumber(line) ?? [],
  );
  const decorations: Decoration[] = unrun.map((line) => ({
    range: new monaco.Range(line, 1, line, model.getLineMaxColumn(line)),
    options: { inlineClassName: styles.unrun },
  }));

  const total = lines.reduce((sum, { instructions }) => sum + instructions, 0);
  const ran = placedIn(file, files, own).filter((each) => each.ticks > 0);
  ran.sort((a, b) => a.line - b.line);
  ran.forEach((each, place) => {
    const [before, share] = [ran[place - 1], each.instructions / total];
    const heat = HEATS.find(([least]) => share >= least)?.[1];
    decorations.push(wholeLine(each.line, { className: heat, linesDecorationsClassName: styles.litEdge }));
    // A count is written where it changes, and at the head of each block, so that every branch has one.
    const indent = (line: number) => model.getLineFirstNonWhitespaceColumn(line);
    const heads = before?.ticks !== each.ticks || indent(each.line) > indent(before.line);
    const parts = [heads && tickShare(each.ticks, ticks), heat && `${Math.round(100 * share)}% of work`];
    if (heads || heat)
      decorations.push(caption(model, each.line, parts.filter(Boolean).join(', '), styles.value));
  });
  return decorations;
}

/** Dims the lines that never ran for the selected entity, and shades the rest by the instructions that they took. */
export const shadeWholeRun: Attachment = (editor) => {
  const draw = decorating(editor, decorationsOf);
  const unsubscribe = wholeRun.subscribe(({ coverage }, earlier) => coverage !== earlier.coverage && draw());
  return () => {
    unsubscribe();
    wholeRun.show(false);
  };
};
