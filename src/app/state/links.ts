// From a link to a source, and from that source into the draft. It is loaded only when a link is opened.
import { encodeUtf8 } from '../../pack';
import type { Link, LinkedPack } from '../../run';
import { changesOf } from '../../run/link/changes';
import { decodeLink, encodeLink, isLink } from '../../run/link/codec';
import { hashOf } from '../../run/replay/container';
import { runSpec } from '../../run/spec';
import type { Identity } from '../worker/manifest';
import { LOOSE_PACK, type PackSource, type PackSummary } from '../worker/protocol';
import type { AppState } from './index';
import { freeId } from './names';
import { packOfMission, type Packs } from './packs';
import type { SavedWork } from './saved-work';
import { SERVED_ID } from './served';
import { OPENING_MISSION } from './settings';
import { type ReadSource, revised, type SourceParts } from './source';
import type { OriginRecord } from './storage/format';
import {
  DRAFT_ID,
  editsOf,
  fileOfKey,
  filesIn,
  isBlank,
  keptPack,
  type KeptPack,
  keyOf,
  randomId,
  type Workspace,
} from './storage/workspace';

const MOST_TABS = 5;

function linkSource(
  fragment: string,
  name: string,
  id = `link ${hashOf(encodeUtf8(fragment))}`,
): Pick<ReadSource, 'source' | 'origin'> {
  return {
    source: { kind: 'link', id, name, fragment },
    origin: { kind: 'link', fragment },
  };
}

/** One link has many spellings: pasted with line breaks, say, or encoded by another release. */
function savedIdOf(saved: SavedWork, link: Link): string | undefined {
  const wanted = encodeLink(link);
  function isSame({ id, origin }: OriginRecord): boolean {
    if (origin.kind !== 'link' || isBlank(saved.workspaceOf(id))) return false;
    try {
      return encodeLink(decodeLink(origin.fragment)) === wanted;
    } catch {
      // It is a link to a pack.
      return false;
    }
  }
  return [...saved.get().origins.values()].find(isSame)?.id;
}

function carriedSource(linked: LinkedPack, packs: Packs): PackSource {
  const files = changesOf(linked);
  if (linked.loose) return { kind: 'changed', base: { kind: 'scripts', files: [] }, files };
  if (linked.base?.kind !== 'bundled') return { kind: 'changed', files };
  const base = packs.bundledSource(linked.base.id);
  if (!base) throw new Error(`It needs a bundled pack “${linked.base.id}”. There is none.`);
  return { kind: 'changed', base, files };
}

/** What a link holds. A pack that it only names is taken from the draft, or asked for. */
async function workspaceOf(
  { worker, saved, packs, packRequests }: SourceParts,
  link: Link,
  warnings: string[],
  signal: AbortSignal,
): Promise<Workspace> {
  const hashOfPack = (source: PackSource) => worker.call((api) => api.packs.hash(source));

  async function namedSource(
    id: string,
    { name, hash, url }: Extract<LinkedPack['base'], { kind: 'named' }>,
  ): Promise<PackSource | null> {
    const draft = saved.workspaceOf(DRAFT_ID).packs;
    const own = draft.get(id)?.source;
    if (own && (await hashOfPack(own)) === hash) return own;
    const dispensable = packOfMission(link.spec.mission) !== id;
    const supplied = await packRequests.ask({ id, name, url, other: own, dispensable }, signal);
    if (!supplied) warnings.push(`The link is open without the pack “${id}”, so the flight may differ.`);
    else if ((await hashOfPack(supplied.source)) !== hash)
      warnings.push(
        `The pack “${id}” is not the version that the link was made with, so the flight may differ.`,
      );
    // A pack that the user dropped in is an import like any other, and is there at the next reload.
    if (supplied && !supplied.fetched && !own)
      saved.amend(DRAFT_ID, { packs: [[id, keptPack(id, supplied.source, draft.values())]] });
    return supplied?.source ?? null;
  }

  const held = new Map<string, KeptPack>();
  const files = new Map<string, string | null>();
  for (const linked of link.packs) {
    const { id, base } = linked;
    const found = base?.kind === 'named' ? await namedSource(id, base) : carriedSource(linked, packs);
    if (!found) continue;
    let source = found;
    if (base?.kind === 'named') {
      for (const [path, text] of Object.entries(linked.texts)) files.set(keyOf({ pack: id, path }), text);
      for (const path of linked.removed ?? []) files.set(keyOf({ pack: id, path }), null);
      if (linked.bytes)
        source = { kind: 'changed', base: found, files: changesOf({ id, texts: {}, bytes: linked.bytes }) };
    }
    const identity = await worker.call((api) => api.packs.identify(source));
    if (identity.id !== id) throw new Error(`Its pack “${id}” has the id “${identity.id}”.`);
    // Before any that the person adds.
    held.set(id, { ...keptPack(id, source), order: held.size });
  }
  for (const file of filesIn(link.edits)) files.set(keyOf(file), file.text);
  return { packs: held, files };
}

