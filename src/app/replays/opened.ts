// The .sortie or .acmi file that is on show, and what it has displaced.
import { create } from 'zustand';
import { type Plan, usePlan } from '../flight/plan';
import { borrowFiles, textOf } from '../stores/files';
import { dismiss } from '../stores/notices';
import type { Edits } from '../worker/protocol';
import type { ReplayContents } from '../worker/replays';

export interface OpenFile {
  readonly name: string;
  /** Null for a mere track, which can be watched and plotted but not flown. */
  readonly replay: ReplayContents | null;
  readonly displacedPlan: Plan;
}

export const useOpened = create<{ readonly file: OpenFile | null }>(() => ({ file: null }));

/** A replay's spec becomes the plan, and its files stand in the editor as its last edits left them. */
export function enterOpened(name: string, replay: ReplayContents | null): void {
  leaveOpened();
  useOpened.setState({ file: { name, replay, displacedPlan: usePlan.getState() } });
  if (!replay) return;
  const { inputs, ...plan } = replay.spec;
  usePlan.setState(plan);
  const texts = { ...replay.texts };
  for (const input of inputs)
    if (input.kind === 'edit') texts[input.pack] = { ...texts[input.pack], [input.path]: input.text };
  borrowFiles(texts);
}

/** Gives back the user's own files and, unless another `plan` has taken its place, their own plan. */
export function leaveOpened(plan?: Plan): void {
  const { file } = useOpened.getState();
  if (!file) return;
  if (file.replay) usePlan.setState(plan ?? file.displacedPlan);
  useOpened.setState({ file: null });
  borrowFiles({});
  dismiss('replay');
}

/** All the files of the open replay, as they stand in the editor. Null unless the mission is that replay's. */
export function textsOfReplay(mission: string): Edits | null {
  const replay = useOpened.getState().file?.replay;
  if (replay?.spec.mission !== mission) return null;
  const packs = Object.entries(replay.texts).map(([pack, texts]) => [
    pack,
    Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, textOf({ pack, path }) ?? text])),
  ]);
  return Object.fromEntries(packs);
}
