import { useEffect, useRef } from 'react';
import { usePanelRef } from 'react-resizable-panels';
import { PANELS } from '../panels/Drawer';
import { useRecorded } from '../playback/hooks';
import { useLayout } from '../stores/layout';
import { useSelection } from '../stores/selection';
import { lanesOf } from '../timeline/marks';

/** The height of the page's foot, timeline included, until its divider is moved. */
export const USUAL_FOOT_PX = 212;
/** How much taller the timeline is with a lane of curves. As in Page.module.css. */
const CURVES_PX = 58;
/** The most of the window's height that a panel is lent. */
const LARGEST_SHARE = 0.5;

/**
 * Lends the chosen panel and the timeline the height that they ask for, and takes it back afterwards, unless the
 * divider was moved meanwhile. The result is the `panelRef` of the pane that holds the drawer.
 */
export function useDrawerRoom(): ReturnType<typeof usePanelRef> {
  const pane = usePanelRef();
  const loan = useRef<{ ownPx: number; lentPx: number }>(null);
  const panelPx = useLayout(({ panel }) => PANELS.find(({ id }) => id === panel)?.heightPx);
  const selected = useSelection(({ id }) => id);
  const tall = useRecorded((recording) => lanesOf(recording).some(({ curves }) => curves), [selected]);
  const wantedPx = tall ? (panelPx ?? USUAL_FOOT_PX) + CURVES_PX : (panelPx ?? 0);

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