async function readRunLink(parts: SourceParts, fragment: string, signal: AbortSignal): Promise<ReadSource> {
  const link = decodeLink(fragment);
  const { worker, notices, viewing, saved, run } = parts;
  const warnings: string[] = [];
  const sent = await workspaceOf(parts, link, warnings, signal);
  const base = { ...sent, files: revised(sent.files, link.spec) };
  const { source, origin } = linkSource(fragment, link.spec.mission, savedIdOf(saved, link));
  const changed = [...saved.workspaceOf(source.id).files.keys()];
  const { tick, playing, selected } = link.moment;
  const edits = editsOf(sent.files);
  return {
    source,
    origin,
    files: { base },
    spec: link.spec,
    tabs: [...[...base.files.keys()].slice(0, MOST_TABS), ...changed.slice(-MOST_TABS)].map(fileOfKey),
    settle: () => viewing.restore(link.moment),
    // It flies as it was sent. The person's earlier changes to it wait in the editor for the next run.
    async fly() {
      await run.fly({
        tick,
        paused: !playing,
        selected,
        inputs: link.spec.inputs,
        edits,
        keepTab: changed.length > 0,
      });
      const until = run.scope.signal;
      const changes = await worker.call((api) => api.packs.bundledChanges(link, edits)).catch(() => null);
      const text = [...warnings, changes ?? ''].join(' ').trim();
      if (text && run.get().flown?.edits === edits)
        notices.notify({ topic: 'link-warning', tone: 'warn', text, until });
    },
  };
}

/** `#pack=URL&mission=NAME`, which can be written by hand. */
async function readPackLink(
  { packRequests, packs, files, settings, run }: SourceParts,
  fragment: string,
  fields: URLSearchParams,
  signal: AbortSignal,
): Promise<ReadSource> {
  const address = fields.get('pack')!.trim();
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error('The address of its pack must begin with https://.');
  const { id, source } = (await packRequests.ask(
    { id: null, name: null, url: url.href, dispensable: false },
    signal,
  ))!;
  return {
    ...linkSource(fragment, id),
    files: { base: { packs: new Map([[id, { ...keptPack(id, source), order: 0 }]]), files: new Map() } },
    spec: runSpec(OPENING_MISSION),
    tabs: [],
    async settle() {
      await files.survey();
      const named =
        fields.get('mission') ?? packs.find(id)?.missions.find(({ objects }) => objects.length)?.id;
      if (named && packs.find(id)) settings.replace(runSpec(`${id}:${named.toLowerCase()}`));
    },
    fly: () => run.fly(),
  };
}

/** Null for a fragment that is no link. Throws if it is one that cannot be used. */
export async function readLink(
  parts: SourceParts,
  fragment: string,
  signal: AbortSignal,
): Promise<ReadSource | null> {
  const fields = new URLSearchParams(fragment.slice(1));
  if (fields.has('pack')) return readPackLink(parts, fragment, fields, signal);
  return isLink(fragment) ? readRunLink(parts, fragment, signal) : null;
}

/**
 * The packs on show that a kept link needs copies of: those that it brought or changed and, since a pack cannot be
 * made to depend on a copy without being copied, any that the mission reaches those through.
 */
