import { useEffect, useRef } from 'react';
import { usePanelRef } from 'react-resizable-panels';
import { PANELS } from '../panels/Drawer';
import { useLayout } from '../stores/layout';

/** The most of the window's height that a panel is lent. */
const LARGEST_SHARE = 0.5;

/**
 * Lends the chosen panel the height that it asks for, and takes it back when another is chosen, unless the
 * divider was moved meanwhile. The result is the `panelRef` of the pane that holds the drawer.
 */
export function useDrawerRoom(): ReturnType<typeof usePanelRef> {
  const pane = usePanelRef();
  const loan = useRef<{ ownPx: number; lentPx: number }>(null);
  const wantedPx = useLayout(({ panel }) => PANELS.find(({ id }) => id === panel)?.heightPx ?? 0);

  useEffect(() => {
    if (!pane.current || (!wantedPx && !loan.current)) return;
    const nowPx = pane.current.getSize().inPixels;
    const ownPx = loan.current && Math.abs(loan.current.lentPx - nowPx) < 2 ? loan.current.ownPx : nowPx;
    const lentPx = Math.max(ownPx, Math.min(wantedPx, LARGEST_SHARE * innerHeight));
    loan.current = { ownPx, lentPx };
    pane.current.resize(lentPx);
  }, [pane, wantedPx]);

  return pane;
}
