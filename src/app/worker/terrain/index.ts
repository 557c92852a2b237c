// What the simulation's worker does for the view. It must not import three.
import { transfer } from 'comlink';
import type { Catalog, TileKey } from '../../../pack';
import type { Terrain } from '../../../sim';
import { buildPatch, sampleSpacingM, surveyOf } from './patch';
import type { Patch } from './patch-shape';

export interface ViewServices {
  patches(keys: readonly TileKey[]): Patch[];
  model(mesh: string): Uint8Array | null;
  resource(mesh: string, uri: string): Uint8Array | null;
}

/** A pack's file may be a window on its whole zip, all of which would be posted with it. */
function copyOf(bytes: Uint8Array | null | undefined): Uint8Array | null {
  return bytes ? new Uint8Array(bytes) : null;
}

export function viewServices(scenery: () => { catalog: Catalog; terrain: Terrain }): ViewServices {
  return {
    patches(keys) {
      const { catalog, terrain } = scenery();
      const survey = surveyOf(terrain, catalog.theaters);
      const patches = keys.map((key) => buildPatch(survey, key, sampleSpacingM(catalog, key)));
      const arrays = patches.flatMap(({ positions, heights, image }) => [positions, heights, image]);
      return transfer(
        patches,
        arrays.map((array) => array.buffer as ArrayBuffer),
      );
    },
    model: (mesh) => copyOf(scenery().catalog.model(mesh)?.bytes),
    resource: (mesh, uri) => copyOf(scenery().catalog.model(mesh)?.resource(uri)),
  };
}
