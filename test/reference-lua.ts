import { execFileSync } from 'node:child_process';
import which from 'which';
import { noteMissing } from './outside';

function findReference() {
  const candidates = process.env.SORTIE_REFERENCE_LUA
    ? [process.env.SORTIE_REFERENCE_LUA]
    : (which.sync('lua', { all: true, nothrow: true }) ?? []);
  const path = candidates.find((lua) =>
    execFileSync(lua, ['-v'], { encoding: 'utf8' }).startsWith('Lua 5.5'),
  );
  if (!path) noteMissing('Lua 5.5', 'set SORTIE_REFERENCE_LUA, or put it on PATH');
  return path;
}

const path = findReference();

/** The reference interpreter, where there is one. */
export const referenceLua = {
  present: path !== undefined,
  /** What a program prints. Input and output have one character a byte. */
  run(program: string, input = '') {
    const options = { input: Buffer.from(input, 'latin1'), encoding: 'latin1', maxBuffer: 1 << 28 } as const;
    return execFileSync(path!, ['-e', program], options);
  },
};
