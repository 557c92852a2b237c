import type { Page } from '@playwright/test';

/** Stores a workspace as version 1 did, before the page first runs. A blob is written as `{ base64 }`. */
export async function storeWorkspace(page: Page, json: string) {
  await page.goto('./icon.svg');
  await page.evaluate(
    (json) =>
      new Promise((resolve) => {
        const { packs, files, versions, desk } = JSON.parse(json, (_, value) =>
          value?.base64
            ? new Blob([Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0))])
            : value,
        );
        const opening = indexedDB.open('sortie', 1);
        opening.onupgradeneeded = () => {
          const database = opening.result;
          const history = database.createObjectStore('versions', { autoIncrement: true });
          history.createIndex('file', ['pack', 'path']);
          for (const [store, records = []] of [
            [database.createObjectStore('packs', { keyPath: 'id' }), packs],
            [database.createObjectStore('files', { keyPath: ['pack', 'path'] }), files],
            [history, versions],
          ])
            for (const record of records) store.put(record);
          database.createObjectStore('desk').put(desk, 'desk');
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    json,
  );
}
