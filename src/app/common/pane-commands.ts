// What the editor and the view can do, for the palette. They are loaded late, so each offers its commands when it is there.
import type { Command } from '../ui/command';

const offers = new Map<'Editor' | 'View', () => readonly Command[]>();

export const paneCommands = {
  of: (pane: 'Editor' | 'View'): readonly Command[] => offers.get(pane)?.() ?? [],
  /** `list` is called whenever the palette opens. The result withdraws it. */
  offer(pane: 'Editor' | 'View', list: () => readonly Command[]): () => void {
    offers.set(pane, list);
    return () => void offers.delete(pane);
  },
};
