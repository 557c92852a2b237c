// What the next run will be.
import type { RunSpec } from '../../run';
import { runSpec } from '../../run/spec';
import { type MissionSummary, packOfMission, type Packs } from './packs';
import { createStore, type Store } from './store';

export const OPENING_MISSION = 'starter:furball';

/** All of a `RunSpec` but its inputs. It passes whole through storage, links and replays. Its mission is `pack:mission`. */
export type RunSettings = Omit<RunSpec, 'inputs'>;

export function settingsOf({ inputs: _inputs, ...settings }: RunSpec): RunSettings {
  return settings;
}

export interface PageSettings extends Store<RunSettings> {
  change(changes: Partial<RunSettings>): void;
  /** Keeps nothing of the settings before, not even a field that `spec` leaves out. */
  replace(spec: RunSpec): void;
  /** Controllers, sliders, start and case belong to a mission, and the rules to its pack, so another comes without them. */
  forMission(mission: string): RunSettings;
  chooseMission(mission: string): void;
  /** Undefined if no pack has it, or the packs have not been surveyed yet. */
  mission(): MissionSummary | undefined;
  /** Gives an object back to the controller that its mission names. */
  forgetController(object: string): void;
  /** Gives parameters back to the defaults in their scripts, for every object. */
  forgetParams(names: readonly string[]): void;
}

const isLesson = (mission: string): boolean => mission.includes(':lessons/');

export function createSettings(packs: Packs): PageSettings {
  const [store, set] = createStore(settingsOf(runSpec(OPENING_MISSION)));

  /** A lesson is flown for as long as it is judged, and the mission after it does not inherit so short a limit. */
  function timeLimitFor(mission: string): number {
    const [listed, before] = [packs.findMission(mission), store.get()];
    if (isLesson(mission) && listed?.judgedS) return listed.judgedS;
    return isLesson(before.mission) ? runSpec(mission).seconds : before.seconds;
  }

  function forMission(mission: string): RunSettings {
    const before = store.get();
    const rules = packOfMission(mission) === packOfMission(before.mission) ? before.rules : null;
    return {
      ...before,
      mission,
      case: undefined,
      start: 0,
      ai: {},
      params: {},
      seconds: timeLimitFor(mission),
      rules,
    };
  }

  return {
    ...store,
    change: (changes) => set(changes),
    replace: (spec) => set(settingsOf(spec), true),
    forMission,
    chooseMission: (mission) => set(forMission(mission)),
    mission: () => packs.findMission(store.get().mission),
    forgetController: (object) => set(({ ai: { [object]: _swapped, ...ai } }) => ({ ai })),
    forgetParams(names) {
      const kept = Object.entries(store.get().params).filter(
        ([key]) => !names.some((name) => key === name || key.endsWith(`/${name}`)),
      );
      set({ params: Object.fromEntries(kept) });
    },
  };
}
