import { Check, SaveOff, Ellipsis, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import * as commands from '../commands/workspace';
import { Button } from '../kit/Button';
import kit from '../kit/kit.module.css';
import { Menu } from '../kit/Menu';
import { useSaving } from './saving';
import { useWorkspace } from './workspace';

const { newFile, newPack, forkPack, rename, remove, revert, undo, showHistory, exportPack, downloadDraft } =
  commands;

/** What can be done to the row of the file tree that is in focus. */
export const ROW_COMMANDS = [newFile, rename, remove, revert, showHistory, forkPack, exportPack];

const STATES = { saved: 'Saved in this browser', saving: 'Saving', failed: 'Not saved' };

function SaveMark(): ReactNode {
  const state = useSaving((saving) => saving.state);
  const visiting = useWorkspace(({ draftAside }) => draftAside !== null);
  if (!state || visiting) return null;
  const failed = state === 'failed';
  return (
    <span
      role="img"
      aria-label={STATES[state]}
      title={STATES[state]}
      className={failed ? kit.bad : kit.faint}
    >
      {failed ? <SaveOff aria-hidden /> : <Check aria-hidden />}
    </span>
  );
}

/** The head of the file tree. */
export function FileActions(): ReactNode {
  return (
    <>
      <SaveMark />
      <Menu trigger={<Button icon={Plus} label="New" />} commands={[newFile, newPack, forkPack]} />
      <Menu
        trigger={<Button icon={Ellipsis} label="File actions" />}
        commands={[rename, remove, revert, undo, showHistory, exportPack, downloadDraft]}
      />
    </>
  );
}
