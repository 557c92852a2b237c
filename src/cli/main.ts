// The `sortie` command. `program.ts` parses the line and hands it to one of `commands`, which reads and prints
// through `io`. `server` serves the page for `sortie open`. Only this file touches the process's own streams.
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { withFile } from './io/file';
import { sortie } from './program';

// By default the engine lets a heap grow to four times what is alive in it, which for a crowd is gigabytes.
setFlagsFromString('--heap-growing-percent=30');
// Node 20 optimises much that a command runs only as it starts, and takes the processor from the flight to do so.
if (process.versions.node.startsWith('20.')) 
  setFlagsFromString('--interrupt-budget=200000 --bytecode-size-allowance-per-tick=400');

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
