import { type Object3D, type Texture, Vector2 } from 'three';
import { distance, type WorldVector, ZERO } from '../../math';
import type { Lens } from './core/lens';
import type { EntityModels } from './models/entity-models';
import { Lettering } from './sketch/lettering';
import { Quads } from './sketch/quads';
import { FACE, LINE, PUFF } from './sketch/shaders';
import type { Figure, Label, Mark, Pen, Puff, Sketch } from './sketch/sketch';

/** The sketch that the page sees: however much is drawn, it takes three draw calls, the models's and a 2D canvas. */
export class Painter implements Sketch {
  readonly lettering: Lettering;
  private readonly uniforms = { screenPx: { value: new Vector2() }, nearM: { value: 1 } };
  private readonly faces: Quads;
  private readonly lines: Quads;
  private readonly puffs: Quads;
  private eye: WorldVector = ZERO;
  private focalPx = 1;

  constructor(
    stage: Object3D,
    labels: HTMLCanvasElement,
    grain: Texture,
    private readonly models: EntityModels,
  ) {
    const batch = ({ layout, ...shader }: typeof FACE | typeof LINE | typeof PUFF, renderOrder: number) =>
      new Quads(layout, { ...shader, uniforms: { ...this.uniforms, grain: { value: grain } } }, renderOrder);
    this.faces = batch(FACE, 1);
    this.puffs = batch(PUFF, 2);
    this.lines = batch(LINE, 3);
    stage.add(this.faces.mesh, this.puffs.mesh, this.lines.mesh);
    this.lettering = new Lettering(labels);
  }

  begin(lens: Lens, nearM: number): void {
    this.eye = lens.eye;
    this.focalPx = lens.focalPx;
    this.uniforms.screenPx.value.set(lens.widthPx, lens.heightPx);
    this.uniforms.nearM.value = nearM;
    this.lettering.begin(lens);
  }

  line(from: WorldVector, to: WorldVector, pen: Pen, endOpacity?: number): void {
    const { colour, opacity = 1, widthPx = 1.25, dashPx = 0, onTop } = pen;
    let at = this.lines.add();
    const { floats } = this.lines;
    for (let corner = 0; corner < 4; corner++) {
      const atStart = corner < 2;
      at = this.write(floats, at, atStart ? from : to);
      at = this.write(floats, at, atStart ? to : from);
      floats[at++] = colour;
      floats[at++] = atStart ? opacity : (endOpacity ?? opacity);
      floats[at++] = corner;
      floats[at++] = widthPx;
      floats[at++] = dashPx;
      floats[at++] = onTop ? 1 : 0;
    }
  }

  face(corners: readonly WorldVector[], colour: number, opacity: number, farOpacity = opacity): void {
    let at = this.faces.add();
    const { floats } = this.faces;
    for (let corner = 0; corner < 4; corner++) {
      at = this.write(floats, at, corners[corner]);
      floats[at++] = colour;
      floats[at++] = corner < 2 ? opacity : farOpacity;
    }
  }

  puff(centre: WorldVector, puff: Puff): void {
    const { leastPx = 0, colour, opacity, glow, billow } = puff;
    const radiusM = Math.max(puff.radiusM, (leastPx * distance(centre, this.eye)) / this.focalPx);
    const edge = billow === undefined ? 0 : 1 + (Math.abs(billow) % 97);
    let at = this.puffs.add();
    const { floats } = this.puffs;
    for (let corner = 0; corner < 4; corner++) {
      at = this.write(floats, at, centre);
      floats[at++] = colour;
      floats[at++] = opacity;
      floats[at++] = corner;
      floats[at++] = radiusM;
      floats[at++] = glow;
      floats[at++] = edge;
    }
  }

  figure(figure: Figure): void {
    this.models.place(figure, this.eye);
  }

  mark(at: WorldVector, mark: Mark): void {
    this.lettering.mark(at, mark);
  }

  label(at: WorldVector, label: Label): void {
    this.lettering.label(at, label);
  }

  end(): void {
    for (const batch of [this.faces, this.puffs, this.lines]) batch.flush();
    this.models.flush();
    this.lettering.end();
  }

  dispose(): void {
    for (const batch of [this.faces, this.puffs, this.lines]) batch.dispose();
  }

  private write(floats: Float32Array, at: number, point: WorldVector): number {
    floats[at] = point.x - this.eye.x;
    floats[at + 1] = point.y - this.eye.y;
    floats[at + 2] = point.z - this.eye.z;
    return at + 3;
  }
}
