// Which lessons the person has passed, and whether by their own work.
import type { AppState } from '../../state';
import { createPreference, type Store } from '../../state/store';
import { lessonsIn } from './lesson';

/** `shown` is a pass with a text that they were handed. */
export type Standing = 'solved' | 'shown';

interface ProgressState {
  /** By the lesson's mission. */
  readonly passed: Readonly<Record<string, Standing>>;
  /** Passing scripts that came from the solution or from a link, by the lesson's mission. */
  readonly handed: Readonly<Record<string, readonly string[]>>;
}

export interface Progress extends Store<ProgressState> {
  standingOf(mission: string): Standing | null;
  /** Someone who types the very solution without having been handed it has still solved the lesson. */
  noteHanded(mission: string, text: string): void;
}

export function createProgress({ preferences, packs, files, run, playback, source }: AppState): Progress {
  const [store, set] = createPreference<ProgressState>(preferences, 'lessons', { passed: {}, handed: {} });
  let judged: unknown;

  // Stored progress may have been damaged, so only what makes sense is believed.
  const standingOf = (mission: string) =>
    (['solved', 'shown'] as const).find((standing) => store.get().passed?.[mission] === standing) ?? null;
  const handedFor = (mission: string) => [store.get().handed?.[mission] ?? []].flat();

  function noteHanded(mission: string, text: string): void {
    set(({ handed }) => ({ handed: { ...handed, [mission]: [...new Set([...handedFor(mission), text])] } }));
  }

  playback.subscribe(() => {
    const [{ flown }, verdicts = []] = [run.get(), playback.recording?.status.verdicts];
    const passes = verdicts.length > 0 && verdicts.every(({ status }) => status === 'pass');
    if (!flown || flown === judged || !passes) return;
    judged = flown;
    const { mission, ai } = flown.spec;
    const lesson = lessonsIn(packs.get().packs).find((each) => each.mission === mission);
    if (!lesson) return;
    const text = run.flownText(lesson.script)!;
    const { kind } = source.get().current!;
    if (kind === 'link' || kind === 'replay') {
      // What a link or a replay brings is someone else's pass, here and once it is kept.
      if (text === files.originalOf(lesson.script) || files.own().files.size === 0)
        return noteHanded(mission, text);
    }
    set(({ passed }) => {
      const ownWork = !handedFor(mission).includes(text) && Object.keys(ai).length === 0;
      return {
        passed: { ...passed, [mission]: ownWork || standingOf(mission) === 'solved' ? 'solved' : 'shown' },
      };
    });
  });

  return { ...store, standingOf, noteHanded };
}
