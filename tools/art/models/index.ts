import { glbOf } from '../kit/glb';
import { albatross } from './albatross';
import { depot } from './depot';
import { gnat, kestrel } from './rotorcraft';
import { shrike } from './shrike';
import { skua } from './skua';
import { tern } from './tern';
import { flak, samSite, truck } from './vehicles';

/** A model's file is named after its first part. */
const MODELS = [tern, shrike, skua, albatross, kestrel, gnat, samSite, flak, truck, depot];

/** Every model, by its path in the pack. */
export function modelFiles(): [path: string, bytes: Uint8Array][] {
  return MODELS.map((build) => {
    const parts = build();
    return [`aircraft/${parts[0].name}/${parts[0].name}.glb`, glbOf(parts)];
  });
}
