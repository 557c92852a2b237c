import {
  AnimationMixer,
  type BufferGeometry,
  Color,
  InterpolateDiscrete,
  InterpolateLinear,
  LoadingManager,
  LoopOnce,
  Matrix4,
  Mesh,
  type MeshStandardMaterial,
  type Object3D,
  PropertyBinding,
  RepeatWrapping,
  Texture,
} from 'three';
import { type GLTF, GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { shallow } from 'zustand/shallow';
import type { Channel, EntityInfo } from '../../../run';
import { sweep } from '../sketch/sketch';
import { boundsOf, extentOf, type Model, painted, type Part } from './model';
import { turretPieceOf } from './turret';

export type ReadResource = (uri: string) => Promise<Uint8Array | null>;

/** A source checkout names a KTX2 file that it does not hold, and keeps the PNG master beside the model. */
function drawableUri(uri: string): string {
  return uri.replace(/^(?:.*\/)?([^/]*)\.ktx2$/i, 'textures-src/$1.png');
}

/** Null if the image is missing or cannot be decoded, which leaves a material its base colour. */
async function loadTexture(parser: GLTFParser, index: number, read: ReadResource): Promise<Texture | null> {
  const { uri, bufferView } = parser.json.images?.[parser.json.textures?.[index]?.source] ?? {};
  const bytes = await (bufferView === undefined
    ? uri && read(drawableUri(uri))
    : parser.getDependency('bufferView', bufferView));
  const bitmap = bytes && (await createImageBitmap(new Blob([bytes])).catch(() => null));
  if (!bitmap) return null;
  return Object.assign(new Texture(bitmap), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    needsUpdate: true,
  });
}

/** The clips that a recording can position, with the value at the start of each. */
const CLIPS: Partial<Record<Channel, number>> = {
  sweep: 0,
  gear: 0,
  speedbrake: 0,
  elevator: -1,
  aileron: -1,
  rudder: -1,
};
/** The clips that loop, once for each turn. */
const SPINS = ['rotor_spin', 'prop_spin'];
const POSES = 96;

/** From a file's axes, nose along +Z, to the body's. */
const TURN = new Matrix4().makeRotationY(Math.PI / 2);

/** An origin within this share of the length from the nose is taken to be at the nose. */
const NOSE_SHARE = 0.15;

/** Reads a model from its pack and from nowhere else: no URI in it is ever fetched. */
function parse(bytes: Uint8Array, read: ReadResource): Promise<GLTF> {
  const manager = new LoadingManager().setURLModifier((url) => (url.startsWith('data:') ? url : 'data:,'));
  const loader = new GLTFLoader(manager).register((parser) => {
    const loadEmbedded = parser.loadBuffer.bind(parser);
    parser.loadBuffer = async (index) => {
      const { uri } = parser.json.buffers[index];
      return (uri && (await read(uri))?.slice().buffer) || loadEmbedded(index);
    };
    // Only the colour map is drawn.
    parser.assignTexture = async (material, slot, { index }) =>
      slot === 'map' ? (material.map = await loadTexture(parser, index, read)) : null;
    return { name: 'pack files' };
  });
  return loader.parseAsync(new Uint8Array(bytes).buffer, '');
}

function lineage(object: Object3D): Object3D[] {
  return object.parent ? [object, ...lineage(object.parent)] : [object];
}

function namesOf(object: Object3D): string[] {
  return lineage(object).flatMap(({ userData }) => userData.name ?? []);
}

function inVariant(object: Object3D, variant: string): boolean {
  return lineage(object).every(({ userData }) => [userData.fl_variant ?? variant].flat().includes(variant));
}

/** `X_b` is the damaged form of `X`. It may be a child of `X`, so only the meshes of `X` itself give way. */
function stateOf(mesh: Mesh, scene: Object3D): Part['shown'] {
  const names = namesOf(mesh);
  if (names.some((name) => name.endsWith('_b'))) return 'damaged';
  return scene.getObjectByName(`${names[0]}_b`) ? 'whole' : 'always';
}

