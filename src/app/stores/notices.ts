import { create } from 'zustand';

/** A message that floats over the page. Good news fades; the rest stays until it is dismissed or outdated. */
export interface Notice {
  /** A notice replaces the last one on its topic. */
  readonly topic: string;
  readonly tone: 'good' | 'warn' | 'bad' | 'busy';
  readonly text: string;
  readonly action?: { readonly name: string; run(): void };
}

const FADE_MS = 6000;

export const useNotices = create<{ readonly notices: readonly Notice[] }>(() => ({ notices: [] }));

export function notify(notice: Notice): void {
  dismiss(notice.topic);
  useNotices.setState(({ notices }) => ({ notices: [...notices, notice] }));
  if (notice.tone !== 'good') return;
  setTimeout(() => {
    if (useNotices.getState().notices.includes(notice)) dismiss(notice.topic);
  }, FADE_MS);
}

export function dismiss(topic: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.topic !== topic) }));
}

export function wasAborted(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}

/** Tells the user of a failure. One that was aborted has been explained by whatever aborted it. */
export function report(topic: string, error: unknown, lead = ''): void {
  if (wasAborted(error)) return dismiss(topic);
  notify({ topic, tone: 'bad', text: lead + (error instanceof Error ? error.message : String(error)) });
}
