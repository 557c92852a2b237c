// Shows what a link holds, with the draft put aside, and brings the draft back.
import type { Link } from '../../run';
import { decodeLink, isLink } from '../../run/link/codec';
import { runSpec } from '../../run/spec';
import { useFlight } from '../flight/flight';
import { surveyPacks } from '../flight/library';
import { usePlan } from '../flight/plan';
import { leaveOpened } from '../replays/opened';
import { playback } from '../state/playback';
import { type Amendment, difference, fileOfKey, isEmpty, keptPack, type Workspace } from '../state/workspace';
import { openFile, useFiles } from '../stores/files';
import { showDialog } from '../stores/layout';
import { dismiss, notify, report } from '../stores/notices';
import { findPack } from '../stores/packs';
import { select } from '../stores/selection';
import { CAMERAS, useViewing } from '../stores/viewing';
import { callWorker } from '../worker/client';
import { forgetChanges } from '../workspace/changes';
import { leaveDesk } from '../workspace/desk';
import { flyUnlessHung } from '../workspace/hang';
import { keepVersions } from '../workspace/saving';
import { draft, shownWorkspace, showWorkspace } from '../workspace/workspace';
import { arrivalOf } from './arrival';
import { requestPack, withdrawRequest } from './request';
import { useVisit } from './visit';

/** Whether the address still asks for the link that is being opened. */
type StillWanted = () => boolean;

/** What the user has changed in the link on show. */
export function changesToLink(): Amendment {
  const { arrived } = useVisit.getState();
  return arrived ? difference(arrived, shownWorkspace()) : {};
}

addEventListener('beforeunload', (event) => isEmpty(changesToLink()) || event.preventDefault());

/** With a link's workspace, or with null for the draft. The last flight goes, since its packs do. */
async function changeOver(arrived: Workspace | null): Promise<void> {
  const changed = (changesToLink().files ?? []).flatMap(([key, text]) =>
    text ? { ...fileOfKey(key), text } : [],
  );
  keepVersions(changed, 'Changed in a link');
  leaveOpened();
  leaveDesk();
  forgetChanges();
  showDialog(null);
  for (const topic of ['link', 'link-warning', 'hang', 'run']) dismiss(topic);
  if (changed.length)
    notify({ topic: 'link', tone: 'good', text: 'Your changes to the link are in the history.' });
  playback.load(null);
  useFlight.setState({ flown: null, revisions: [] });
  useFiles.setState({ open: [], active: null });
  useVisit.setState({ arrived });
  await showWorkspace(arrived ?? draft(), arrived && draft());
}

async function showRun(link: Link, stillWanted: StillWanted): Promise<void> {
  const { workspace, warnings } = await arrivalOf(link);
  if (!stillWanted()) return;
  await changeOver(workspace);
  if (!stillWanted()) return;
  const { tick, playing, selected, camera, pose, overlays } = link.moment;
  const { edits } = useFiles.getState();
  usePlan.setState({ ...link.spec });
  useViewing.setState({ camera: CAMERAS.find((each) => each === camera) ?? 'director', pose, overlays });
  for (const key of [...workspace.files.keys()].slice(0, MOST_TABS)) openFile(fileOfKey(key));
  await flyUnlessHung({ tick, paused: !playing, inputs: link.spec.inputs });
  if (!stillWanted()) return;
  select(selected);
  const changes = await callWorker((api) => api.workspace.bundledChanges(link, edits)).catch(() => null);
  const text = [...warnings, changes ?? ''].join(' ').trim();
  if (text && stillWanted()) notify({ topic: 'link-warning', tone: 'warn', text });
  await surveyPacks();
}

const MOST_TABS = 5;

/** `#pack=URL&mission=NAME`, which can be written by hand. */
async function showPack(fields: URLSearchParams, stillWanted: StillWanted): Promise<void> {
  const address = fields.get('pack')!.trim();
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error('The address of its pack must begin with https://.');
  const { id, source } = (await requestPack({ id: null, name: null, url: url.href, dispensable: false }))!;
  if (!stillWanted()) return;
  await changeOver({ packs: new Map([[id, keptPack(id, source)]]), files: new Map() });
  await surveyPacks();
  if (!stillWanted()) return;
  const mission = fields.get('mission') ?? findPack(id)?.missions.find(({ objects }) => objects.length)?.id;
  if (mission) usePlan.setState(runSpec(`${id}:${mission.toLowerCase()}`));
  await flyUnlessHung();
}

/** Follows the fragment of the address. One that is no link means the draft. */
export async function follow(fragment: string, stillWanted: StillWanted): Promise<void> {
  withdrawRequest();
  const fields = new URLSearchParams(fragment.slice(1));
  let link: Link | null;
  try {
    link = !fields.has('pack') && isLink(fragment) ? decodeLink(fragment) : null;
  } catch (error) {
    return report('link', `${(error as Error).message} Nothing has changed.`);
  }
  try {
    if (link) await showRun(link, stillWanted);
    else if (fields.has('pack')) await showPack(fields, stillWanted);
    else if (useVisit.getState().arrived) await changeOver(null);
  } catch (error) {
    report('link', error, 'The link cannot be opened. ');
  }
}
