import { type RefObject, useEffect, useState, useSyncExternalStore } from 'react';

/** An element's size in pixels, for what draws on a canvas. */
export function useSize(element: RefObject<Element | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

const narrow = matchMedia('(max-width: 760px), (max-height: 460px)');

function followWidth(listener: () => void): () => void {
  narrow.addEventListener('change', listener);
  return () => narrow.removeEventListener('change', listener);
}

/** Whether the window is too small for the editor and the panels. */
export function useOnPhone(): boolean {
  return useSyncExternalStore(followWidth, () => narrow.matches);
}
