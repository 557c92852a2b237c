import type { GraphicsCounts } from '../../e2e/support/graphics';
import { endingAfter, type Sortie } from '../../e2e/support/sortie';
import { stage } from '../../test/scenario';
import type { Figure } from '../measure';

/** Some figures taken on the open page. */
export type Trial = (sortie: Sortie, counts: () => Promise<GraphicsCounts>) => Promise<Figure[]>;

/** Flies two sides of `ace`, in ranks and head on, to the end. It leaves the page paused. */
export async function flyBattle(sortie: Sortie, aircraft: number, seconds: number): Promise<void> {
  const objects = Array.from({ length: aircraft }, (_, place) => {
    const [red, rank] = [place % 2, place >> 1];
    const east = (red ? 1 : -1) * (1500 + 500 * Math.floor(rank / 10));
    const pos = [east, 4000 + 200 * (rank % 3), 12_000 + 500 * (rank % 10)];
    return {
      type: 'starter:shrike',
      ai: 'lua ace',
      side: red ? 'red' : 'blue',
      heading: red ? 270 : 90,
      pos,
    };
  });
  const scene = endingAfter(seconds, { objects, top: { anchor: { lat: 46.5, lon: 152 } } });
  await sortie.dropPack(stage(scene).library.pack('test')!.files);
  await sortie.inspector.getByText(`of ${aircraft} alive`).waitFor();
  await sortie.timeline.playhead.press('ArrowLeft');
  await sortie.hash();
}

/** Waits until the view has its terrain and models, and has drawn them. */
export async function settle({ page }: Sortie): Promise<void> {
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  await page.locator('[role=application][aria-busy=false]').waitFor();
}
