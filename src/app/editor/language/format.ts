import start, {
  Config,
  formatCode,
  IndentType,
  LuaVersion,
  OutputVerification,
} from '@johnnymorganz/stylua/web';
import wasmUrl from '@johnnymorganz/stylua/stylua_lib_bg.wasm?url';
import style from '../lua-style.json';

/** Throws if the text is not Lua 5.4, the latest that StyLua reads. */
export async function formatLua(text: string): Promise<string> {
  await start({ module_or_path: wasmUrl });
  const config = Object.assign(Config.new(), style, {
    indent_type: IndentType.Spaces,
    syntax: LuaVersion.Lua54,
  });
  return formatCode(text, config, undefined, OutputVerification.None);
}
