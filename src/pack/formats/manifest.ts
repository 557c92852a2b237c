import * as z from 'zod';
import { RULE_SET_NAMES, type RuleSetName } from '../defs/mission';
import { format } from '../text/document';
import { filledText } from '../text/schema';
import { parseToml } from '../text/toml';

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
  sortie: z.strictObject({ rules: z.enum(RULE_SET_NAMES).optional() }).optional(),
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
}
