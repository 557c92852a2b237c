import type { DataTable } from '../defs';
import { format } from '../text/document';
import { parseToml } from '../text/toml';

/** Reads `data/<name>.toml`, whose keys mean only what the scripts that read it make of them. */
export const readData = format<DataTable>(parseToml, (document) => document.valueAt([]) as DataTable);
