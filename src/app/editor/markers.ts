import type { Severity } from '../../pack';
import { usePacks } from '../stores/packs';
import { openModels } from './models';
import { type Attachment, monaco } from './monaco';

export const MARKER_SEVERITY: Record<Severity, monaco.MarkerSeverity> = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  note: monaco.MarkerSeverity.Info,
};

/** Underlines what the pack's loader found wrong in TOML and YAML files. */
export const markPackProblems: Attachment = (editor) => {
  const mark = () => {
    const { packs } = usePacks.getState();
    for (const [model, { pack, path }] of openModels()) {
      const problems =
        packs.find(({ id }) => id === pack)?.problems.filter(({ file }) => file === path) ?? [];
      const markers = problems.map(({ line, column, endColumn, severity, code, message }) => ({
        ...new monaco.Range(line, column, line, endColumn),
        severity: MARKER_SEVERITY[severity],
        code,
        message,
      }));
      monaco.editor.setModelMarkers(model, 'pack', markers);
    }
  };
  mark();
  editor.onDidChangeModel(mark);
  return usePacks.subscribe(mark);
};
