/** The game supplies these scripts itself. Ours are ordinary Lua in a bundled pack, under these names. */
export const BUILTIN_SCRIPTS: ReadonlyMap<string, string> = new Map([
  ['builtin:fighter', 'builtin_fighter'],
  ['builtin:striker', 'builtin_striker'],
]);
