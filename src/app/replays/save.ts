import type { RecordingFormat } from '../../run';
import { useFlight } from '../flight/flight';
import { download } from '../kit/download';
import { playback } from '../playback/playback';
import { useHand } from '../stick/hand';
import { dismiss, notify, report } from '../stores/notices';
import { Errand } from '../worker/errand';

const saving = new Errand();

/** Flies the run on show into a file, with its inputs. A run that is being flown by hand is saved as far as it has got. */
export async function saveRun(format: RecordingFormat): Promise<void> {
  const { flown } = useFlight.getState();
  if (!flown) return;
  const name = `${flown.spec.mission.split(':').at(-1)}.${format}`;
  const mostTicks = useHand.getState().entity === null ? Infinity : playback.recording!.status.ticks;
  const tell = (fraction: number) =>
    notify({
      topic: 'save',
      tone: 'busy',
      text: `Recording ${name}… ${Math.floor(100 * fraction)}%`,
      action: { name: 'Cancel', run: () => saving.abandon() },
    });
  tell(0);
  try {
    const bytes = await saving.run((api, port) => api.replays.save(format, mostTicks, port), tell);
    download(name, bytes as Uint8Array<ArrayBuffer>, 'application/octet-stream');
    dismiss('save');
  } catch (error) {
    report('save', error, `${name} cannot be saved. `);
  }
}
