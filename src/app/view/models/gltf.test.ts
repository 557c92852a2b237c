import { Vector3 } from 'three';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { basePack } from '../../../../test/outside';
import { libraryWith, loadBasePack } from '../../../../test/scenario';
import { loadModel } from './gltf';
import { boundsOf } from './model';
import { buildPlaceholder, placeholderFor } from './placeholders';

afterEach(() => vi.unstubAllGlobals());

function load(catalog, mesh, category = 'air_vehicle', asked = []) {
  const { bytes, resource } = catalog.model(mesh);
  return loadModel(bytes, async (uri) => (asked.push(uri), resource(uri)), { category, meshVariant: '' });
}

const sizeOf = (parts) => boundsOf(parts.map(({ geometry }) => geometry)).getSize(new Vector3());

describe.skipIf(!basePack.present)('the base pack’s models', () => {
  const catalog = () => libraryWith(loadBasePack()).catalog(loadBasePack().id);

  it.each(['b1b', 'f16a', 'f5e', 'mig21bis', 'mig29a', 't38a'])(
    '%s is centred, nose first, with a damaged twin',
    async (id) => {
      const asked = [];
      const { parts, extent } = await load(catalog(), `${id}/${id}`, 'air_vehicle', asked);
      const { min, max } = boundsOf(parts.map(({ geometry }) => geometry));
      expect(min.x + max.x).toBeCloseTo(0, 3);
      expect(extent.sizeM).toBeGreaterThan(extent.spanM);
      expect(
        parts
          .filter(({ motion }) => !motion)
          .map(({ shown }) => shown)
          .sort(),
      ).toEqual(['damaged', 'whole']);
      // The top of the fin is at the back.
      const { position } = parts.find(({ shown }) => shown === 'whole').geometry.attributes;
      const vertices = Array.from({ length: position.count }, (_, at) =>
        new Vector3().fromBufferAttribute(position, at),
      );
      expect(vertices.reduce((a, b) => (b.y > a.y ? b : a)).x).toBeLessThan(0);
      expect(asked).toEqual([`textures-src/${id}_diffuse.png`]);
    },
  );

  it.each(['ural375', 'sa6_battery', 'zsu23_4'])('%s is not left sideways', async (id) => {
    const { x, z } = sizeOf((await load(catalog(), `${id}/${id}`, 'ground_vehicle')).parts);
    expect(x).toBeGreaterThan(z);
  });

  it('the bomber’s wings sweep back smoothly, damaged or not', async () => {
    const wings = (await load(catalog(), 'b1b/b1b')).parts.filter(
      ({ motion }) => motion?.channel === 'sweep',
    );
    expect(wings.map(({ shown }) => shown)).toEqual(['always', 'always']);
    const spanAt = (pose) =>
      sizeOf(
        wings.map(({ geometry, motion }) => ({
          geometry: geometry.clone().applyMatrix4(motion.poses[pose]),
        })),
      ).z;
    const [spread, half, swept] = [0, 48, 96].map(spanAt);
    expect(spread - half).toBeGreaterThan(2);
    expect(half - swept).toBeGreaterThan(2);
  });
});

it('a starter fighter has a livery, and gear that retracts', async () => {
  const { parts } = await load(libraryWith().catalog('starter'), 'shrike/shrike');
  expect(
    parts.some(({ geometry }) =>
      geometry.attributes.paint.array.some((value, at) => at % 4 === 3 && value === 1),
    ),
  ).toBe(true);
  expect(parts.map(({ motion }) => motion?.channel)).toContain('gear');
});

describe('a stranger’s model', () => {
  const triangle = new Uint8Array(new Float32Array([0, 0, 1, 1, 0, -1, -1, 0, -1]).buffer);
  const gltf = (nodes) =>
    new TextEncoder().encode(
      JSON.stringify({
        asset: { version: '2.0' },
        scenes: [{ nodes: nodes.map((_, at) => at) }],
        nodes,
        meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
        materials: [
          { pbrMetallicRoughness: { baseColorTexture: { index: 0 } }, normalTexture: { index: 0 } },
        ],
        textures: [{ source: 0 }],
        images: [{ uri: 'https://example.invalid/skin.png' }],
        accessors: [
          { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [-1, 0, -1], max: [1, 0, 1] },
        ],
        bufferViews: [{ buffer: 0, byteLength: 36 }],
        buffers: [{ uri: 'shape.bin', byteLength: 36 }],
      }),
    );
  const read = async (uri) => (uri === 'shape.bin' ? triangle : null);

  it('is read from its pack alone, and keeps only the nodes of its variant', async () => {
    const fetch = vi.fn();
    vi.stubGlobal('fetch', fetch);
    const tagged = (fl_variant) => ({ mesh: 0, extras: { fl_variant } });
    const bytes = gltf([{ mesh: 0 }, tagged('two_seat'), tagged(['recce', 'two_seat']), tagged('recce')]);
    const triangles = async (meshVariant) =>
      (await loadModel(bytes, read, { category: 'air_vehicle', meshVariant })).parts[0].geometry.attributes
        .position.count / 3;
    expect([await triangles(''), await triangles('two_seat')]).toEqual([1, 3]);
    expect(fetch).not.toHaveBeenCalled();
  });

  it('gives way to a placeholder if it has no mesh', async () => {
    expect(
      await loadModel(gltf([{ name: 'camera_anchor' }]), read, { category: 'air_vehicle', meshVariant: '' }),
    ).toBeNull();
  });
});

it('each category has a placeholder of its own', () => {
  const categories = ['air_vehicle', 'ground_vehicle', 'naval_vehicle', 'structure', 'effect', 'projectile'];
  const kinds = categories.map(
    (category) => placeholderFor({ category, projectileKind: null, radiusM: 8 }).kind,
  );
  expect(new Set(kinds).size).toBe(categories.length);
  for (const kind of [...kinds, 'bomb', 'rocket', 'carrier', 'helicopter', 'multirotor'])
    expect(buildPlaceholder(kind).extent.sizeM).toBeCloseTo(2, 0);
});
