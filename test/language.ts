import { createLibrary, filesFrom, loadPack } from '../src/pack';
import { LanguageService, type TextEdit } from '../src/script/language';

export const MANIFEST =
  '[mod]\nid = "mine"\nname = "Mine"\nversion = "1.0.0"\nengine-api = "1.0"\npriority = 10\n';

/** A pack whose `ai/main.lua` is `source`, where a `‸` marks the cursor. */
export function editing(source: string, others: Record<string, string> = {}) {
  const file = { pack: 'mine', path: 'ai/main.lua', text: source.replace('‸', '') };
  const pack = loadPack(filesFrom({ 'manifest.toml': MANIFEST, [file.path]: file.text, ...others }));
  const library = createLibrary([pack]);
  return { service: new LanguageService(() => library), file, offset: source.indexOf('‸') };
}

/** The body of a `compute_control` that returns neutral controls, unless it returns others. */
export function pilot(body: string, top = '') {
  const ending = /\breturn\b[^\n]*$/.test(body) ? '' : '\nreturn {}';
  return `${top}\nfunction compute_control(state, tick, dt)\n${body}${ending}\nend\n`;
}

export function textAt(text: string, range: Omit<TextEdit, 'text'>) {
  return text.slice(offsetOf(text, range.line, range.column), offsetOf(text, range.endLine, range.endColumn));
}

export function applyEdit(text: string, edit: TextEdit) {
  return (
    text.slice(0, offsetOf(text, edit.line, edit.column)) +
    edit.text +
    text.slice(offsetOf(text, edit.endLine, edit.endColumn))
  );
}

function offsetOf(text: string, line: number, column: number) {
  return text.split('\n', line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
}
