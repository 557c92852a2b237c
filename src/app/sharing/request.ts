// Asks the user for a pack that a link names and does not hold.
import { showDialog, useLayout } from '../stores/layout';
import { callWorker } from '../worker/client';
import type { PackSource } from '../worker/protocol';
import { type Request, useVisit } from './visit';

export interface Supplied {
  readonly id: string;
  readonly source: PackSource;
  readonly fetched: boolean;
}

const DIALOG = 'wanted-pack';

export function withdrawRequest(): void {
  if (useLayout.getState().dialog === DIALOG) showDialog(null);
}

/** Null if the user goes on without it. Rejects with an `AbortError` if they close the dialog. */
export function requestPack(
  wanted: Pick<Request, 'name' | 'url' | 'other' | 'dispensable'> & { readonly id: string | null },
): Promise<Supplied | null> {
  return new Promise((resolve, reject) => {
    function settle(answer: Supplied | null): void {
      resolve(answer);
      if (useVisit.getState().request === request) withdrawRequest();
    }

    async function accept(source: PackSource, fetched: boolean): Promise<void> {
      const { id } = await callWorker((api) => api.workspace.identify(source));
      if (id !== (wanted.id ?? id))
        throw new Error(`It is the pack “${id}”, and the link needs “${wanted.id}”.`);
      settle({ id, source, fetched });
    }

    const request: Request = {
      ...wanted,
      supply: (source) => accept(source, false),
      fetch: async () =>
        accept({ kind: 'zip', file: await callWorker((api) => api.workspace.fetchZip(wanted.url!)) }, true),
      skip: () => settle(null),
    };
    useVisit.setState({ request });
    showDialog(DIALOG);
    const unsubscribe = useLayout.subscribe(({ dialog }) => {
      if (dialog === DIALOG) return;
      unsubscribe();
      useVisit.setState({ request: null });
      reject(new DOMException('The link was not opened.', 'AbortError'));
    });
  });
}
