export interface Identity {
  readonly id: string;
  readonly name: string;
}

/** A JSON string is a TOML one too. A pack's name is also a folder's, so it holds no slash and no drive letter. */
function quoted(text: string): string {
  return JSON.stringify(text.replace(/[/\\:\p{Cc}]+/gu, ' ').slice(0, 100));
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

/** A manifest under another id. It keeps its namespace, so that the ids inside the pack still hold. */
export function renamedManifest(text: string, { id, name }: Identity): string {
  const line = (key: string) => new RegExp(`^([ \\t]*)${key}([ \\t]*=[ \\t]*)(.*)`, 'm');
  const hasNamespace = line('namespace').test(text);
  return text
    .replace(line('name'), (_, indent, equals) => `${indent}name${equals}${quoted(name)}`)
    .replace(line('id'), (_, indent, equals, old) =>
      [`${indent}id${equals}${quoted(id)}`, ...(hasNamespace ? [] : [`${indent}namespace = ${old}`])].join(
        '\n',
      ),
    );
}
