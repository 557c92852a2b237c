// The 3D view. On each frame the `ViewRenderer` composes a `Moment` (in `core`) from the playhead and a camera. The
// `Picture` draws its scenery and models, and overlays and effects add to it through a `Sketch`, keeping no state.
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { EntityInfo } from '../../run';
import { app } from '../common/app';
import { useStore } from '../common/hooks';
import { Toolbar } from './Toolbar';
import styles from './Viewport.module.css';
import { CAMERA_BY_MODE } from './cameras';
import { listenForGestures } from './gestures';
import { heldShot } from './held-shot';
import { shownOverlays } from './overlays';
import { probeGraphics } from './picture';
import { ViewRenderer } from './renderer';

/** Tells the renderer where the cards are, whenever one comes, goes or changes size. */
function watchCards(cards: HTMLElement, renderer: ViewRenderer): () => void {
  const sizes = new ResizeObserver(() => {
    const boxes = [...cards.children] as HTMLElement[];
    renderer.reserve(
      boxes.map((card) => ({
        x: card.offsetLeft,
        y: card.offsetTop,
        width: card.offsetWidth,
        height: card.offsetHeight,
      })),
    );
  });
  const observeAll = () => {
    sizes.disconnect();
    for (const element of [cards, ...cards.children]) sizes.observe(element);
  };
  const members = new MutationObserver(observeAll);
  members.observe(cards, { childList: true });
  observeAll();
  return () => {
    sizes.disconnect();
    members.disconnect();
  };
}

/** The 3D view, with its cards and controls. Without WebGL the cards still work. */
export function Viewport(): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const cards = useRef<HTMLDivElement>(null);
  const [graphics] = useState(probeGraphics);
  const [subject, setSubject] = useState<EntityInfo>();
  const selectedId = useStore(app.selection, ({ id }) => id);
  const camera = useStore(app.viewing, (viewing) => viewing.camera);
  const held = useStore(heldShot, ({ shot }) => shot !== null);
  const switches = useStore(app.viewing, ({ overlays }) => overlays);

  useEffect(() => {
    const element = surface.current;
    if (!graphics || !element) return;
    let shown: EntityInfo | undefined;
    const renderer = new ViewRenderer(element, graphics, ({ focus }, busy) => {
      if (element.ariaBusy !== String(busy)) element.ariaBusy = String(busy);
      if (shown !== focus?.info) setSubject((shown = focus?.info));
    });
    const listening = new AbortController();
    listenForGestures(element, listening.signal);
    const stopWatching = watchCards(cards.current!, renderer);
    return () => {
      stopWatching();
      listening.abort();
      renderer.dispose();
    };
  }, [graphics]);

  return (
    <div className={styles.viewport} inert={held}>
      {graphics ? (
        <div
          ref={surface}
          className={styles.surface}
          data-theme="dark"
          role="application"
          tabIndex={0}
          aria-busy
          aria-label={`${CAMERA_BY_MODE[camera].name} camera${subject ? ` on ${subject.name}` : ''}`}
          aria-description="Arrow keys turn the camera, Page Up and Page Down zoom, and 0 resets it."
        />
      ) : (
        <p className={styles.unavailable}>
          <strong>The 3D view needs WebGL 2,</strong> which this browser has switched off or lacks. Everything
          else works.
        </p>
      )}
      <div ref={cards} className={styles.cards} hidden={held}>
        {shownOverlays(switches).map(
          ({ id, Card }) => Card && <Card key={id} focusId={subject?.id ?? selectedId} />,
        )}
        <Toolbar hasPicture={Boolean(graphics)} />
      </div>
    </div>
  );
}