function packsToCopy({ packs, files, settings }: AppState, own: Workspace): PackSummary[] {
  const { workspace } = files.get();
  const changed = new Set(Array.from(workspace.files.keys(), (key) => fileOfKey(key).pack));
  const copied = new Set(
    packs.get().packs.filter(({ id }) => {
      const source = workspace.packs.get(id)?.source;
      return changed.has(id) || (source && source !== own.packs.get(id)?.source);
    }),
  );
  const visited = new Set<string>();
  function visit(id: string): boolean {
    const pack = packs.find(id);
    if (!pack) return false;
    if (!visited.has(id) && visited.add(id) && pack.depends.map(visit).includes(true)) copied.add(pack);
    return copied.has(pack);
  }
  visit(packOfMission(settings.get().mission));
  // In the order of loading.
  return packs
    .get()
    .packs.filter((pack) => copied.has(pack))
    .reverse();
}

/**
 * Takes the link on show, with the person's changes to it, into their home source. All that it brought or changed
 * becomes packs of a group of their own, with free ids and names, so no mission of the person's flies its files.
 */
export async function keepLink(app: AppState): Promise<void> {
  const { worker, saved, packs, files, settings, run, source, changes } = app;
  const { signal } = source.scope;
  const home = source.home();
  const own = saved.workspaceOf(home.kind === 'draft' ? DRAFT_ID : SERVED_ID);
  const identities = await Promise.all(
    Array.from(own.packs.values(), (pack) =>
      worker.call((api) => api.packs.identify(pack.source)).catch(() => null),
    ),
  );
  await files.survey();
  const bundled = packs.get().packs.filter((pack) => pack.bundled);
  const names = [...identities, ...bundled].map((identity) => identity?.name);
  const reserved = [
    ...own.packs.keys(),
    ...bundled.map(({ id }) => id.replace(/^bundled\//, '')),
    LOOSE_PACK,
  ];
  const taken = [...reserved, ...packs.get().packs.map(({ id }) => id)];
  const group = `link-${randomId()}`;
  const copied = packsToCopy(app, own);
  const copies = new Map<string, Identity>();
  for (const { id, name, bundled } of copied) {
    const as = {
      id: bundled || reserved.includes(id) ? freeId(id, taken) : id,
      name: freeName(name, names),
      group,
    };
    taken.push(as.id);
    names.push(as.name);
    copies.set(id, as);
  }

  const { edits, open } = files.get();
  const added: [string, KeptPack][] = [];
  let order = Math.min(Date.now(), ...Array.from(own.packs.values(), (pack) => pack.order)) - copies.size;
  for (const [id, as] of copies) {
    const file = await worker.call((api) => api.packs.copyAmong(id, edits, copies));
    added.push([as.id, { ...keptPack(as.id, { kind: 'zip', file }), order: order++ }]);
  }
  const inputs = run.get().flown ? (await run.recordedSpec()).inputs : [];
  signal.throwIfAborted();

  const idOf = (id: string) => copies.get(id)?.id ?? id;
  /** A plain name that led to a copied pack is qualified, since the person may have a script of that name. */
  function lineOf(line: string): string {
    const owner = copied.find(({ scripts }) =>
      scripts.some(({ name }) => line === `lua ${name}` && !name.includes(':')),
    );
    return owner
      ? line.replace('lua ', `lua ${idOf(owner.id)}:`)
      : line.replace(/(?<=^lua\s+)[^:\s]+(?=:)/, idOf);
  }
  const [before, place] = [settings.get(), run.inPlace()];
  const pack = packOfMission(before.mission);
  const keptInputs = inputs.map((input) =>
    input.kind === 'controller' ? { ...input, line: lineOf(input.line) } : input,
  );

  await source.open(home, { fly: false });
  const listed = Array.from(copies.values(), ({ name }) => `“${name}”`).join(' and ');
  await changes.apply(
    'keeping the link',
    { packs: added },
    `The link’s files are in your draft${listed && `, as ${listed}`}. Your own are untouched.`,
  );
  settings.replace({
    ...before,
    mission: idOf(pack) + before.mission.slice(pack.length),
    ai: Object.fromEntries(Object.entries(before.ai).map(([object, line]) => [object, lineOf(line)])),
    inputs: keptInputs,
  });
  for (const { pack, path } of open)
    files.show({ pack: idOf(pack), path: pack === LOOSE_PACK ? `ai/${path}` : path });
  await run.fly({ ...place, inputs: keptInputs });
}

function freeName(name: string, taken: readonly (string | undefined)[]): string {
  let free = name;
  for (let number = 1; taken.includes(free); number++)
    free = `${name} (from a link${number > 1 ? ` ${number}` : ''})`;
  return free;
}
