// What a worker of the pool does. It holds the packs for itself, flies whole runs without recording them, and answers
// what must be known of the packs to plan those.
import type { Library, Pack } from '../../pack';
import {
  findMission,
  type Goal,
  type HuntedFailure,
  huntOf,
  localRunner,
  missionFileOf,
  paramsOf,
  type RunSpec,
  type Teams,
  teamsOf,
  specToTest,
  testPilotOf,
  variablesOf,
} from '../../run';
import { scriptOfLine } from '../../sim';
import { PackCache } from './pack-cache';
import type { Edits, PackEntry } from './protocol';
import { packFrom } from './sources';

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- `PoolApi` is what this returns.
export function createPoolApi() {
  const cache = new PackCache();
  let held = new Map<string, Pack>();
  let library: Library;

  return {
    /** A pack is read again only when its version changes. */
    async load(entries: readonly PackEntry[], edits: Edits) {
      const reading = entries.map(async ({ key, version, source }) => {
        const name = `${key} ${version}`;
        return [name, held.get(name) ?? (await packFrom(source))] as const;
      });
      held = new Map(await Promise.all(reading));
      cache.load([...held.values()]);
      library = cache.library(edits);
    },
    fight: (spec: RunSpec, teams: Teams) => localRunner(library).fight(spec, teams),
    trial: (spec: RunSpec) => localRunner(library).trial(spec),

    fightSetup: (mission: string) => ({
      teams: teamsOf(library, mission),
      variables: variablesOf(library, mission),
    }),
    params: (sample: Goal['sample']) => paramsOf(library, { sample }),
    /** The objects that a script flies against the expectations: those that it has already, or else the test pilot. */
    testedObjects(mission: string, line: string) {
      const testPilot = testPilotOf(library, mission);
      const { pack, def } = findMission(library, mission);
      const script = library.findScript(scriptOfLine(line) ?? '', pack);
      const own = def.objects.filter(
        ({ ai }) => script && library.findScript(scriptOfLine(ai?.line ?? '') ?? '', pack) === script,
      );
      return own.length > 0 ? own.map(({ id }) => id) : [testPilot];
    },
    /** As the mission's tests fly it. */
    testSpec: (mission: string) => specToTest(library, mission),
    planHunt: ({ mission, ...terms }: RunSpec, runs: number) => huntOf(library, mission, runs, terms),
    missionFile: (spec: RunSpec, failure: HuntedFailure) => missionFileOf(library, spec, failure),
  };
}

export type PoolApi = ReturnType<typeof createPoolApi>;
