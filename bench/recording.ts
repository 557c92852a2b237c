// What a recording weighs, and how quickly any moment of it can be shown or rerun.
import { TICKS_PER_SECOND } from '../src/math';
import { Recording, Studio } from '../src/run';
import { stage } from '../test/scenario';
import { cpuMs, type Measure, retained } from './measure';

const TICKS = 10 * 60 * TICKS_PER_SECOND;

/** Aces with nothing to shoot, who cannot be hurt, so that all of them fight for the whole ten minutes. */
export function endlessFight(perSide: number, seconds = 600) {
  const objects = ['blue', 'red'].flatMap((side, across) =>
    Array.from({ length: perSide }, (_, place) => ({
      id: `${side}${place}`,
      type: 'starter:shrike',
      side,
      pos: [across * 8000, 4000, place * 800 - 20_000],
      heading: across ? 270 : 90,
      loadout: Array(8).fill('~'),
    })),
  );
  const top = { anchor: { lat: 46.5, lon: 152 } };
  return stage({ objects, top, seconds, settings: { crashDamage: false } });
}

function record(perSide: number): { studio: Studio; recording: Recording } {
  const { library, spec } = endlessFight(perSide);
  const studio = new Studio(library, spec);
  const recording = new Recording(studio.header);
  while (!studio.done) {
    studio.advance(600);
    recording.apply(studio.takeUpdate());
  }
  return { studio, recording };
}

/** The slowest of looks at ticks all over the run, each as far from a snapshot as can be. */
function slowestMs(look: (tick: number) => unknown): number {
  return Math.max(...Array.from({ length: 10 }, (_, place) => cpuMs(() => look(TICKS - 1 - place * 3360))));
}

export const measure: Measure = () => {
  const small = retained(() => record(2).recording);
  const large = retained(() => record(4));
  const { studio, recording } = large.value;
  const seek = (tick: number) =>
    recording.frameAt(tick)!.entities.map((each) => [each.facet('contacts'), each.facet('weights')]);
  return [
    { name: 'A 10-minute recording of 4 aircraft', value: small.megabytes, unit: 'MB', atMost: 50 },
    { name: 'A 10-minute 4 v 4, with its snapshots', value: large.megabytes, unit: 'MB', atMost: 150 },
    { name: 'Its slowest seek', value: slowestMs(seek), unit: 'ms', atMost: 50 },
    {
      name: 'Its slowest rerun of a tick, as for lit lines',
      value: slowestMs((tick) => studio.runAt(tick).step()),
      unit: 'ms',
      atMost: 300,
    },
  ];
};
