import { NOT_UTF8 } from '../files/files';
import type { Format } from '../text/document';

/** Only the text: its syntax is the Lua layer's business. */
export const readScript: Format<Script> = (text, path, pack = '') => {
  if (text.includes('\0')) {
    const place = { pack, file: path, line: 1, column: 1, endColumn: 2 };
    return {
      def: null,
      references: [],
      problems: [{ ...place, severity: 'error', code: 'syntax', message: NOT_UTF8 }],
    };
  }
  const name = path.replace(/^ai\/|\.lua$/gi, '').toLowerCase();
  return { def: Object.freeze({ pack, path, name, text }), problems: [], references: [] };
};

/** A Lua file. */
export interface Script {
  readonly pack: string;
  /** From the pack's root, such as `ai/ace.lua`. */
  readonly path: string;
  /** As `lua <name>` or `require` would name it. */
  readonly name: string;
  readonly text: string;
}
