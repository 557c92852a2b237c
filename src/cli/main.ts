// The `sortie` command. `program.ts` parses the line and hands it to one of `commands`, which reads and prints
// through `io`. `server` serves the page for `sortie open`. Only this file touches the process's own streams.
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { withFile } from './io/file';
import { sortie } from './program';

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

/** Node's own stream to a file ignores a write that stops short, as on a full disk. */
function writeOut(text: string | Uint8Array): void {
  if (process.stdout instanceof Socket) process.stdout.write(text);
  else withFile('write', 'the output', () => writeFileSync(1, text));
}

void sortie(process.argv.slice(2), {
  out: writeOut,
  err: (text) => process.stderr.write(text),
  interactive: process.stderr.isTTY === true,
}).then((status) => (process.exitCode = status));
