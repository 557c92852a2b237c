import { base64 } from '@scure/base';
import type { FileContent } from '../../pack';
import type { LinkedPack } from './schema';

/** What a link lays over a pack's base. Null deletes. */
export function changesOf({
  texts,
  bytes = {},
  removed = [],
}: LinkedPack): Record<string, FileContent | null> {
  return {
    ...Object.fromEntries(removed.map((path) => [path, null])),
    ...Object.fromEntries(Object.entries(bytes).map(([path, content]) => [path, base64.decode(content)])),
    ...texts,
  };
}
