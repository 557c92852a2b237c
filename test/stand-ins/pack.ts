// The copy of the base pack that tests read has no scripts. Those in `ai/` here stand in for them: they have
// the same names, keep to the same rules, and use only the parts of the API that the real ones use.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPack, type Pack, withEdits } from '../../src/pack';
import { loadBasePack } from '../scenario';

const FOLDER = join(import.meta.dirname, 'ai');

let pack: Pack;

export function baseWithStandIns() {
  const scripts = () =>
    readdirSync(FOLDER).map((name) => [`ai/${name}`, readFileSync(join(FOLDER, name), 'utf8')] as const);
  return (pack ??= loadPack(withEdits(loadBasePack().files, Object.fromEntries(scripts()))));
}
