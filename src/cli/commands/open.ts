import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Option } from 'commander';
import { UnusableInput } from '../../run';
import { BUNDLED_PACKS_FOLDER } from '../io/disk';
import { loadPackAt } from '../io/packs';
import { type ExitStatus, printJson, printLine, printNotice } from '../io/terminal';
import { type CommonOptions, numberIn, type Subcommand } from './command';

const SITE = join(BUNDLED_PACKS_FOLDER, '../dist/site');

/** A browser keeps a workspace for each port, so the first of these is used whenever it is free. */
const PORTS = Array.from({ length: 20 }, (_, index) => 7678 + index);

interface OpenOptions extends CommonOptions {
  readonly port?: number;
  readonly browser: boolean;
}

export const open: Subcommand<OpenOptions> = {
  usage: 'open [pack]',
  summary: 'serve the page on this computer, and rerun whenever a file of the pack is saved',
  options: () => [
    new Option(
      '--port <n>',
      `the port, or 0 for any free one (default: the first free from ${PORTS[0]})`,
    ).argParser(numberIn(0, 65_535, { whole: true })),
    new Option('--no-browser', 'only print the address'),
  ],
  /** The server goes on after this returns, until the process is stopped. */
  async act(operands, options, terminal): Promise<ExitStatus> {
    const packs = [...options.pack, ...operands];
    const ids = packs.map((path) => loadPackAt(path).id);
    if (!existsSync(join(SITE, 'index.html')))
      throw new UnusableInput('The page is not built. Run: npm run build');

    // Loaded only now, so that the other commands start no later for it.
    const { servePage } = await import('../server/server');
    const ports = options.port === undefined ? PORTS : [options.port];
    const { url } = await servePage({ site: SITE, packs, ports }).catch((error: NodeJS.ErrnoException) => {
      if (error.syscall !== 'listen') throw error;
      throw new UnusableInput(
        `Port ${ports.at(-1)} cannot be used (${error.code}). Choose another with --port.`,
      );
    });

    if (options.json) printJson(terminal, { url, packs: ids });
    else
      printLine(
        terminal,
        `Sortie is at ${url}${ids.length ? ` and follows ${ids.join(', ')}` : ''}\nCtrl+C stops it.`,
      );
    if (options.browser && terminal.interactive) {
      const { default: browse } = await import('open');
      await browse(url).catch(() =>
        printNotice(terminal, 'No browser could be started. Go to the address yourself.'),
      );
    }
    return 0;
  },
};
