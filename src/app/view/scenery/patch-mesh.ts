import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  LinearFilter,
  Mesh,
  ShaderMaterial,
  Sphere,
  type Texture,
  Vector3,
} from 'three';
import { clamp } from '../../../math';
import { CELLS, type Patch, VERTICES } from '../../worker/terrain/patch-shape';
import { type Air, AIR_GLSL } from './air';

/** The grain's coordinates repeat with each patch of this level, and its scales are whole multiples of that. */
const GRAIN_LEVEL = 8;

/** What differs from patch to patch is one array, which takes one call to set. */
const SITE_GLSL = /* glsl */ `
  uniform vec4 site[3];
  #define frame site[0] // the grain's offset and scale, and half a texel
  #define across site[1].xyz
  #define along site[2].xyz
`;

const vertexShader = /* glsl */ `
  ${AIR_GLSL}
  ${SITE_GLSL}
  attribute float height;
  varying vec4 places, air;
  varying vec3 point;
  void main() {
    point = (modelMatrix * vec4(position, 1.0)).xyz;
    places = vec4(mix(vec2(frame.w), vec2(1.0 - frame.w), uv) * vec2(1.0, 0.5), frame.xy + uv * frame.z);
    air = veil(point, height);
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  ${AIR_GLSL}
  ${SITE_GLSL}
  uniform sampler2D picture, grain;
  varying vec4 places, air;
  varying vec3 point;
  void main() {
    vec4 land = texture2D(picture, places.xy);
    vec4 shape = texture2D(picture, places.xy + vec2(0.0, 0.5));
    // Each scale of grain is bent by the one above it, which hides its repeats.
    vec4 vast = texture2D(grain, places.zw * 2.0) - 0.502;
    vec4 broad = texture2D(grain, places.zw * 7.0 + 0.2 * vast.aa) - 0.502;
    // It fades out before it is small enough on the screen for its repeats to show.
    vec4 fine = (texture2D(grain, places.wz * 47.0 + vec2(1.5, -1.1) * vast.a + vec2(0.3, 0.4) * broad.a) - 0.502) * smoothstep(0.0011, 0.0003, length(dFdx(places.zw)));
    float rangeM = length(point);
    float closeness = smoothstep(900.0, 200.0, rangeM);
    float grit = closeness > 0.0 ? (textureLod(grain, places.zw * 811.0, log2(rangeM / 60.0)).a - 0.5) * closeness : 0.0;

    vec3 up = upAt(point);
    vec3 tilt = shape.xyz * 2.008 - 1.008;
    float steepness = length(tilt);
    vec2 bumps = broad.gb + 0.85 * fine.bg;
    vec3 bump = across * bumps.x + along * bumps.y;
    vec3 normal = normalize(up + 1.45 * tilt - bump * (0.08 + 3.0 * min(steepness, 0.4)));

    float trees = smoothstep(0.38, 0.58, land.a + 0.75 * broad.a + 0.6 * fine.a - 0.25 * broad.r);
    vec3 colour = mix(land.rgb, vec3(0.22, 0.32, 0.2) * (1.0 + 0.5 * fine.a), trees * smoothstep(0.0, 0.2, land.a) * 0.88);
    colour *= 1.0 + 0.16 * vast.r + 0.2 * broad.a + 0.15 * fine.a + 0.3 * grit + steepness * 0.35 * broad.r;
    float snow = 1.0 - 2.0 * shape.a;
    colour = mix(colour, vec3(0.87, 0.9, 0.95), smoothstep(0.35, 0.6, snow * (1.25 - steepness) - 0.9 * broad.r - 0.8 * fine.r) * smoothstep(0.02, 0.25, snow));
    // Moonlight shows no colour.
    colour = mix(colour, vec3(dot(colour, vec3(0.36))), 0.6 * darkness);
    colour *= ambient * (0.62 + 0.38 * dot(normal, up)) + direct * 0.88 * pow(max(dot(normal, lamp), 0.0), 0.8);

    float wet = -snow + (0.5 * broad.a + 0.3 * fine.a) * smoothstep(1.0, 0.8, -snow);
    if (snow < -0.1) {
      vec3 view = point / rangeM;
      vec3 ripple = normalize(up - (across * fine.b + along * fine.g) * 0.09 - bump * 0.02);
      float glancing = pow(1.0 - max(-dot(view, ripple), 0.0), 4.0);
      vec3 sea = mix(vec3(0.24, 0.5, 0.52), vec3(0.07, 0.23, 0.35), smoothstep(0.45, 1.0, wet));
      sea *= (ambient + direct * max(dot(up, lamp), 0.25)) * (1.0 + 0.14 * broad.a);
      sea = mix(sea, mix(zenith, horizon, 0.7), 0.05 + 0.5 * glancing);
      sea += direct * 0.7 * pow(max(dot(reflect(view, ripple), lamp), 0.0), 70.0);
      colour = mix(colour, sea, smoothstep(0.46, 0.52, wet));
    }
    gl_FragColor = vec4(mix(colour, air.rgb, air.a), 1.0);
  }`;

const UVS = new Float32Array(2 * VERTICES * VERTICES).map((_, at) => {
  const vertex = Math.floor(at / 2);
  return clamp((at % 2 ? Math.floor(vertex / VERTICES) : vertex % VERTICES) - 1, 0, CELLS) / CELLS;
});

const TRIANGLES = new Uint16Array(6 * (VERTICES - 1) ** 2).map((_, at) => {
  const cell = Math.floor(at / 6);
  return cell + Math.floor(cell / (VERTICES - 1)) + [0, 1, VERTICES + 1, 0, VERTICES + 1, VERTICES][at % 6];
});

/** A patch on the GPU. */
export class PatchMesh extends Mesh<BufferGeometry, ShaderMaterial> {
  private readonly texture: DataTexture;

  constructor(
    readonly patch: Patch,
    air: Air,
    grain: Texture,
  ) {
    const { key, positions, heights, texels, image } = patch;
    const geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(TRIANGLES, 1))
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('height', new BufferAttribute(heights, 1))
      .setAttribute('uv', new BufferAttribute(UVS, 2));
    // The quadtree does the culling; three needs only a centre, to draw near patches first.
    geometry.boundingSphere = new Sphere(new Vector3(), 0);

    const texture = Object.assign(new DataTexture(image, texels, 2 * texels), {
      magFilter: LinearFilter,
      minFilter: LinearFilter,
      needsUpdate: true,
    });
    const middle = (VERTICES * VERTICES - 1) / 2;
    const tangent = (step: number) => {
      const [from, to] = [middle - step, middle + step].map((at) =>
        new Vector3().fromArray(positions, 3 * at),
      );
      return [...to.sub(from).normalize(), 0];
    };
    const scale = 2 ** (GRAIN_LEVEL - key.level);
    const frame = [(key.i * scale) % 1, (key.j * scale) % 1, scale, 0.5 / texels];
    const site = Float32Array.of(...frame, ...tangent(CELLS / 2), ...tangent((VERTICES * CELLS) / 2));
    const uniforms = {
      ...air.uniforms,
      picture: { value: texture },
      grain: { value: grain },
      site: { value: site },
    };
    super(geometry, new ShaderMaterial({ uniforms, vertexShader, fragmentShader }));
    this.texture = texture;
    this.frustumCulled = false;
  }

  release(): void {
    for (const resource of [this.geometry, this.material, this.texture]) resource.dispose();
  }
}
