import type { TileKey } from '../../../pack';
import type { Patch } from '../../worker/terrain/patch-shape';

/** Where terrain and models come from. Each answer is null if there is none to give. */
export interface AssetSource {
  patches(keys: TileKey[]): Promise<Patch[] | null>;
  model(mesh: string): Promise<Uint8Array | null>;
  /** A file that a model refers to. */
  resource(mesh: string, uri: string): Promise<Uint8Array | null>;
}
