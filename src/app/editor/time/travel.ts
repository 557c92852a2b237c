import { brief, lookUp, pathsIn, scopesOf } from '../../../run/inspect/captions';
import { editorCursor, itemAt, stepLine, tracing } from '../../common/trace';
import { type Attachment, type Model, monaco } from '../monaco';
import { fileOf } from '../monaco/models';
import { seekRun } from './search';

const { KeyMod, KeyCode } = monaco;

const MOST_HOVERED_ENTRIES = 12;

const MOVES = [
  ['previousRun', 'Previous tick on which this line ran', KeyCode.Comma, () => seekRun('previous')],
  ['nextRun', 'Next tick on which this line ran', KeyCode.Period, () => seekRun('next')],
  ['previousLine', 'Previous line of this tick', KeyCode.KeyK, () => stepLine(-1)],
  ['nextLine', 'Next line of this tick', KeyCode.KeyJ, () => stepLine(1)],
] as const;

/** The value of the name under the pointer, as far along a path as the pointer is. */
function hoverOf(model: Model, position: monaco.Position): monaco.languages.Hover | undefined {
  const [traced, file, word] = [tracing.get().result, fileOf(model), model.getWordAtPosition(position)];
  if (!traced?.answer || !file || !word) return;
  const line = itemAt({ ...file, line: position.lineNumber }, traced.answer.files, traced.answer.lines);
  const named = pathsIn(model.getLineContent(position.lineNumber)).find(
    ({ path, column }) => column <= word.startColumn && word.endColumn <= column + path.length,
  );
  if (!line || !named) return;
  const path = named.path.slice(0, word.endColumn - named.column);
  const value = scopesOf(line)
    .map((scope) => lookUp(scope, path))
    .find(Boolean);
  if (!value || value.type === 'function') return;
  const text = value.entries ? brief(value, MOST_HOVERED_ENTRIES) : value.text;
  // Indented, it is code whatever marks it holds.
  return { contents: [{ value: `On tick ${traced.tick}:\n\n    ${path} = ${text}` }] };
}

/** Ties the cursor to time: it says which line is meant, and can be moved through the run and through a tick. */
export const travelByLine: Attachment = (editor) => {
  function point(): void {
    const [file, position] = [fileOf(editor.getModel()), editor.getPosition()];
    editorCursor.moveTo(file && position ? { ...file, line: position.lineNumber } : null);
  }

  const additions = [
    editor.onDidChangeModel(point),
    editor.onDidChangeCursorPosition(point),
    monaco.languages.registerHoverProvider('lua', { provideHover: hoverOf }),
    ...MOVES.map(([id, label, key, run], place) =>
      editor.addAction({
        id: `sortie.${id}`,
        label,
        keybindings: [KeyMod.Alt | key],
        precondition: 'editorLangId == lua',
        contextMenuGroupId: '0_time',
        contextMenuOrder: place,
        run,
      }),
    ),
  ];
  point();
  return () => additions.forEach((addition) => addition.dispose());
};
