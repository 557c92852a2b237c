import { Group, Matrix4, Quaternion, Vector3 } from 'three';
import { clamp, type WorldVector } from '../../../math';
import type { EntityInfo } from '../../../run';
import type { AssetSource } from '../core/assets';
import type { Extent } from '../core/moment';
import type { Air } from '../scenery/air';
import type { Figure } from '../sketch/sketch';
import { ModelBatch } from './batch';
import { loadModel } from './gltf';
import type { Model, Part } from './model';
import { buildPlaceholder, placeholderFor } from './placeholders';
import { swingOf } from './turret';

interface Type {
  readonly batches: readonly ModelBatch[];
  readonly extent: Extent;
}

/** A type as one entity wears it. */
interface Casting extends Type {
  readonly scale: number;
}

const [placing, moved] = [new Matrix4(), new Matrix4()];
const [position, orientation, size] = [new Vector3(), new Quaternion(), new Vector3()];

/** How far a part has moved from where it is modelled; null if it is fixed. */
function poseOf({ motion, turret }: Part, { info, value, facet, spin = 0 }: Figure): Matrix4 | null {
  const aim = turret && facet?.('turrets')?.[turret.place];
  if (turret && aim) return swingOf(turret, info.turrets[turret.place], aim);
  if (!motion) return null;
  const setting = motion.channel === 'spin' ? spin % 1 : value?.(motion.channel) || 0;
  const fraction = (setting - motion.least) / (1 - motion.least);
  return motion.poses[Math.round(clamp(fraction, 0, 1) * (motion.poses.length - 1))];
}

/** All the models on show. Draw calls grow with the number of types, not of entities. */
export class EntityModels {
  readonly group = new Group();
  /** How many models are on their way. */
  loading = 0;
  /** A pack's model is null while it loads, and stays so if it cannot be used. */
  private types = new Map<string, Type | null>();
  private castings = new WeakMap<EntityInfo, Casting>();

  constructor(
    private readonly air: Air,
    private readonly assets: AssetSource,
    private readonly onArrival: () => void,
  ) {}

  extentOf(info: EntityInfo): Extent {
    return this.cast(info).extent;
  }

  place(figure: Figure, eye: WorldVector): void {
    const { batches, scale } = this.cast(figure.info);
    position.subVectors(figure.position, eye);
    orientation.set(figure.orientation.x, figure.orientation.y, figure.orientation.z, figure.orientation.w);
    placing.compose(position, orientation, size.setScalar(scale * figure.scale));
    const hidden = figure.condition === 'damaged' || figure.condition === 'burnt' ? 'whole' : 'damaged';
    for (const batch of batches) {
      if (batch.part.shown === hidden) continue;
      const pose = poseOf(batch.part, figure);
      batch.add(pose ? moved.multiplyMatrices(placing, pose) : placing, figure);
    }
  }

  flush(): void {
    for (const type of this.types.values()) type?.batches.forEach((batch) => batch.flush());
  }

  /** Forgets every model, those on their way included. */
  clear(): void {
    for (const type of this.types.values()) type?.batches.forEach((batch) => batch.dispose());
    this.types = new Map();
    this.castings = new WeakMap();
    this.group.clear();
  }

  private cast(info: EntityInfo): Casting {
    let casting = this.castings.get(info);
    if (!casting) this.castings.set(info, (casting = this.packModel(info) ?? this.placeholder(info)));
    return casting;
  }

  private packModel(info: EntityInfo): Casting | null {
    if (!info.mesh) return null;
    const name = JSON.stringify([info.mesh, info.meshVariant, info.category]);
    if (!this.types.has(name)) void this.load(name, info);
    const type = this.types.get(name);
    return type ? { ...type, scale: 1 } : null;
  }

  private placeholder(info: EntityInfo): Casting {
    const { kind, scale } = placeholderFor(info);
    const { batches, extent } = this.types.get(kind) ?? this.enlist(kind, buildPlaceholder(kind));
    const [sizeM, spanM, tailM, bellyM] = [extent.sizeM, extent.spanM, extent.tailM, extent.bellyM].map(
      (units) => units * scale,
    );
    return { batches, scale, extent: { sizeM, spanM, tailM, bellyM } };
  }

  private enlist(name: string, { parts, extent }: Model): Type {
    const type = { extent, batches: parts.map((part) => new ModelBatch(part, this.air)) };
    this.group.add(...type.batches.map(({ mesh }) => mesh));
    this.types.set(name, type);
    return type;
  }

  private async load(name: string, info: EntityInfo): Promise<void> {
    const { types } = this;
    types.set(name, null);
    this.loading++;
    const bytes = await this.assets.model(info.mesh);
    const read = (uri: string) => this.assets.resource(info.mesh, uri);
    const model =
      bytes &&
      (await loadModel(bytes, read, info).catch((error: unknown) => {
        console.warn(`The model ${info.mesh} cannot be drawn, so a placeholder stands in.`, error);
        return null;
      }));
    this.loading--;
    if (model && types === this.types) {
      this.enlist(name, model);
      this.castings = new WeakMap();
    }
    this.onArrival();
  }
}
