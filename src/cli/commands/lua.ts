import { runLuaFile, UnusableInput } from '../../run';
import { readTextFile } from '../io/file';
import { PackList } from '../io/packs';
import { plain, printJson, printNotice } from '../io/terminal';
import type { CommonOptions, Subcommand } from './command';
import { stackLines } from './run-summary';

export const lua: Subcommand<CommonOptions> = {
  usage: 'lua <file>',
  summary: "run a Lua file with no mission; it can call the API and require its pack's modules",
  act([path], options, terminal) {
    const source = readTextFile(path);
    // UTF-16, as PowerShell writes it, would otherwise fail with a puzzling syntax error.
    if (source.startsWith('\uFFFD')) throw new UnusableInput(`${path} is not UTF-8 text. Save it as UTF-8.`);
    const output: string[] = [];
    const packs = new PackList(options.pack);
    const home = packs.homeOf(path);
    const error = runLuaFile(packs.library(), home, { path, text: source }, (text, bytes) => {
      if (options.json) output.push(text);
      // A pipe gets the very bytes, as from any other interpreter.
      else terminal.out(terminal.interactive ? `${plain(text)}\n` : Buffer.from(`${bytes}\n`, 'latin1'));
    });
    const stack = (error?.stack ?? []).map(({ chunk, line, name }) => ({ file: chunk, line, name }));
    if (options.json)
      printJson(terminal, { output, error: error ? { text: error.message, line: error.line, stack } : null });
    else if (error) for (const line of [error.message, ...stackLines(stack)]) printNotice(terminal, line);
    return error ? 1 : 0;
  },
};
