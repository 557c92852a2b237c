// The link to what is on show.
import type { Link } from '../../run';
import { encodeLink } from '../../run/link/codec';
import { recordedSpec, useFlight } from '../flight/flight';
import { usePlan } from '../flight/plan';
import { playback } from '../playback/playback';
import { useOpened } from '../replays/opened';
import { useFiles } from '../stores/files';
import { useSelection } from '../stores/selection';
import { useViewing } from '../stores/viewing';
import { callWorker } from '../worker/client';
import { siteUrl } from './visit';

/** The run as it was flown, at the playhead. If nothing could be flown, the plan and the files as they stand. */
export async function linkOnShow(): Promise<Link> {
  if (useOpened.getState().file)
    throw new Error('A recording is open. Send its file, or fly a mission and share that.');
  const { flown } = useFlight.getState();
  const spec = flown ? await recordedSpec() : { ...usePlan.getState(), inputs: [] };
  const { camera, pose, overlays } = useViewing.getState();
  const tick = flown ? Math.floor(playback.tick) : 0;
  const moment = { tick, playing: false, selected: useSelection.getState().id, camera, pose, overlays };
  return callWorker((api) => api.workspace.link(spec, (flown ?? useFiles.getState()).edits, moment));
}

export interface Choices {
  readonly fromStart: boolean;
  /** Where the named packs can be fetched, by id. */
  readonly urls: Readonly<Record<string, string>>;
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);
}

/** Throws if the link would be past its limits. */
export function fragmentOf(link: Link, { fromStart, urls }: Choices): string {
  const packs = link.packs.map((pack) => {
    const url = urls[pack.id]?.trim() ?? '';
    return pack.base?.kind === 'named' && isWebAddress(url) ? { ...pack, base: { ...pack.base, url } } : pack;
  });
  return encodeLink({
    ...link,
    packs,
    moment: fromStart ? { ...link.moment, tick: 0, playing: true } : link.moment,
  });
}

/** A fragment holds only letters, digits and `=._-`, and an address has its quotes encoded. */
export function iframeOf(fragment: string): string {
  const address = `${siteUrl().replaceAll('&', '&amp;')}?embed#${fragment}`;
  return `<iframe src="${address}" title="A flight in Sortie" width="720" height="480" loading="lazy"></iframe>`;
}
