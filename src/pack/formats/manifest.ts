import * as z from 'zod';
import { RULE_SET_NAMES, type RuleSetName } from '../defs/mission';
import { MANIFEST_FILE } from '../files/paths';
import { format } from '../text/document';
import { filledText } from '../text/schema';
import { parseToml } from '../text/syntax';

const folderName = filledText
  .max(128)
  .refine((name) => !/[/\\\0]|^[a-z]:/i.test(name), 'must not hold a slash, a backslash or a drive letter')
  .refine(
    (name) => !/^(con|prn|aux|nul|com[1-9]|lpt[1-9])$/i.test(name),
    'must not be a Windows device name',
  );

const schema = z.object({
  mod: z.object({
    name: folderName,
    id: folderName,
    version: z.string(),
    'engine-api': z.string().refine((api) => api.split('.')[0] === '1', 'must be version 1, such as "1.0"'),
    priority: z.int(),
    namespace: z.string().optional(),
    depends: z.array(z.string()).default([]),
  }),
  sortie: z
    .strictObject({ rules: z.enum(RULE_SET_NAMES).optional(), group: filledText.optional() })
    .optional(),
});

export const readManifest = format<Manifest>(parseToml, (document) => {
  const file = document.read(schema);
  if (!file) return null;
  const { mod, sortie } = file;
  const { id, name, version, priority, depends } = mod;
  depends.forEach((pack, index) =>
    document.refer('pack', pack, ['mod', 'depends', index], 'Load it as well.'),
  );
  return {
    id,
    name,
    version,
    priority,
    namespace: mod.namespace || id,
    depends,
    rules: sortie?.rules ?? null,
    group: sortie?.group ?? null,
  };
});

export interface Manifest {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly priority: number;
  readonly namespace: string;
  readonly depends: readonly string[];
  /** What `[sortie] rules` asks for, if anything. */
  readonly rules: RuleSetName | null;
  /** What `[sortie] group` says: its files are found only by that group's packs, and by those that depend on it. */
  readonly group: string | null;
}

/** For files that have no manifest of their own. */
export function bareManifest(id: string): Manifest {
  return { id, name: id, version: '', priority: 0, namespace: id, depends: [], rules: null, group: null };
}

/** A sound manifest's text with one key set. Its comments and layout stay. */
export function editedManifest(
  text: string,
  [table, key]: readonly ['mod' | 'sortie', string],
  value: string | number | readonly string[],
): string {
  // JSON's strings, integers and lists are TOML's too.
  const literal = JSON.stringify(value).replaceAll('","', '", "');
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const keys = parseToml(text).children?.get(table);
  const span = keys?.children?.get(key)?.span;
  if (span) return text.slice(0, span[0]) + literal + text.slice(span[1]);
  if (!keys) return [text.trimEnd(), '', `[${table}]`, `${key} = ${literal}`, ''].join(newline);
  const [start, end] = keys.span;
  if (text[start] === '{')
    return `${text.slice(0, start + 1)} ${key} = ${literal}${keys.children?.size ? ',' : ''}${text.slice(start + 1)}`;
  // The table has a heading, or else is made of dotted keys.
  if (!/^\s*\]/.test(text.slice(end))) return `${table}.${key} = ${literal}${newline}${text}`;
  const last = Math.max(
    end,
    ...Array.from(keys.children!.values(), (child) =>
      child.children && !Array.isArray(child.value) ? 0 : child.span[1],
    ),
  );
  const lineEnd = last + text.slice(last).search(/\r?\n|$/);
  return `${text.slice(0, lineEnd)}${newline}${key} = ${literal}${text.slice(lineEnd)}`;
}

/**
 * Stored packs, in the order of loading, with the priorities of the users' own raised just enough that none tie.
 * In version 1 of links and replays the later pack won every tie, and this says so in today's terms.
 */
export function withoutTies<Stored extends { texts: Record<string, string> }>(
  packs: readonly Stored[],
  isOwn: (pack: Stored) => boolean,
): Stored[] {
  const ranked = packs.filter(isOwn).flatMap((pack) => {
    const path = Object.keys(pack.texts).find((each) => each.toLowerCase() === MANIFEST_FILE) ?? '';
    const text = pack.texts[path]?.replace(/^\uFEFF/, '') ?? '';
    const priority = readManifest(text, path).def?.priority;
    return priority === undefined ? [] : [{ pack, path, text, priority }];
  });
  const raised = new Map<Stored, Stored>();
  let least = -Infinity;
  for (const { pack, path, text, priority } of ranked.sort((a, b) => a.priority - b.priority)) {
    if (priority < least) {
      const texts = { ...pack.texts, [path]: editedManifest(text, ['mod', 'priority'], least) };
      raised.set(pack, { ...pack, texts });
    }
    least = Math.max(least, priority) + 1;
  }
  return packs.map((pack) => raised.get(pack) ?? pack);
}
