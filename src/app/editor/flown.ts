import { useTransport } from '../playback/playback';
import { type PackFile, useFiles } from '../stores/files';

let flownEdits = useFiles.getState().edits;

useTransport.subscribe(({ recording }, before) => {
  if (recording !== before.recording) flownEdits = useFiles.getState().edits;
});

/** Whether the recording's line numbers still fit a file. Once it is edited, they do not until the next run. */
export function isAsFlown({ pack, path }: PackFile): boolean {
  return useFiles.getState().edits[pack]?.[path] === flownEdits[pack]?.[path];
}
