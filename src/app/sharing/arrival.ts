// From a link to a workspace of its own. Nothing on show changes here, so a link that fails changes nothing.
import type { Link, LinkedPack } from '../../run';
import { changesOf } from '../../run/link/changes';
import { bundledSource } from '../flight/library';
import { packOfMission } from '../flight/plan';
import { amended, type KeptPack, keptPack, keyOf, type Workspace } from '../state/workspace';
import { callWorker } from '../worker/client';
import type { PackSource } from '../worker/protocol';
import { draft, setDraft } from '../workspace/workspace';
import { requestPack } from './request';

export interface Arrival {
  readonly workspace: Workspace;
  readonly warnings: readonly string[];
}

const hashOf = (source: PackSource) => callWorker((api) => api.workspace.hash(source));

async function namedSource(
  id: string,
  { name, hash, url }: Extract<LinkedPack['base'], { kind: 'named' }>,
  link: Link,
  warnings: string[],
): Promise<PackSource | null> {
  const own = draft().packs.get(id)?.source;
  if (own && (await hashOf(own)) === hash) return own;
  const dispensable = packOfMission(link.spec.mission) !== id;
  const supplied = await requestPack({ id, name, url, other: own, dispensable });
  if (!supplied) warnings.push(`The link is open without the pack “${id}”, so the flight may differ.`);
  else if ((await hashOf(supplied.source)) !== hash)
    warnings.push(
      `The pack “${id}” is not the version that the link was made with, so the flight may differ.`,
    );
  // A pack that the user dropped in is an import like any other, and is there at the next reload.
  if (supplied && !supplied.fetched && !own)
    await setDraft(amended(draft(), { packs: [[id, keptPack(id, supplied.source)]] }));
  return supplied?.source ?? null;
}

function carriedSource(linked: LinkedPack): PackSource {
  const files = changesOf(linked);
  if (linked.loose) {
    const scripts = Object.entries(files).flatMap(([path, content]) =>
      content === null ? [] : new File([content as BlobPart], path),
    );
    return { kind: 'scripts', files: scripts };
  }
  if (linked.base?.kind !== 'bundled') return { kind: 'changed', files };
  const base = bundledSource(linked.base.id);
  if (!base) throw new Error(`It needs a bundled pack “${linked.base.id}”. There is none.`);
  return { kind: 'changed', base, files };
}

export async function arrivalOf(link: Link): Promise<Arrival> {
  const packs = new Map<string, KeptPack>();
  const files = new Map<string, string | null>();
  const warnings: string[] = [];
  const edit = (pack: string, texts: Readonly<Record<string, string>>) =>
    Object.entries(texts).forEach(([path, text]) => files.set(keyOf({ pack, path }), text));

  for (const linked of link.packs) {
    const { id, base } = linked;
    let source = base?.kind === 'named' ? await namedSource(id, base, link, warnings) : carriedSource(linked);
    if (!source) continue;
    if (base?.kind === 'named') {
      edit(id, linked.texts);
      for (const path of linked.removed ?? []) files.set(keyOf({ pack: id, path }), null);
      if (linked.bytes)
        source = { kind: 'changed', base: source, files: changesOf({ id, texts: {}, bytes: linked.bytes }) };
    }
    const checked = source;
    const found = await callWorker((api) => api.workspace.identify(checked));
    if (found.id !== id) throw new Error(`Its pack “${id}” has the id “${found.id}”.`);
    packs.set(id, keptPack(id, source));
  }
  for (const [pack, texts] of Object.entries(link.edits)) edit(pack, texts);
  return { workspace: { packs, files }, warnings };
}
