export interface Identity {
  readonly id: string;
  readonly name: string;
  /** A pack with a group is seen only by that group, and by the packs that depend on it. */
  readonly group?: string;
}

/** A pack's name is also a folder's, so it holds no slash and no drive letter. */
export function plainName(text: string): string {
  return text.replace(/[/\\:\p{Cc}]+/gu, ' ').slice(0, 100);
}

/** A JSON string is a TOML one too. */
function quoted(text: string): string {
  return JSON.stringify(plainName(text));
}

export function manifestOf({ id, name }: Identity, depends: readonly string[]): string {
  return `[mod]
name = ${quoted(name)}
id = ${quoted(id)}
version = "0.1.0"
engine-api = "1.0"
priority = 60 # of two packs that have a name, the higher wins
depends = [${depends.map(quoted).join(', ')}]
`;
}
