import { wholeRun } from '../../common/coverage';
import { brief, captionOf } from '../../../run/inspect/captions';
import { placedIn, tracing } from '../../common/trace';
import type { PackFile } from '../../state/storage/workspace';
import { type Attachment, type Model, monaco } from '../monaco';
import { caption, decorating, type Decoration, wholeLine } from './decorations';
import styles from './time.module.css';

const MOST_CONTROLS = 8;

const LIT: monaco.editor.IModelDecorationOptions = {
  className: styles.lit,
  linesDecorationsClassName: styles.litEdge,
  overviewRuler: { color: '#2fae9a70', position: monaco.editor.OverviewRulerLane.Left },
};

function decorationsOf(model: Model, file: PackFile): Decoration[] {
  const traced = tracing.get().result;
  if (!traced?.answer || wholeRun.get().shown) return [];
  const { files, lines, waits, last, controls } = traced.answer;
  const ran = placedIn(file, files, lines);
  const waiting = placedIn(file, files, waits);
  const marks = [
    ...ran.map(({ line }) => wholeLine(line, LIT)),
    ...waiting.map(({ line }) => wholeLine(line, { className: styles.waiting })),
  ];
  // Captions rewrap the text, which would never hold still in play.
  if (!traced.variables) return marks;

  const answering = controls.entries && last ? placedIn(file, files, [last]) : [];
  return [
    ...marks,
    ...ran.flatMap((each) => {
      const text = each.line === answering[0]?.line ? '' : captionOf(model.getLineContent(each.line), each);
      return text ? [caption(model, each.line, text, styles.value)] : [];
    }),
    ...answering.map(({ line }) =>
      caption(model, line, `⇒ ${brief(controls, MOST_CONTROLS)}`, styles.answer),
    ),
    ...[...new Set(waiting.map(({ line }) => line))].map((line) =>
      caption(model, line, 'waits here', styles.wait),
    ),
  ];
}

/** Lights the lines that the selected entity ran on the playhead's tick and, while paused, writes their values after them. */
export const lightLines: Attachment = (editor) => {
  const draw = decorating(editor, decorationsOf);
  const stops = [
    tracing.subscribe(draw),
    wholeRun.subscribe(({ shown }, earlier) => shown !== earlier.shown && draw()),
    tracing.watch(),
  ];
  draw();
  return () => stops.forEach((stop) => stop());
};
