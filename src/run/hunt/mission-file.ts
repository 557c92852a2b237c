// A hunted failure as an ordinary mission, whose `expect:` list fails until the script is mended.
import { isMap, isScalar, parseDocument, visit } from 'yaml';
import { type Library, readText } from '../../pack';
import type { RunSpec } from '../spec';
import { findMission, ruleSetOf, startsOf } from '../starts/setup';
import type { HuntedFailure } from './hunt';

/** `spec` is the hunt's. Its `ai` lines go into the file, so a host may first put them as the file's reader needs them. */
export function missionFileOf(library: Library, spec: RunSpec, failure: HuntedFailure): string {
  const { pack, path, def, fillings } = findMission(library, spec.mission);
  const written = fillings?.text(failure.values.filling ?? 0) ?? readText(library.pack(pack)!.files, path);
  const document = parseDocument(written, { merge: false });
  // A change to one object must not reach others that share its text.
  visit(document, { Alias: (_, alias) => document.createNode(alias.resolve(document)!.toJS(document)) });
  const flow = (value: unknown): unknown =>
    document.createNode(value, { flow: true, aliasDuplicateObjects: false });

  const { wind, time, objects } = startsOf(library, spec.mission).changesOf(failure.values);
  const setAll = (at: readonly (string | number)[], keys: object): void => {
    for (const [key, value] of Object.entries(keys))
      document.setIn([...at, key], typeof value === 'object' ? flow(value) : value);
  };
  setAll(['wind'], wind);
  setAll(['time'], time);
  objects.forEach((changes, place) => {
    setAll(['objects', place], changes);
    if (changes.pos) for (const key of ['alt', 'lat', 'lon']) document.deleteIn(['objects', place, key]);
  });

  const { expectation, seconds, seed, text } = failure;
  const fields =
    'fields' in expectation
      ? expectation.fields
      : def.expect.find(
          ({ source }) => source.line === expectation.line && source.column === expectation.column,
        )!.fields;
  const runs = {
    seconds: Math.min(seconds ?? Infinity, spec.seconds),
    ...(seed !== 0 && { seed }),
    ...(spec.strict && { strict: true }),
    rules: ruleSetOf(library, spec),
    ...(Object.keys(spec.ai).length > 0 && { ai: spec.ai }),
  };
  // A script that is missing or broken must not pass for one that is mended.
  const guard = 'no_script_error' in fields ? [] : [{ no_script_error: 'any' }];
  document.set('expect', document.createNode([{ runs }, fields, ...guard].map(flow)));
  document.delete('vary');
  document.set('name', `${def.name}: ${failure.kind}`);
  document.set('description', `${text}.`);

  // The old heading describes the old start.
  document.commentBefore = null;
  const firstKey = isMap(document.contents) && document.contents.items[0].key;
  if (isScalar(firstKey)) firstKey.commentBefore = null;
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
