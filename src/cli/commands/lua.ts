import { runPlain } from '../../lua';
import type { CommonOptions, Subcommand } from '../command';
import { readTextFile } from '../file';
import { plain, printJson, printNotice } from '../terminal';

export const lua: Subcommand<CommonOptions> = {
  usage: 'lua <file>',
  summary: 'run a plain chunk in the script sandbox, and print what it prints',
  act([path], options, terminal) {
    // Like the standalone interpreter, it passes over a first line such as "#!/usr/bin/lua".
    const source = readTextFile(path).replace(/^#.*/, '');
    const output: string[] = [];
    const error = runPlain(source, path, (text) => {
      if (options.json) output.push(text);
      else terminal.out(`${terminal.interactive ? plain(text) : text}\n`);
    });
    if (options.json)
      printJson(terminal, { output, error: error ? { text: error.message, line: error.line } : null });
    else if (error) printNotice(terminal, error.message);
    return error ? 1 : 0;
  },
};
