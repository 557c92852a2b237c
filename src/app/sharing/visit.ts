// The link that is on show, and the pack that one is waiting for.
import { create } from 'zustand';
import type { Workspace } from '../state/workspace';
import type { PackSource } from '../worker/protocol';

/** Whether this is the compact view, for an iframe. */
export const EMBEDDED = new URLSearchParams(location.search).has('embed');

/** A pack that a link names and does not hold. */
export interface Request {
  /** Null if the link gives only an address. */
  readonly name: string | null;
  readonly url?: string;
  /** The user's own pack of that id, which is another version. */
  readonly other?: PackSource;
  /** Whether the mission is of another pack. */
  readonly dispensable: boolean;
  /** Rejects, and goes on waiting, if it is another pack. */
  supply(source: PackSource): Promise<void>;
  fetch(): Promise<void>;
  skip(): void;
}

interface Visit {
  /** What the link held, before any change by the user. Null while the draft is on show. */
  readonly arrived: Workspace | null;
  readonly request: Request | null;
}

export const useVisit = create<Visit>(() => ({ arrived: null, request: null }));

/** The page's address, with no query and no fragment. */
export function siteUrl(): string {
  return new URL(location.pathname, location.origin).href;
}

/** A new entry in the browser's history, so that Back returns to the link. */
export function backToDraft(): void {
  history.pushState(null, '', location.pathname + location.search);
  dispatchEvent(new HashChangeEvent('hashchange'));
}
