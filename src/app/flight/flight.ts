// Starts runs in the worker, and feeds what comes back to the playhead.
import { transfer } from 'comlink';
import { create } from 'zustand';
import type { Change, Edit, Recording, RecordingUpdate, RunInput, RunSpec } from '../../run';
import { timeLimitFor } from '../features/lessons/time-limit';
import { leaveOpened, textsOfReplay, useOpened } from '../replays/opened';
import { playback, useTransport } from '../state/playback';
import { openFile, useFiles } from '../stores/files';
import { dismiss, report } from '../stores/notices';
import { useScenery } from '../stores/packs';
import { select } from '../stores/selection';
import { callWorker, onWorkerRestart } from '../worker/client';
import type { RunNews } from '../worker/pacer';
import type { Edits } from '../worker/protocol';
import { dropGhost } from './ghost';
import { packsLoaded } from './library';
import { packOfMission, type Plan, plannedMission, usePlan } from './plan';
import { offerStandIns, warnOfStart } from './start-warning';

interface Flight {
  /** What the run on show was started from. Null if the worker has no run, and so takes no input. */
  readonly flown: { readonly spec: RunSpec; readonly edits: Edits } | null;
  /** The scripts that were edited in mid-flight, in tick order. */
  readonly revisions: readonly (Edit & { readonly tick: number })[];
  readonly starting: boolean;
}

export const useFlight = create<Flight>(() => ({ flown: null, revisions: [], starting: false }));

/** Why what is on show cannot be changed, saved or looked into. Null if it can. */
export function whyNoSimulation(): string | null {
  if (useFlight.getState().flown) return null;
  return useOpened.getState().file
    ? 'A recorded track holds no scripts and no simulation.'
    : 'Nothing is being flown. Run a mission first.';
}

export interface Departure {
  /** Where the playhead starts. */
  readonly tick?: number;
  readonly paused?: boolean;
  readonly inputs?: readonly RunInput[];
  /** Whether the ghost stays for the new flight. */
  readonly keepGhost?: boolean;
}

/** Shows the new flight at the playhead, playing or paused as this one is. */
export function inPlace(): Departure {
  return { tick: Math.floor(playback.tick), paused: !useTransport.getState().playing };
}

interface Showing extends Omit<Departure, 'inputs'> {
  /** Told why, if the rerun of a replay stops agreeing with it. */
  onDivergence?(reason: string): void;
}

let starts = 0;
let disconnect = () => {};

/** Flies the plan from the start, with the edits in place. If it cannot start, the last flight stays on show. */
export async function fly({ inputs = [], ...showing }: Departure = {}): Promise<void> {
  const start = ++starts;
  useFlight.setState({ starting: true });
  try {
    const [{ Recording }, packs] = await Promise.all([import('../../run/recording'), packsLoaded()]);
    if (start !== starts) return;
    const spec = { ...usePlan.getState(), inputs };
    const replayed = textsOfReplay(spec.mission);
    const edits = replayed ?? useFiles.getState().edits;
    const { port1, port2 } = new MessageChannel();
    const { header, first } = await callWorker((api) =>
      replayed
        ? api.replays.fly(spec, edits, transfer(port2, [port2]))
        : api.run.start(spec, edits, transfer(port2, [port2])),
    );

    if (spec.mission !== useFlight.getState().flown?.spec.mission) select(null);
    if (!replayed) leaveOpened(usePlan.getState());
    useFlight.setState({
      flown: { spec, edits },
      revisions: inputs.filter((input) => input.kind === 'edit'),
    });
    useScenery.setState({ key: sceneryKey(packs, spec, edits) });
    show(new Recording(header), first, port1, showing);
  } catch (error) {
    report('run', error);
    const mission = plannedMission();
    if (mission?.objects.length === 0) openFile({ pack: packOfMission(mission.name), path: mission.path });
  } finally {
    if (start === starts) useFlight.setState({ starting: false });
  }
}

/** Puts a new recording on show, and feeds it from the worker's `port`. */
export function show(
  recording: Recording,
  first: RecordingUpdate,
  port: MessagePort,
  showing: Showing,
): void {
  const { tick = 0, paused = false, keepGhost = false, onDivergence } = showing;
  dismiss('run');
  dismiss('worker');
  if (!keepGhost) dropGhost();
  recording.apply(first);
  warnOfStart(recording);
  offerStandIns(recording, (ai) => void flyWith({ ai: { ...usePlan.getState().ai, ...ai } }));
  connect(recording, port, onDivergence);
  playback.load(recording, tick);
  if (paused) playback.pause();
  else playback.play();
}

/** Controllers and sliders belong to a mission, so another mission starts without them. */
export function flyMission(mission: string): Promise<void> {
  leaveOpened();
  return flyWith({ mission, ai: {}, params: {}, seconds: timeLimitFor(mission, usePlan.getState()) });
}

export function flyWith(changes: Partial<Plan>): Promise<void> {
  usePlan.setState(changes);
  return fly();
}

/** The spec of the run on show, with every input that it has been given. */
export function recordedSpec(): Promise<RunSpec> {
  return callWorker((api) => api.run.spec());
}

/** The tick whose decisions an input is the first to change: the playhead's, unless it is already past. */
export function inputTick(): number {
  return Math.ceil(playback.tick);
}

/** Changes the run in mid-flight. The recorded future is discarded and flown anew. */
export function sendInput(change: Change, tick = inputTick()): Promise<void> {
  noteInput({ ...change, tick });
  return callWorker((api) => api.run.input(tick, change)).catch((error) => report('run', error));
}

/** An input discards the edits that came after it. */
export function noteInput(input: RunInput): void {
  const { revisions } = useFlight.getState();
  const kept = revisions.filter(({ tick }) => tick <= input.tick);
  if (input.kind === 'edit') useFlight.setState({ revisions: [...kept, input] });
  else if (kept.length < revisions.length) useFlight.setState({ revisions: kept });
}

/** Terrain and models depend on the packs, on whose mission it is, and on the definitions. */
function sceneryKey(packs: number, { mission }: RunSpec, edits: Edits): string {
  const definitions = Object.values(edits)
    .flatMap((texts) => Object.entries(texts))
    .filter(([path]) => /\.toml$/i.test(path));
  return JSON.stringify([packs, packOfMission(mission), definitions]);
}

function connect(recording: Recording, port: MessagePort, onDivergence: Showing['onDivergence']): void {
  disconnect();
  let refilling: number | null = null;

  port.onmessage = ({ data: news }: MessageEvent<RunNews>) => {
    if ('failure' in news) return report('run', news.failure, 'The run stopped early. ');
    if ('diverged' in news) return onDivergence?.(news.diverged);
    recording.apply(news.update);
    playback.refresh();
  };

  // One request at a time, so that a long scrub does not queue chunks that are no longer wanted.
  const unsubscribe = playback.subscribe(() => {
    const missing = recording.focus(playback.tick);
    if (missing === null || refilling !== null) return;
    refilling = missing;
    callWorker((api) => api.run.refill(missing)).then(
      () => {
        refilling = null;
        playback.refresh();
      },
      (error) => report('run', error),
    );
  });

  disconnect = () => {
    port.close();
    unsubscribe();
  };
}

onWorkerRestart(() => {
  leaveOpened();
  useFlight.setState({ flown: null, revisions: [] });
  playback.pause();
});
