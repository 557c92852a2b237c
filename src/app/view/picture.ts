import { type DataTexture, Matrix4, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';
import { clamp, degrees, fromGeodetic, scale } from '../../math';
import type { AssetSource } from './core/assets';
import type { Lens } from './core/lens';
import type { Moment } from './core/moment';
import { EntityModels } from './models/entity-models';
import { Painter } from './painter';
import { Air } from './scenery/air';
import { createGrain, Ground } from './scenery/ground';
import { Heavens } from './scenery/heavens';
import { sightRangeM } from './scenery/quadtree';
import { Runways } from './scenery/runways';
import { Sky } from './scenery/sky';
import type { Sketch } from './sketch/sketch';

/** How near the eye comes, in patch sizes, before a patch of ground is split. */
const DETAIL = { hardware: 2.3, software: 1.6 };

/** Which kind of WebGL this browser has, if any. */
export function probeGraphics(): 'hardware' | 'software' | null {
  const context = document.createElement('canvas').getContext('webgl2');
  if (!context) return null;
  const names = context.getExtension('WEBGL_debug_renderer_info');
  const renderer = String(context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  context.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(renderer) ? 'software' : 'hardware';
}

/** All that lives on the GPU. It outlasts reruns, so that they allocate nothing. */
export class Picture {
  readonly ground: Ground;
  readonly models: EntityModels;
  readonly painter: Painter;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera();
  private readonly air = new Air();
  private readonly grain: DataTexture;
  private readonly sky: Sky;
  private readonly heavens: Heavens;
  private readonly runways = new Runways(this.air);

  constructor(
    private readonly canvas: HTMLCanvasElement,
    labels: HTMLCanvasElement,
    private readonly graphics: 'hardware' | 'software',
    assets: AssetSource,
    onArrival: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: graphics === 'hardware' });
    this.grain = createGrain(graphics === 'hardware' ? 8 : 1);
    this.sky = new Sky(this.air, this.grain);
    this.heavens = new Heavens(this.air, this.sky, this.grain);
    this.ground = new Ground(this.air, this.grain, assets, onArrival);
    this.models = new EntityModels(this.air, assets, onArrival);
    this.painter = new Painter(this.scene, labels, this.grain, this.models);
    this.scene.add(this.ground.group, this.sky.mesh, this.heavens.mesh, this.runways.mesh, this.models.group);
  }

  get loading(): boolean {
    return this.ground.loading || this.models.loading > 0;
  }

  /** `pixelRatio` is drawn pixels to a CSS pixel. */
  draw(moment: Moment, pixelRatio: number, fill: (sketch: Sketch) => void): void {
    const { lens, light, recording } = moment;
    const [width, height] = [lens.widthPx, lens.heightPx].map((size) =>
      Math.max(1, Math.round(size * pixelRatio)),
    );
    if (this.canvas.width !== width || this.canvas.height !== height)
      this.renderer.setSize(width, height, false);

    this.aim(lens);
    this.air.update(light, lens.eye);
    this.sky.update(lens, light.cloud, fromGeodetic(recording.scene.origin), moment.compass);
    const space = !!recording.scene.space;
    this.heavens.mesh.visible = space;
    this.sky.mesh.visible = this.ground.group.visible = !space;
    if (!space) this.ground.update(lens, DETAIL[this.graphics]);
    this.runways.update(recording.scene.runways, lens);
    this.painter.begin(lens, this.camera.near);
    fill(this.painter);
    this.painter.end();
    this.renderer.render(this.scene, this.camera);
  }

  /** For when the packs' terrain or models may have changed. */
  forgetScenery(): void {
    this.ground.clear();
    this.models.clear();
  }

  dispose(): void {
    this.forgetScenery();
    for (const part of [this.painter, this.runways, this.sky, this.heavens, this.grain, this.renderer])
      part.dispose();
  }

  /** The camera stays at the origin; the world moves round it. */
  private aim(lens: Lens): void {
    const { camera } = this;
    const [right, up, back] = [lens.right, lens.up, scale(lens.forward, -1)].map((axis) =>
      new Vector3().copy(axis),
    );
    camera.quaternion.setFromRotationMatrix(new Matrix4().makeBasis(right, up, back));
    camera.fov = degrees(2 * Math.atan(lens.heightPx / 2 / lens.focalPx));
    camera.aspect = lens.widthPx / lens.heightPx;
    // As far out as the subject allows, since the near plane sets the precision of depth.
    camera.near = clamp(0.05 * lens.focusM, 1, 20_000);
    camera.far = 1.5 * sightRangeM(lens.eye) + lens.focusM;
    camera.updateProjectionMatrix();
  }
}
