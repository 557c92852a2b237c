// Formats Lua with StyLua: `--write [paths]` or `--check [paths]`. The default path is packs/.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import * as stylua from '@johnnymorganz/stylua';

const style = JSON.parse(readFileSync(new URL('../src/app/editor/lua-style.json', import.meta.url), 'utf8'));

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' }, check: { type: 'boolean' } },
  allowPositionals: true,
});

function filesIn(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path, { recursive: true }).map((file) => join(path, file));
}

function format(text) {
  const config = stylua.Config.new();
  Object.assign(config, style, { indent_type: stylua.IndentType.Spaces, syntax: stylua.LuaVersion.Lua54 });
  return stylua.formatCode(text, config, undefined, stylua.OutputVerification.None);
}

function fail(file, reason) {
  console.error(`${file}: ${reason}`);
  process.exitCode = 1;
}

const files = (positionals.length > 0 ? positionals : ['packs']).flatMap(filesIn);
for (const file of files.filter((path) => path.endsWith('.lua'))) {
  const text = readFileSync(file, 'utf8');
  try {
    const formatted = format(text);
    if (formatted === text) continue;
    if (values.write) writeFileSync(file, formatted);
    else fail(file, 'not formatted; run `npm run format`');
  } catch (error) {
    fail(file, error);
  }
}
