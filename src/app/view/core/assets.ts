import type { TileKey } from '../../../pack';
import { callWorker } from '../../worker/client';
import type { Patch } from '../../worker/terrain/patch-shape';

/** Where terrain and models come from. Each answer is null if there is none to give. */
export interface AssetSource {
  patches(keys: TileKey[]): Promise<Patch[] | null>;
  model(mesh: string): Promise<Uint8Array | null>;
  /** A file that a model refers to. */
  resource(mesh: string, uri: string): Promise<Uint8Array | null>;
}

/** A call fails when the worker restarts. The scenery's key then changes, and all is asked for again. */
const nothing = () => null;

export const WORKER_ASSETS: AssetSource = {
  patches: (keys) => callWorker((api) => api.view.patches(keys)).catch(nothing),
  model: (mesh) => callWorker((api) => api.view.model(mesh)).catch(nothing),
  resource: (mesh, uri) => callWorker((api) => api.view.resource(mesh, uri)).catch(nothing),
};
