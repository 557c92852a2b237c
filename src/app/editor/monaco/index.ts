import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/markdown/register';
import 'monaco-editor/languages/definitions/yaml/register';
import type { Severity } from '../../../pack';
import { LUA_EDITING, LUA_TOKENS, TOML_EDITING, TOML_TOKENS } from './grammars';

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

for (const [id, editing, tokens] of [
  ['lua', LUA_EDITING, LUA_TOKENS],
  ['toml', TOML_EDITING, TOML_TOKENS],
] as const) {
  monaco.languages.register({ id, extensions: [`.${id}`] });
  monaco.languages.setLanguageConfiguration(id, editing);
  monaco.languages.setMonarchTokensProvider(id, tokens);
}

export { monaco };
export type CodeEditor = monaco.editor.IStandaloneCodeEditor;
export type Model = monaco.editor.ITextModel;

/** Something that lives as long as the editor does. It returns the function that undoes it. */
export type Attachment = (editor: CodeEditor) => () => void;

export const MARKER_SEVERITY: Record<Severity, monaco.MarkerSeverity> = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  note: monaco.MarkerSeverity.Info,
};
