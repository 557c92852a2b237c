// Views a recording with no screen, for tests of the 3D view.
import type { Viewing } from '../src/app/state/screen';
import { compose, drawMoment } from '../src/app/view/composition';
import type { Moment } from '../src/app/view/core/moment';
import type { Sketch } from '../src/app/view/sketch/sketch';
import { Recording, RunRecorder } from '../src/run';
import { type Scene, stage } from './scenario';

/** Flies a scene for so many ticks. */
export function record(scene: Scene, ticks: number) {
  const { library, spec } = stage(scene);
  const recorder = new RunRecorder(library, spec);
  const recording = new Recording(recorder.header);
  recorder.advance(ticks);
  recording.apply(recorder.takeUpdate());
  return { recording, recorder };
}

export function idOf(recording: Recording, name: string) {
  return [...recording.entities.values()].find((info) => info.name === name)!.id;
}

interface Choices extends Partial<Viewing> {
  selectedId?: number | null;
  ghost?: Recording | null;
  groundM?: Moment['groundM'];
}

/** On a 1,000 by 600 screen, over a sea-level plain, with every model the size of a fighter. */
export function momentAt(recording: Recording, tick: number, choices: Choices = {}) {
  const {
    selectedId = null,
    ghost = null,
    groundM = () => 0,
    camera = 'chase',
    pose = null,
    overlays = {},
  } = choices;
  return compose({
    recording,
    frame: recording.frameAt(tick)!,
    selectedId,
    ghost,
    groundM,
    viewing: { camera, pose, overlays },
    widthPx: 1000,
    heightPx: 600,
    extentOf: () => ({ sizeM: 14, spanM: 9, tailM: 7, bellyM: 1 }),
    colourOf: (faction) => faction,
  });
}

type Strokes = { [Kind in keyof Sketch]: Parameters<Sketch[Kind]>[] };

/** The arguments of each call that a drawing makes on its sketch. By default it is the whole picture. */
export function strokesOf(
  moment: Moment,
  draw = (moment: Moment, sketch: Sketch) =>
    drawMoment(moment, { camera: 'chase', pose: null, overlays: {} }, sketch),
) {
  const strokes: Strokes = { line: [], face: [], puff: [], figure: [], mark: [], label: [] };
  const entries = Object.entries(strokes).map(([kind, calls]) => [kind, (...values) => calls.push(values)]);
  draw(moment, Object.fromEntries(entries));
  return strokes;
}
