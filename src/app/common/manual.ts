// Where the manual's dialog is open. The editor sends it to an entry of the reference.
import { createStore } from '../state/store';
import { app } from './app';

const [store, set] = createStore({ file: 'page.md', anchor: '' });

/** A heading's anchor, as GitHub makes it, so that the same links work there and here. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

export const manual = {
  ...store,
  open(file: string, anchor = ''): void {
    set({ file, anchor });
    app.layout.showDialog('docs');
  },
};
