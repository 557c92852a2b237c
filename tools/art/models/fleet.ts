import { loadBundledPacks } from '../../../src/cli/io/disk';
import { createLibrary } from '../../../src/pack';
import { glbOf } from '../kit/glb';
import type { Paint } from '../kit/shape';
import { outfit, turretsOf } from '../kit/shipwright';
import { asteroid } from './asteroid';
import { bastion, drover, haven } from './big-ships';
import { lancet, mantis, maul, picket, tender, wraith } from './small-craft';

const TURRET: Paint = { name: 'turret', colour: '#c3c9d1' };

/** By the names of their entities. */
const SHIPS = { lancet, mantis, wraith, maul, tender, picket, drover, bastion, haven, asteroid };

/** Every model of the fleet, by its path in that pack. */
export function fleetFiles(): [path: string, bytes: Uint8Array][] {
  const catalog = createLibrary(loadBundledPacks()).catalog('fleet');
  return Object.entries(SHIPS).map(([name, build]) => {
    const def = catalog.entity(`fleet:${name}`)!;
    const shape = [...build().flat(), ...outfit(def)];
    return [`aircraft/${name}/${name}.glb`, glbOf([{ name, shape }, ...turretsOf(def, TURRET)])];
  });
}
