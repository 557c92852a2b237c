// Whether a whole run, scripts and recording included, costs in step with its aircraft and its length.
import { TICKS_PER_SECOND } from '../src/math';
import { Recording, Run, RunRecorder } from '../src/run';
import { stage } from '../test/scenario';
import { cpuMs, type Measure, retained } from './measure';

/** Aces in fights of two against two, `spacingM` apart. Unarmed and unbreakable, they all last the run. */
export function endlessFightsOf(aircraft: number, spacingM: number): object[] {
  return Array.from({ length: aircraft }, (_, place) => {
    const [fight, red] = [Math.floor(place / 4), place % 4 >= 2];
    return {
      id: `ace${place}`,
      type: 'starter:shrike',
      side: red ? 'red' : 'blue',
      pos: [
        spacingM * (fight % 7) + (red ? 8000 : 0),
        4000,
        -20_000 - spacingM * Math.floor(fight / 7) - 800 * (place % 2),
      ],
      heading: red ? 270 : 90,
      ai: 'lua ace',
      loadout: Array(6).fill('~'),
    };
  });
}

export function endlessFights(aircraft: number, spacingM: number, seconds: number) {
  return stage({
    objects: endlessFightsOf(aircraft, spacingM),
    top: { anchor: { lat: 46.5, lon: 152 } },
    seconds,
    settings: { crashDamage: false },
  });
}

export function record({ library, spec }: ReturnType<typeof stage>): {
  recorder: RunRecorder;
  recording: Recording;
} {
  const recorder = new RunRecorder(library, spec);
  const recording = new Recording(recorder.header);
  while (!recorder.done) {
    recorder.advance(600);
    recording.apply(recorder.takeUpdate());
  }
  return { recorder, recording };
}

function costOf(scene: ReturnType<typeof stage>): { ms: number; megabytes: number } {
  let ms = 0;
  const { megabytes } = retained(() => {
    let made;
    ms = cpuMs(() => (made = record(scene)));
    return made;
  });
  return { ms, megabytes };
}

/** Beyond the reach of any radar, so that each aircraft has the same neighbours however many there are. */
const APART_M = 80_000;
/** Near enough that all see, and fight, each other. */
export const CROWDED_M = 3000;

export const measure: Measure = () => {
  // The first flight of a process is spent compiling.
  record(endlessFights(4, APART_M, 60));
  const { library, spec } = endlessFights(100, CROWDED_M, 15);
  const run = Run.start(library, spec);
  const crowdMs = cpuMs(() => {
    while (!run.done) run.step();
  });
  const [few, many] = [20, 200].map((aircraft) => costOf(endlessFights(aircraft, APART_M, 15)));
  const [short, long] = [60, 600].map((seconds) => costOf(endlessFights(4, APART_M, seconds)));
  return [
    {
      name: '100 aces in one fight, one core',
      value: run.tick / TICKS_PER_SECOND / (crowdMs / 1000),
      unit: '× real time',
      atLeast: 1,
    },
    { name: '200 aircraft against 20, time', value: many.ms / few.ms, unit: '×', atMost: 12 },
    { name: '200 aircraft against 20, memory', value: many.megabytes / few.megabytes, unit: '×', atMost: 12 },
    { name: '10 minutes against 1, time', value: long.ms / short.ms, unit: '×', atMost: 12 },
    { name: '10 minutes against 1, memory', value: long.megabytes / short.megabytes, unit: '×', atMost: 12 },
  ];
};
