import { shallow } from 'zustand/shallow';
import { TICKS_PER_SECOND } from '../../math';
import { app } from '../common/app';
import { sideToken } from '../common/colours';
import { compose, drawFixtures, drawMoment } from './composition';
import type { AssetSource } from './core/assets';
import type { Moment } from './core/moment';
import { heldShot } from './held-shot';
import { onScreen } from './on-screen';
import { Picture } from './picture';
import { Resolution } from './resolution';
import type { Box } from './sketch/declutter';

/** A picture that has not changed for this long is drawn once more, at full resolution. */
const SETTLE_MS = 250;

/** How far past the playhead the director reads. What is recorded beyond that changes nothing on screen. */
const FORESIGHT_TICKS = 5 * TICKS_PER_SECOND;

/** A call fails when the worker restarts. The scenery's key then changes, and all is asked for again. */
const nothing = () => null;

const WORKER_ASSETS: AssetSource = {
  patches: (keys) => app.worker.call((api) => api.view.patches(keys)).catch(nothing),
  model: (mesh) => app.worker.call((api) => api.view.model(mesh)).catch(nothing),
  resource: (mesh, uri) => app.worker.call((api) => api.view.resource(mesh, uri)).catch(nothing),
};

/** Keeps the picture in step with the playhead and the stores, and draws only when one of them has changed. */
export class ViewRenderer {
  private readonly picture: Picture;
  private readonly resolution: Resolution;
  private readonly stops: (() => void)[];
  private readonly colours = new Map<number, number>();
  private size = { widthPx: 0, heightPx: 0 };
  private drawn: readonly unknown[] = [];
  private settling: ReturnType<typeof setTimeout> | undefined;

  /** `surface` must carry the dark theme, whose side colours are the ones that show against ground and sky. */
  constructor(
    private readonly surface: HTMLElement,
    graphics: 'hardware' | 'software',
    private readonly onDrawn: (moment: Moment, busy: boolean) => void,
  ) {
    const [scene, labels] = [document.createElement('canvas'), document.createElement('canvas')];
    const invalidate = () => this.invalidate();
    this.picture = new Picture(scene, labels, graphics, WORKER_ASSETS, invalidate);
    this.resolution = new Resolution(graphics === 'software' ? 0.55 : 1);
    surface.append(scene, labels);
    scene.addEventListener('webglcontextrestored', invalidate);
    document.fonts.addEventListener('loadingdone', invalidate);

    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.size = { widthPx: contentRect.width, heightPx: contentRect.height };
      invalidate();
    });
    observer.observe(surface);
    this.stops = [
      app.playback.subscribe(() => this.update()),
      app.viewing.subscribe(invalidate),
      heldShot.subscribe(invalidate),
      app.selection.subscribe(invalidate),
      app.playback.transport.subscribe(({ ghost }, before) => ghost !== before.ghost && invalidate()),
      app.run.subscribe(({ scenery }, before) => {
        if (scenery === null || scenery === before.scenery) return;
        this.picture.forgetScenery();
        invalidate();
      }),
      () => observer.disconnect(),
      () => document.fonts.removeEventListener('loadingdone', invalidate),
    ];
  }

  /** Keeps labels out from under the view's cards. */
  reserve(boxes: readonly Box[]): void {
    this.picture.painter.lettering.reserved = boxes;
    this.invalidate();
  }

  /** Draws on the next animation frame, for a reason that the renderer cannot see. */
  invalidate(): void {
    this.drawn = [];
    app.playback.refresh();
  }

  dispose(): void {
    clearTimeout(this.settling);
    for (const stop of this.stops) stop();
    this.picture.dispose();
    this.surface.replaceChildren();
    onScreen.moment = null;
  }

  private update(): void {
    const { recording, frame } = app.playback;
    if (!recording || !frame) return;
    const state = [
      recording,
      recording.generation,
      frame.tick,
      Math.min(recording.lastTick, frame.tick + FORESIGHT_TICKS),
    ];
    if (shallow(state, this.drawn)) return;
    this.drawn = state;

    // The wait for the next animation frame tells what this one cost the GPU, even if nothing is drawn then.
    const startMs = performance.now();
    requestAnimationFrame(() => this.resolution.note(performance.now() - startMs));
    const { share } = this.resolution;
    this.draw(share, share < 1);
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.settle(share), SETTLE_MS);
  }

  private settle(share: number): void {
    // On a slow machine the gap between two frames of a moving picture can be this long.
    if (app.playback.transport.get().playing || this.picture.loading) {
      this.settling = setTimeout(() => this.settle(share), SETTLE_MS);
      return;
    }

    if (share < 1) this.draw(1, false);
  }

  private draw(share: number, rough: boolean): void {
    const { recording, frame } = app.playback;
    if (!recording || !frame || this.size.widthPx < 1 || this.size.heightPx < 1) return;
    const { picture } = this;
    const viewing = app.viewing.get();
    const held = heldShot.get().shot;
    const moment = compose({
      ...this.size,
      recording,
      frame,
      viewing,
      held,
      selectedId: app.selection.get().id,
      ghost: app.playback.transport.get().ghost,
      groundM: (point) => picture.ground.heightM(point),
      extentOf: (info) => picture.models.extentOf(info),
      colourOf: (faction) => this.colourOf(faction),
    });
    picture.draw(moment, share * Math.min(devicePixelRatio, 2), (sketch) =>
      (held ? drawFixtures : drawMoment)(moment, viewing, sketch),
    );
    onScreen.moment = moment;
    this.onDrawn(moment, rough || picture.loading);
  }

  private colourOf(faction: number): number {
    let colour = this.colours.get(faction);
    if (colour === undefined) {
      colour = parseInt(
        getComputedStyle(this.surface).getPropertyValue(sideToken(faction)).trim().slice(1),
        16,
      );
      this.colours.set(faction, colour);
    }
    return colour;
  }
}
