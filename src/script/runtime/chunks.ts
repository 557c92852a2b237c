import { checkEncoding, compile, type Compiled, type LuaError, type Place } from '../../lua';
import type { Script } from '../../pack';
import type { SourceLine } from '../../sim';

/** The control fields for which a run keeps the line that set them. */
export const TRACED_CONTROLS = [
  'elevator',
  'aileron',
  'rudder',
  'throttle',
  'speedbrake',
  'afterburner',
  'trigger',
  'release',
  'weapon_station',
  'countermeasures',
  'flaps',
  'wheel_brake',
  'side_thrust',
  'vertical_thrust',
] as const;

export type TracedControl = (typeof TRACED_CONTROLS)[number];

/** A Lua file, without its text. */
export type ScriptFile = Pick<Script, 'pack' | 'path'>;

/** How errors name a script. A loose script's pack is its folder. */
export function chunkName({ pack, path }: ScriptFile): string {
  return pack === '.' ? path : `${pack}/${path}`;
}

/** The file and line of a place in a chunk; null for one that a script made with `load`. */
export function sourceOf(
  place: Place | undefined,
  chunks: ReadonlyMap<string, ScriptFile>,
): SourceLine | null {
  const file = place && chunks.get(place.chunk);
  return file ? { pack: file.pack, path: file.path, line: Math.max(1, place.line) } : null;
}

/** The latest text of each file, compiled. Every state that runs a file shares this one compilation. */
const latest = new Map<
  string,
  { readonly text: string; readonly compiled: Compiled; readonly misencoded?: LuaError }
>();

/** @param isVersion1 The first release ran a file that was not UTF-8, and its replays must fly as they did. */
export function compileScript(script: Script, isVersion1: boolean): Compiled {
  const { text } = script;
  const name = chunkName(script);
  let entry = latest.get(name);
  if (entry?.text !== text)
    latest.set(
      name,
      (entry = {
        text,
        compiled: compile(text, name, TRACED_CONTROLS),
        misencoded: checkEncoding(text, name),
      }),
    );
  return entry.misencoded && !isVersion1 ? { ok: false, error: entry.misencoded } : entry.compiled;
}
