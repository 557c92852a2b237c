// The page's side of `sortie open`: loads the packs that its server follows, and flies again when they change.
import { fly, flyMission } from '../flight/flight';
import { addPacks, removePack, surveyPacks } from '../flight/library';
import { packOfMission, plannedMission } from '../flight/plan';
import { playback, useTransport } from '../state/playback';
import { counted } from '../state/wording';
import { editFile, useFiles } from '../stores/files';
import { showPanel } from '../stores/layout';
import { dismiss, notify, report } from '../stores/notices';
import { findPack } from '../stores/packs';
import type { PackSummary } from '../worker/protocol';

/** What the server says of a pack whenever any changes. */
interface Stamps {
  readonly files: string;
  readonly scenery: string;
}

/** By each pack's place on the command line: its id, and the stamp that it was loaded with. */
const loaded: { id: string; stamp: string }[] = [];

/** An edit made in the page hides the file on disk. That must not be silent when the file is saved. */
function reconcile(pack: PackSummary, earlier?: PackSummary): void {
  const saved = Object.keys(useFiles.getState().edits[pack.id] ?? {}).filter(
    (path) => path in pack.texts && pack.texts[path] !== earlier?.texts[path],
  );
  const takeFromDisk = (path: string) => editFile({ pack: pack.id, path }, findPack(pack.id)!.texts[path]);
  const hidden = saved.filter((path) => useFiles.getState().edits[pack.id][path] !== pack.texts[path]);
  saved.filter((path) => !hidden.includes(path)).forEach(takeFromDisk);
  if (hidden.length === 0) return;
  const topic = `hidden ${pack.id}`;
  notify({
    topic,
    tone: 'warn',
    text: `Your edits in this page are flown in place of what is on disk: ${hidden.join(', ')}.`,
    action: {
      name: 'Use the disk’s',
      run() {
        hidden.forEach(takeFromDisk);
        dismiss(topic);
        void fly();
      },
    },
  });
}

function reportErrors(packs: readonly PackSummary[]): void {
  const errors = packs.flatMap(({ problems }) => problems).filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return dismiss('follow');
  const [{ file, line, message }] = errors;
  notify({
    topic: 'follow',
    tone: 'warn',
    text: `${counted(errors.length, 'error')} on disk. ${file}:${line}: ${message}`,
    action: { name: 'Problems', run: () => showPanel('problems') },
  });
}

/** A paused playhead stays where it is, so that one moment can be watched as the script changes. */
function flyAgain(): Promise<void> {
  const { playing, recording } = useTransport.getState();
  const studying = !playing && recording !== null && playback.tick < recording.lastTick;
  return fly(studying ? { tick: playback.tick, paused: true } : {});
}

async function catchUp(stamps: readonly Stamps[]): Promise<void> {
  // The packs' own mission opens the visit, unless a link does.
  const first = loaded.length === 0 && !location.hash;
  let changed = false;
  for (const [index, { files: stamp, scenery }] of stamps.entries()) {
    if (loaded[index]?.stamp === stamp) continue;
    const earlier = loaded[index] && findPack(loaded[index].id);
    const [id] = await addPacks([
      { kind: 'served', url: new URL(`followed/${index}/`, location.href).href, scenery },
    ]);
    if (earlier && earlier.id !== id) await removePack(earlier.id);
    loaded[index] = { id, stamp };
    reconcile(findPack(id)!, earlier);
    changed = true;
  }
  if (!changed) return;
  await surveyPacks();
  const packs = loaded.flatMap(({ id }) => findPack(id) ?? []);
  reportErrors(packs);

  const planned = plannedMission();
  const keep = planned && (!first || packs.some(({ id }) => id === packOfMission(planned.name)));
  const opening = packs
    .toReversed()
    .flatMap(({ missions }) => missions)
    .find(({ objects }) => objects.length > 0);
  await (keep || !opening ? flyAgain() : flyMission(opening.name));
}

export function followPacks(): void {
  const changes = new EventSource('followed/changes');
  let latest: readonly Stamps[] = [];
  let queue = Promise.resolve();
  changes.onmessage = ({ data }) => {
    dismiss('following');
    latest = JSON.parse(data);
    // Saves that arrive during a reload are all served by the next one.
    queue = queue
      .then(() => catchUp(latest))
      .catch((error) => report('follow', error, 'The pack cannot be loaded. '));
  };
  changes.onerror = () =>
    notify({
      topic: 'following',
      tone: 'warn',
      text: 'sortie open has stopped. Saved files are followed again when it is back.',
    });
}
