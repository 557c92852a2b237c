import { Mesh, PlaneGeometry, ShaderMaterial, type Texture, Vector2, Vector3 } from 'three';
import { dot, type Horizon, scale, subtract, type WorldVector } from '../../../math';
import type { Lens } from '../core/lens';
import { type Air, AIR_GLSL } from './air';

/** The cloud deck repeats after this distance. */
const CLOUD_PERIOD_M = 60_000;

export const SKY_VERTEX_GLSL = /* glsl */ `
  uniform vec3 forward, right, top;
  varying vec3 ray;
  void main() {
    ray = forward + right * position.x + top * position.y;
    gl_Position = vec4(position.xy, 1.0, 1.0);
  }`;

/** `cells` sets how many there are. It needs `pixel`, the angle that one covers. */
export const STARS_GLSL = /* glsl */ `
  vec3 scatter(vec3 cell) {
    cell = fract(cell * vec3(0.1031, 0.1030, 0.0973));
    cell += dot(cell, cell.yxz + 33.33);
    return fract((cell.xxy + cell.yxx) * cell.zyx);
  }

  vec3 stars(vec3 direction, float cells) {
    vec3 cell = floor(direction * cells);
    vec3 luck = scatter(cell);
    float apart = length(direction - normalize(cell + 0.25 + 0.5 * luck)) / pixel;
    float brightness = pow(fract(luck.x * 37.0 + luck.y * 91.0), 14.0);
    return mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.9, 0.8), luck.z) * brightness * smoothstep(1.3, 0.2, apart);
  }`;

const fragmentShader = /* glsl */ `
  ${AIR_GLSL}
  uniform sampler2D grain;
  uniform vec3 east, north;
  uniform vec2 drift;
  uniform float cloud, pixel;
  varying vec3 ray;

  ${STARS_GLSL}

  void main() {
    vec3 direction = normalize(ray);
    float height = max(dot(direction, eyeUp) + dip, 0.0);
    float space = smoothstep(14000.0, 70000.0, eyeAltitudeM);
    float thinness = 1.0 - exp(-height * (4.6 + eyeAltitudeM / 4000.0));
    vec3 low = horizonToward(direction);
    vec3 colour = mix(low, zenith * (1.0 - 0.97 * space), thinness);
    colour += vec3(-0.03, 0.04, 0.09) * thinness * (1.0 - thinness) * (1.0 - darkness) * (1.0 - cloud) * 2.0;

    float open = 1.0 - smoothstep(0.5, 0.9, cloud) * (1.0 - space);
    float toSun = length(direction - sun);
    float risen = smoothstep(0.0, 0.004, height) * open;
    colour += glow * (0.4 * exp(-toSun * 5.0) * (1.0 - space) + 0.7 * exp(-toSun * 32.0) * risen) * (1.0 - darkness) * (1.0 - 0.6 * colour);
    colour += smoothstep(0.012, 0.009, toSun) * risen;
    float night = max(darkness, space);
    if (night > 0.0) {
      float toMoon = length(direction - lamp);
      float moon = (smoothstep(0.013, 0.011, toMoon) + 0.16 * exp(-toMoon * 14.0)) * step(0.5, darkness);
      colour += (stars(direction, 70.0) * thinness * night + vec3(0.75, 0.8, 0.9) * moon) * open;
    }

    // The deck keeps above the eye, so it never hides the fight.
    vec2 across = vec2(dot(direction, east), dot(direction, north)) / (height + 0.07);
    vec2 at = drift + across * max(10000.0 - eyeAltitudeM, 3000.0) / ${CLOUD_PERIOD_M}.0;
    float body = texture2D(grain, at).a * 0.72 + texture2D(grain, at * 5.0).a * 0.28;
    float edge = 0.64 - 0.36 * cloud;
    float cover = smoothstep(edge, edge + 0.16, body) * smoothstep(0.0, 0.16, height) * (1.0 - space);
    vec3 lit = min(ambient * 0.9 + direct * 0.55 + low * 0.15, 1.0);
    vec3 shade = mix(lit, mix(zenith, low, 0.5), smoothstep(edge + 0.1, edge + 0.4, body) * 0.8);
    colour = mix(colour, shade, cover * (0.5 + 0.45 * cloud));

    // Dithered, since a sky is all slow gradients.
    gl_FragColor = vec4(colour + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0, 1.0);
  }`;

/** Sky, sun, moon, stars and cloud, drawn where nothing else is. */
export class Sky {
  readonly mesh: Mesh<PlaneGeometry, ShaderMaterial>;
  readonly uniforms = {
    forward: { value: new Vector3() },
    right: { value: new Vector3() },
    top: { value: new Vector3() },
    east: { value: new Vector3() },
    north: { value: new Vector3() },
    drift: { value: new Vector2() },
    cloud: { value: 0 },
    pixel: { value: 0 },
  };

  constructor(air: Air, grain: Texture) {
    const uniforms = { ...air.uniforms, ...this.uniforms, grain: { value: grain } };
    const material = new ShaderMaterial({
      uniforms,
      vertexShader: SKY_VERTEX_GLSL,
      fragmentShader,
      depthWrite: false,
    });
    this.mesh = Object.assign(new Mesh(new PlaneGeometry(2, 2), material), {
      frustumCulled: false,
      renderOrder: 1,
    });
  }

  /** The clouds are fixed over `origin`, whose axes are `compass`. */
  update(lens: Lens, cloud: number, origin: WorldVector, compass: Horizon): void {
    const { uniforms } = this;
    const offset = scale(subtract(lens.eye, origin), 1 / CLOUD_PERIOD_M);
    uniforms.forward.value.copy(lens.forward);
    uniforms.right.value.copy(scale(lens.right, lens.widthPx / 2 / lens.focalPx));
    uniforms.top.value.copy(scale(lens.up, lens.heightPx / 2 / lens.focalPx));
    uniforms.east.value.copy(compass.east);
    uniforms.north.value.copy(compass.north);
    uniforms.drift.value.set(dot(offset, compass.east), dot(offset, compass.north));
    uniforms.cloud.value = cloud;
    uniforms.pixel.value = 1 / lens.focalPx;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
