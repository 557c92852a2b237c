import { Check, CircleX, Info, TriangleAlert, WandSparkles, WrapText } from 'lucide-react';
import { type ReactNode, useCallback, useSyncExternalStore } from 'react';
import { Button } from '../ui/Button';
import styles from './editor.module.css';
import { type CodeEditor, monaco } from './monaco';

const KINDS = [
  { severity: monaco.MarkerSeverity.Error, noun: 'error', Icon: CircleX, colour: 'var(--bad)' },
  { severity: monaco.MarkerSeverity.Warning, noun: 'warning', Icon: TriangleAlert, colour: 'var(--warn)' },
  { severity: monaco.MarkerSeverity.Info, noun: 'note', Icon: Info, colour: 'var(--side-1)' },
];

/** What `read` gives, renewed whenever the editor's file, cursor or markers change. */
function useEditorValue<T extends string | number | undefined>(editor: CodeEditor, read: () => T): T {
  const subscribe = useCallback(
    (notify: () => void) => {
      const events = [
        editor.onDidChangeModel,
        editor.onDidChangeCursorPosition,
        monaco.editor.onDidChangeMarkers,
      ];
      const listeners = events.map((listen) => listen(notify));
      return () => listeners.forEach((listener) => listener.dispose());
    },
    [editor],
  );
  return useSyncExternalStore(subscribe, read);
}

export function StatusBar({ editor }: { editor: CodeEditor }): ReactNode {
  const language = useEditorValue(editor, () => editor.getModel()?.getLanguageId());
  const line = useEditorValue(editor, () => editor.getPosition()?.lineNumber);
  const column = useEditorValue(editor, () => editor.getPosition()?.column);
  const counts = useEditorValue(editor, () => {
    const resource = editor.getModel()?.uri;
    const markers = resource ? monaco.editor.getModelMarkers({ resource }) : [];
    return KINDS.map((kind) => markers.filter(({ severity }) => severity === kind.severity).length).join();
  })
    .split(',')
    .map(Number);

  const run = (action: string) => () => {
    editor.focus();
    editor.trigger('status bar', action, null);
  };

  return (
    <div className={styles.status}>
      {counts.some(Boolean) ? (
        <Button
          data-testid="editor-problems"
          label="Go to the next problem"
          shortcut="F8"
          onClick={run('editor.action.marker.next')}
        >
          {KINDS.map(
            ({ noun, Icon, colour }, index) =>
              counts[index] > 0 && (
                <span key={noun} className={styles.count} style={{ color: colour }}>
                  <Icon aria-hidden /> {counts[index]} {counts[index] === 1 ? noun : `${noun}s`}
                </span>
              ),
          )}
        </Button>
      ) : (
        <span data-testid="editor-problems" className={styles.clean}>
          <Check aria-hidden /> No problems
        </span>
      )}
      <span className={styles.hint}>Esc, Tab to leave</span>
      <span className={styles.position}>
        {line}:{column}
      </span>
      <Button icon={WrapText} label="Wrap long lines" shortcut="Alt+Z" onClick={run('sortie.toggleWrap')} />
      {language === 'lua' && (
        <Button icon={WandSparkles} label="Format" onClick={run('editor.action.formatDocument')} />
      )}
    </div>
  );
}
