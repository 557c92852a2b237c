import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { asPreference } from '../../stores/preferences';

/** `shown` is a pass with the solution's own text. */
export type Standing = 'solved' | 'shown';

interface Progress {
  /** By the lesson's mission. */
  readonly passed: Readonly<Record<string, Standing>>;
}

const useProgress = create<Progress>()(persist(() => ({ passed: {} }), asPreference<Progress>('lessons')));

export function recordPass(mission: string, standing: Standing): void {
  // Another tab may have passed a lesson since this one was opened.
  void useProgress.persist.rehydrate();
  const { passed } = useProgress.getState();
  if (passed?.[mission] !== 'solved') useProgress.setState({ passed: { ...passed, [mission]: standing } });
}

/** Stored progress may have been damaged, so only what makes sense is believed. */
export function useStandings(): (mission: string) => Standing | null {
  const passed = useProgress((progress) => progress.passed);
  return (mission) =>
    (['solved', 'shown'] as const).find((standing) => passed?.[mission] === standing) ?? null;
}
