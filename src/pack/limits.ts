const MB = 1024 * 1024;

/** Packs arrive from strangers. Past any of these comes a quick refusal that names it. */
export const PACK_LIMITS = {
  /** Unpacked. A full source checkout with deep terrain is a few hundred MB. */
  bytes: 1024 * MB,
  files: 50_000,
  textBytes: 2 * MB,
  nesting: 200,
  /** Values that a YAML file may gain through aliases: ample for shared loadouts, far short of a bomb. */
  aliasedValues: 100_000,
  /** Four times a tile's raw samples, which bounds what a crafted PNG can inflate to. */
  tileBytes: 128 * 1024,
  /** Nobody reads further than this, and a hostile file could hold a million. */
  problemsPerFile: 100,
} as const;
