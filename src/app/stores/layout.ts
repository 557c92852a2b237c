import { create } from 'zustand';

interface Layout {
  /** The id of the bottom panel that shows. */
  readonly panel: string;
  /** The id of the open dialog. */
  readonly dialog: string | null;
  /** The view and the timeline have the page to themselves. */
  readonly theatre: boolean;
}

export const useLayout = create<Layout>(() => ({ panel: 'console', dialog: null, theatre: false }));

export function showPanel(panel: string): void {
  useLayout.setState({ panel, theatre: false });
}

export function showDialog(dialog: string | null): void {
  useLayout.setState({ dialog });
}
