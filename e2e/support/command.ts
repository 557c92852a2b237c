import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

const BUILT = 'dist/cli/sortie.js';

/** Runs the built command with `--json`. Rejects unless its exit status is 0. */
export async function builtCommand(...args: string[]) {
  const { stdout } = await promisify(execFile)(process.execPath, [BUILT, ...args, '--json']);
  return JSON.parse(stdout);
}

/** Starts `sortie open` on a free port. */
export async function startOpen(args: string[], program = BUILT) {
  const server = spawn(process.execPath, [program, 'open', '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  for await (const line of createInterface(server.stdout)) {
    return { url: /http:\S+/.exec(line)![0], stop: () => (server.kill(), exited) };
  }
  throw new Error('sortie open printed no address.');
}
