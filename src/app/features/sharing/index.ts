import type { RecordingFormat } from '../../../run';
import { useFlight } from '../../flight/flight';
import { playback } from '../../state/playback';
import { dismiss, notify, report } from '../../stores/notices';
import { download } from '../../ui/download';
import { Errand } from '../../worker/errand';
import { useHand } from '../manual-flight';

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
