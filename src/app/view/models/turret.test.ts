import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { libraryWith } from '../../../../test/scenario';
import { spaceScene } from '../../../../test/space';
import { record } from '../../../../test/viewing';
import { angleBetween, IDENTITY, subtract, ZERO } from '../../../math';
import { lobePoint } from '../overlays/lobe';
import { turretArcs } from '../overlays/turrets';
import { loadModel } from './gltf';
import { boundsOf } from './model';
import { swingOf } from './turret';

const alone = (type) => ({ objects: [{ id: 'me', type, ai: 'loiter' }] });

it.each([
  ['a cruiser, on the deck or under the belly', 'fleet', spaceScene({ me: { type: 'bastion', hold: '{}' } })],
  ['the bomber, which faces astern', 'starter', alone('starter:albatross')],
  ['the flak gun', 'starter', alone('starter:flak')],
])('lays the barrels of every turret along its bore on %s', async (_, pack, scene) => {
  const [info] = record(scene, 1).recording.entities.values();
  const { bytes } = libraryWith().catalog(pack).model(info.mesh);
  const { parts } = await loadModel(bytes, async () => null, info);
  const barrels = parts.filter(({ turret }) => turret?.rises);
  expect(barrels.map(({ turret }) => turret.place)).toEqual([...info.turrets.keys()]);

  const aim = { azimuth: 2, elevation: 0.7 };
  const arcs = turretArcs({ info, position: ZERO, orientation: IDENTITY }, 1);
  for (const { turret, geometry } of barrels) {
    const arc = arcs[turret.place];
    const middle = boundsOf([geometry]).getCenter(new Vector3());
    middle.applyMatrix4(swingOf(turret, info.turrets[turret.place], aim));
    const bore = lobePoint(arc, -aim.azimuth, aim.elevation, 1);
    expect(angleBetween(subtract(middle, arc.apex), subtract(bore, arc.apex))).toBeLessThan(0.2);
  }
});
