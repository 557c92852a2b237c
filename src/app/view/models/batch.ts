import {
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Matrix4,
  Mesh,
  ShaderMaterial,
} from 'three';
import { type Air, AIR_GLSL } from '../scenery/air';
import { UNPACK_GLSL } from '../sketch/shaders';
import type { Figure } from '../sketch/sketch';
import type { Part } from './model';

const vertexShader = /* glsl */ `
  ${AIR_GLSL}
  attribute vec4 paint, placingX, placingY, placingZ, placingW;
  attribute vec4 look; // the side's colour, wash, burnt, opacity
  varying vec4 air, wash;
  varying vec3 point, facing;
  varying vec4 colour;
  varying vec2 place;
  ${UNPACK_GLSL}
  void main() {
    wash = vec4(unpackColour(look.x), look.y);
    mat4 placing = mat4(placingX, placingY, placingZ, placingW);
    point = (placing * vec4(position, 1.0)).xyz;
    facing = mat3(placing) * normal;
    place = uv;
    colour = vec4(mix(mix(paint.rgb, wash.rgb * 0.92, paint.a), vec3(0.13, 0.12, 0.11), look.z), look.w);
    air = veil(point, eyeAltitudeM + dot(point, eyeUp));
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  ${AIR_GLSL}
  uniform sampler2D skin;
  varying vec4 air, wash;
  varying vec3 point, facing;
  varying vec4 colour;
  varying vec2 place;
  void main() {
    vec3 view = normalize(point);
    vec3 normal = normalize(facing) * (gl_FrontFacing ? 1.0 : -1.0);
    vec3 base = colour.rgb;
    #ifdef TEXTURED
      base *= texture2D(skin, place).rgb;
    #endif
    float skyward = 0.5 + 0.5 * dot(normal, eyeUp);
    float sunward = max(dot(normal, lamp), 0.0);
    float head = abs(dot(normal, view));
    // A little light from the camera keeps the shape readable against the sun and at night.
    vec3 lit = base * (ambient * (0.6 + 0.5 * skyward) + direct * pow(sunward, 0.7) * 0.95 + (0.24 + 0.3 * darkness) * head);
    vec3 mirror = reflect(view, normal);
    lit += direct * 0.4 * pow(max(dot(mirror, lamp), 0.0), 26.0);
    lit = mix(lit, mix(horizon, zenith, max(dot(mirror, eyeUp), 0.0)), 0.3 * pow(1.0 - head, 4.0) * skyward);
    // Paler than the side's trails, among which it flies.
    vec3 washed = mix(wash.rgb, vec3(1.0), 0.3) * (0.6 + 0.32 * skyward + 0.25 * sunward);
    gl_FragColor = vec4(mix(mix(lit, air.rgb, air.a), washed, wash.a), colour.a);
  }`;

const LAYOUT = { placingX: 4, placingY: 4, placingZ: 4, placingW: 4, look: 4 };
const STRIDE = 20;
const GHOST_OPACITY = 0.4;

/** Every copy of one part of a model, in one draw call. */
export class ModelBatch {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private buffer = new InstancedInterleavedBuffer(new Float32Array(0), STRIDE);
  private count = 0;

  constructor(
    readonly part: Part,
    air: Air,
  ) {
    const material = new ShaderMaterial({
      uniforms: { ...air.uniforms, skin: { value: part.texture } },
      defines: { TEXTURED: part.texture !== null },
      vertexShader,
      fragmentShader,
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
    });
    this.mesh = Object.assign(new Mesh(new InstancedBufferGeometry(), material), { frustumCulled: false });
    this.reserve(16);
  }

  add(placing: Matrix4, { colour, wash, condition }: Figure): void {
    if (this.count === this.buffer.count) this.reserve(2 * this.count);
    const at = STRIDE * this.count++;
    const floats = this.buffer.array;
    placing.toArray(floats, at);
    floats[at + 16] = colour;
    floats[at + 17] = wash;
    floats[at + 18] = condition === 'burnt' ? 0.85 : 0;
    floats[at + 19] = condition === 'ghost' ? GHOST_OPACITY : 1;
  }

  /** Hands the frame's copies to the GPU, and starts the next frame's. */
  flush(): void {
    this.mesh.visible = this.count > 0;
    this.mesh.geometry.instanceCount = this.count;
    this.buffer.needsUpdate = true;
    this.count = 0;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.part.texture?.dispose();
  }

  private reserve(copies: number): void {
    const floats = new Float32Array(STRIDE * copies);
    floats.set(this.buffer.array);
    this.buffer = new InstancedInterleavedBuffer(floats, STRIDE).setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry();
    Object.assign(geometry.attributes, this.part.geometry.attributes);
    let offset = 0;
    for (const [name, size] of Object.entries(LAYOUT)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    this.mesh.geometry.dispose();
    this.mesh.geometry = geometry;
  }
}
