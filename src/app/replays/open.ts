import { transfer } from 'comlink';
import type { EntityInfo } from '../../run';
import { show, useFlight } from '../flight/flight';
import { packsLoaded } from '../flight/library';
import { playback } from '../state/playback';
import { isAircraft } from '../state/recording';
import { notify, report } from '../stores/notices';
import { useScenery } from '../stores/packs';
import { select } from '../stores/selection';
import { callWorker } from '../worker/client';
import { enterOpened } from './opened';

let openings = 0;

/** A track's first tick may hold nothing but landmarks. An aircraft with a name of its own usually has a person in it. */
function leadOf(entities: readonly EntityInfo[]): number | null {
  const aircraft = entities.filter(isAircraft);
  return (aircraft.find(({ name, typeName }) => name !== typeName) ?? aircraft[0])?.id ?? null;
}

function tellOfTrack(name: string, obstacle: string): void {
  const text = `${name} cannot be flown again. ${obstacle} This is its track, as it was recorded.`;
  notify({ topic: 'replay', tone: 'warn', text });
}

/** Goes on from the playhead with the stored track, once a rerun has left it. */
async function fallBack(name: string, obstacle: string): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  const [{ Recording }, opening] = await Promise.all([
    import('../../run/recording'),
    callWorker((api) => api.replays.play(transfer(port2, [port2]))),
  ]);
  enterOpened(name, null);
  useFlight.setState({ flown: null, revisions: [] });
  show(new Recording(opening.header), opening.first, port1, { tick: Math.floor(playback.tick) });
  tellOfTrack(name, obstacle);
}

/** Says so when a rerun has reached its end with nothing changed. */
function awaitAgreement(name: string): void {
  const { recording } = playback;
  const stop = playback.subscribe(() => {
    const unchanged = playback.recording === recording && recording?.generation === 0;
    if (unchanged && !recording.status.done) return;
    stop();
    if (unchanged)
      notify({
        topic: 'replay',
        tone: 'good',
        text: `${name} was flown again, and agrees with its recording.`,
      });
  });
}

/** Shows a .sortie or .acmi file. One that cannot be used is refused with the reason, and changes nothing. */
export async function openRecording(file: File): Promise<void> {
  const { name } = file;
  const [{ Recording }] = await Promise.all([import('../../run/recording'), packsLoaded()]);
  const { port1, port2 } = new MessageChannel();
  const { header, first, replay, obstacle } = await callWorker((api) =>
    api.replays.open(file, transfer(port2, [port2])),
  );

  enterOpened(name, replay);
  useFlight.setState({
    flown: replay && { spec: replay.spec, edits: replay.texts },
    revisions: replay?.spec.inputs.filter((input) => input.kind === 'edit') ?? [],
  });
  select(replay ? null : leadOf(first.entities));
  useScenery.setState({ key: `file ${++openings}` });
  show(new Recording(header), first, port1, {
    onDivergence: (reason) => void fallBack(name, reason).catch((error) => report('replay', error)),
  });
  if (obstacle) tellOfTrack(name, obstacle);
  if (replay) awaitAgreement(name);
}
