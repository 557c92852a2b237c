// The code editor. `monaco` holds the library and a model for each file, which follows the app state's text. All else
// is an `Attachment`: `language` has the help that a worker gives, and `time` ties lines to the run on show.
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { app } from '../common/app';
import { useStore } from '../common/hooks';
import { token } from '../ui/colour';
import kit from '../ui/kit.module.css';
import { StatusBar } from './StatusBar';
import { Tabs } from './Tabs';
import styles from './editor.module.css';
import { markLint } from './language/lint';
import { helpWithSymbols } from './language/symbols';
import { helpWithWriting } from './language/writing';
import { markFaults, markPackProblems } from './markers';
import { type Attachment, type CodeEditor, monaco } from './monaco';
import { addActions, escapeThenTab, followActiveFile, offerCommands } from './navigation';
import { followTheme } from './themes';
import { TimeBar } from './time/TimeBar';
import { lightLines } from './time/lit-lines';
import { travelByLine } from './time/travel';
import { shadeWholeRun } from './time/whole-run';

/** All that is drawn in or added to the editor. Each is one file, with its own decorations. */
const ATTACHMENTS: Attachment[] = [
  followTheme,
  followActiveFile,
  escapeThenTab,
  markPackProblems,
  markFaults,
  markLint,
  helpWithWriting,
  helpWithSymbols,
  addActions,
  lightLines,
  shadeWholeRun,
  travelByLine,
  offerCommands,
];

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  model: null,
  ariaLabel: 'Code editor. To leave it, press Escape and then Tab.',
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontSize: 12,
  // Narrower letters, for more columns.
  letterSpacing: -0.4,
  lineHeight: 19,
  padding: { top: 8, bottom: 8 },
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 2,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  overviewRulerBorder: false,
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10 },
  // The panel is narrower than most scripts.
  wordWrap: 'on',
  // Never inside a name or a number, as after the dot of `limits.g`.
  wordWrapBreakAfterCharacters: ' \t,;(',
  wordWrapBreakBeforeCharacters: '',
  wrappingIndent: 'indent',
  autoIndent: 'full',
  wordBasedSuggestions: 'off',
  // Enter at the end of `then` or `end` must make a new line.
  acceptSuggestionOnEnter: 'smart',
  unicodeHighlight: { ambiguousCharacters: false },
};

/** Makes the editor, with its attachments. Disposing of it undoes them. */
export function createCodeEditor(container: HTMLElement): { editor: CodeEditor; dispose(): void } {
  const fontFamily = token('--font-mono');
  const editor = monaco.editor.create(container, { ...OPTIONS, fontFamily });
  void document.fonts.load(`${OPTIONS.fontSize}px ${fontFamily}`).then(monaco.editor.remeasureFonts);
  const detachments = ATTACHMENTS.map((attach) => attach(editor));
  return {
    editor,
    dispose() {
      for (const detach of detachments) detach();
      editor.dispose();
    },
  };
}

/** The open files, after `children`, and the code editor. It brings Monaco with it, so import it lazily. */
export function Editor({ children }: { children?: ReactNode }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor | null>(null);
  const empty = useStore(app.files, ({ active }) => active === null);

  useEffect(() => {
    const created = createCodeEditor(container.current!);
    setEditor(created.editor);
    return created.dispose;
  }, []);

  return (
    <div className={styles.editor}>
      <div className={styles.head}>
        {children}
        {!empty && <Tabs />}
      </div>
      {empty && <p className={kit.empty}>Choose a file to edit it.</p>}
      <div ref={container} className={styles.code} hidden={empty} />
      {!empty && <TimeBar />}
      {editor && !empty && <StatusBar editor={editor} />}
    </div>
  );
}
