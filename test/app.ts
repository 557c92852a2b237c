// The app state with no browser: its worker runs in this thread, and its storage is in memory.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expose, wrap } from 'comlink';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { type AppState, createAppState } from '../src/app/state';
import { createDatabase } from '../src/app/state/storage/database';
import { createWorkerApi } from '../src/app/worker/api';
import { manifestOf } from '../src/app/worker/manifest';

import { createLibrary, filesFrom, loadPack, zipOf } from '../src/pack';
import { encodeLink, makeLink, recordFile, type RunSpec, runSpec, toEnd } from '../src/run';

/** A pilot that prints a word as it loads. */
export const saying = (word: string, controls = 'throttle = 1') =>
  `print("${word}")\nfunction compute_control(state, tick) return { ${controls} } end\n`;

/** Two aircraft, of which the first flies `ai/pilot.lua`. It ends after `seconds`. */
export const missionText = (seconds = 0.2, script = 'pilot') => `name: Hop
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152 }
time: { hour: 12, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - { id: one, type: "builtin:debug-entity", side: blue, pos: [0, 3000, 0], heading: 0, speed: 200, ai: lua ${script} }
  - { id: two, type: "builtin:debug-entity", side: blue, pos: [900, 3000, 0], heading: 0, speed: 200, route: [[900, 3000, 9000]] }
triggers:
  - { on: timer(${seconds}), do: mission_success }
`;

export const packTexts = (id: string, word: string, more = {}) => ({
  'manifest.toml': manifestOf({ id, name: 'My pack' }, []),
  'ai/pilot.lua': saying(word),
  'missions/hop.yaml': missionText(),
  ...more,
});

export const zipped = (texts) =>
  ({ kind: 'zip', file: new Blob([zipOf(filesFrom(texts), 'pack')]) }) as const;

/** It stands in for the bundled packs, and is small so that a page starts quickly. */
const STARTER = packTexts('starter', 'bundled', { 'missions/furball.yaml': missionText() });

function libraryOf(texts, starter = STARTER) {
  return createLibrary([loadPack(filesFrom(starter), { bundled: true }), loadPack(filesFrom(texts))]);
}

export function linkOf(texts, mission: string, overrides: Partial<RunSpec> = {}) {
  return {
    kind: 'link',
    fragment: `#${encodeLink(makeLink(libraryOf(texts), runSpec(mission, overrides)))}`,
  } as const;
}

/** A link to a bundled mission, made by a release in which some bundled files were otherwise. */
export function olderLinkOf(mission: string, olderTexts) {
  const library = libraryOf(packTexts('unused', ''), { ...STARTER, ...olderTexts });
  return { kind: 'link', fragment: `#${encodeLink(makeLink(library, runSpec(mission)))}` } as const;
}

export function recordingOf(texts, mission: string, format: 'sortie' | 'acmi' = 'sortie') {
  const file = new Blob([toEnd(recordFile(libraryOf(texts), runSpec(mission), format))]);
  return { kind: 'recording', file, name: `hop.${format}` } as const;
}

const pages = new Set<() => Promise<void>>();
let preferences = new Map<string, string>();

/** Closes every page, and empties the storage. */
export async function resetBrowser() {
  await closePages();
  globalThis.indexedDB = new IDBFactory();
  preferences = new Map();
}

/** As closing a tab does, once the browser has taken the writes that were under way. */
export async function closePages() {
  for (const close of pages) await close();
  pages.clear();
}

/** Gives each test of a file a browser of its own. */
export function isolateEachTest() {
  beforeEach(resetBrowser);
  afterEach(closePages);
}

/** A page that has opened nothing yet. */
export function newPage({ persist = () => {}, alterWorker = (_api) => {} } = {}): AppState {
  let closed = false;
  globalThis.requestAnimationFrame = (draw) => Number(setTimeout(() => draw(performance.now()), 1).unref());
  const app = createAppState(
    {
      bundled: [
        {
          id: 'starter',
          url: `data:;base64,${Buffer.from(zipOf(filesFrom(STARTER), 'starter')).toString('base64')}`,
        },
      ],
      launch() {
        const [{ port1, port2 }, api] = [new MessageChannel(), createWorkerApi()];
        alterWorker(api);
        expose(api, port2);
        return { api: wrap(port1), terminate: () => (api.run.stop(), port1.close()) };
      },
    },
    {
      preferences: {
        getItem: (key) => preferences.get(key) ?? null,
        setItem: (key, value) => void (closed || preferences.set(key, value)),
        removeItem: (key) => void (closed || preferences.delete(key)),
      },
      database: async () => createDatabase(),
      persist,
      joinTabs: () => () => {},
    },
  );
  pages.add(async () => {
    // Nothing is asked to save: what was typed must be on its way already.
    await until(() => app.saved.get().status !== 'saving');
    closed = true;
    app.playback.load(null);
    app.worker.stop();
  });
  return app;
}

/** Closes any other page, and opens a source in a new one. */
export async function visit(source: Parameters<AppState['source']['open']>[0] = { kind: 'draft' }) {
  await closePages();
  const app = newPage();
  if (source.kind === 'recording') await app.source.open({ kind: 'draft' });
  await app.source.open(source);
  return app;
}

export function until(holds: () => unknown) {
  return vi.waitFor(() => expect(holds()).toBeTruthy(), { timeout: 60_000, interval: 1 });
}

/** What the run on show has printed, once it has been flown to its end. */
export async function printed({ playback, run }: AppState) {
  await until(() => !run.get().starting && playback.recording?.status.done);
  return playback.recording!.events.flatMap((event) => (event.kind === 'log' ? event.text : []));
}

/** A committed example of what the browser stores. */
export function storedFixture(version: number) {
  const json = readFileSync(new URL(`fixtures/workspace-v${version}.json`, import.meta.url), 'utf8');
  return JSON.parse(json, (_, value) =>
    value?.base64 ? new Blob([Buffer.from(value.base64, 'base64')]) : value,
  );
}

/** Stores a workspace as version 1 did. */
export async function storeFixture({ packs, files, versions, desk }) {
  const database = await openDB('sortie', 1, {
    upgrade(created) {
      const history = created.createObjectStore('versions', { autoIncrement: true });
      history.createIndex('file', ['pack', 'path']);
      for (const [store, records] of [
        [created.createObjectStore('packs', { keyPath: 'id' }), packs],
        [created.createObjectStore('files', { keyPath: ['pack', 'path'] }), files],
        [history, versions],
      ])
        for (const record of records) void store.put(record);
      void created.createObjectStore('desk').put(desk, 'desk');
    },
  });
  database.close();
}