/** How each animated node moves from where it rests, in the file's axes. */
function motionsOf({ scene, animations }: GLTF): Map<Object3D, NonNullable<Part['motion']>> {
  const motions = new Map<Object3D, NonNullable<Part['motion']>>();
  for (const clip of animations.filter(({ name }) => Object.hasOwn(CLIPS, name) || SPINS.includes(name))) {
    const channel = SPINS.includes(clip.name) ? 'spin' : (clip.name as Channel);
    for (const track of clip.tracks) {
      if (track.getInterpolation() === InterpolateDiscrete) track.setInterpolation(InterpolateLinear);
    }
    for (const name of new Set(
      clip.tracks.map((track) => PropertyBinding.parseTrackName(track.name).nodeName),
    )) {
      const node = PropertyBinding.findNode(scene, name) as Object3D;
      const fromRest = node.matrixWorld.clone().invert();
      const mixer = new AnimationMixer(scene);
      Object.assign(mixer.clipAction(clip), { loop: LoopOnce, clampWhenFinished: true }).play();
      const poses = sweep(POSES, (fraction) => {
        mixer.setTime(fraction * clip.duration);
        scene.updateMatrixWorld();
        return node.matrixWorld.clone().multiply(fromRest);
      });
      mixer.stopAllAction();
      scene.updateMatrixWorld();
      motions.set(node, { channel, least: CLIPS[clip.name as Channel] ?? 0, poses });
    }
  }
  return motions;
}

function geometryOf({ geometry, material, matrixWorld }: Mesh): BufferGeometry {
  const { color, name } = material as MeshStandardMaterial;
  const colours = geometry.attributes.color;
  const mixed = new Color();
  const colourAt = (vertex: number) => {
    (colours ? mixed.fromBufferAttribute(colours, vertex) : mixed.setScalar(1))
      .multiply(color)
      .convertLinearToSRGB();
    return [mixed.r, mixed.g, mixed.b] as const;
  };
  return painted(geometry, colourAt, name === 'livery').applyMatrix4(matrixWorld);
}

/** Turns a file's geometry into body axes, allowing for the habits of real packs. */
function placingOf(geometries: readonly BufferGeometry[], category: string): Matrix4 {
  const { min, max } = boundsOf(geometries);
  const lengthM = max.z - min.z;
  // Some vehicles are modelled lying along X already.
  if (/^(ground|naval)_vehicle$/.test(category) && max.x - min.x > lengthM) return new Matrix4();
  const shiftM = category !== 'structure' && max.z < NOSE_SHARE * lengthM ? -(min.z + max.z) / 2 : 0;
  return new Matrix4().makeTranslation(shiftM, 0, 0).multiply(TURN);
}

/** Merges a pack's model into as few parts as its textures, damage and moving pieces allow. Null if it is empty. */
export async function loadModel(
  bytes: Uint8Array,
  read: ReadResource,
  { category, meshVariant }: Pick<EntityInfo, 'category' | 'meshVariant'>,
): Promise<Model | null> {
  const gltf = await parse(bytes, read);
  gltf.scene.updateMatrixWorld();
  const motions = motionsOf(gltf);
  const groups: (Omit<Part, 'geometry'> & { geometries: BufferGeometry[] })[] = [];
  gltf.scene.traverse((mesh) => {
    if (!(mesh instanceof Mesh) || !inVariant(mesh, meshVariant)) return;
    const texture = (mesh.geometry.attributes.uv && mesh.material.map) ?? null;
    const shown = stateOf(mesh, gltf.scene);
    const motion =
      lineage(mesh)
        .map((node) => motions.get(node))
        .find(Boolean) ?? null;
    const turret = turretPieceOf(namesOf(mesh));
    const group = groups.find(
      (it) =>
        it.texture === texture && it.shown === shown && it.motion === motion && shallow(it.turret, turret),
    );
    if (group) group.geometries.push(geometryOf(mesh));
    else groups.push({ texture, shown, motion, turret, geometries: [geometryOf(mesh)] });
  });
  if (groups.length === 0) return null;

  const placing = placingOf(
    groups.flatMap(({ geometries }) => geometries),
    category,
  );
  const unplacing = placing.clone().invert();
  const parts = groups.map(({ geometries, motion, ...rest }) => ({
    ...rest,
    geometry: mergeGeometries(geometries).applyMatrix4(placing),
    motion: motion && {
      ...motion,
      poses: motion.poses.map((pose) => placing.clone().multiply(pose).multiply(unplacing)),
    },
  }));
  return { parts, extent: extentOf(boundsOf(parts.map(({ geometry }) => geometry))) };
}
