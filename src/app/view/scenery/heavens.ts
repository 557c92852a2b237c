import { Mesh, PlaneGeometry, ShaderMaterial, type Texture } from 'three';
import { type Air, AIR_GLSL } from './air';
import { type Sky, SKY_VERTEX_GLSL, STARS_GLSL } from './sky';

// Lengths are in planet radii. The planet is painted from noise: from orbit no terrain tile would fill a pixel row.
const fragmentShader = /* glsl */ `
  ${AIR_GLSL}
  uniform sampler2D grain;
  uniform vec3 east, north;
  uniform float pixel;
  varying vec3 ray;
  ${STARS_GLSL}

  const vec3 SKY_BLUE = vec3(0.3, 0.56, 1.0);
  const float AIR_DEPTH = 0.0045;

  float lumps(vec2 at) { return texture2D(grain, at).a; }

  vec3 deepSpace(vec3 direction, vec3 local) {
    float offPlane = dot(local, vec3(0.62, 0.66, -0.42));
    // The galaxy's dust is wrapped round it three times. Across the seam no mipmap may be chosen.
    float turns = atan(dot(local, vec3(0.29, 0.31, 0.9)), dot(local, vec3(0.73, -0.68, 0.0))) / 6.2831853;
    vec2 at = vec2(3.0 * turns, 0.6 * offPlane);
    float dust = textureLod(grain, at, 0.0).a * 0.65 + textureLod(grain, at * 4.0, 0.0).a * 0.35;
    float band = exp(-offPlane * offPlane * 16.0) * smoothstep(0.3, 0.75, dust);
    vec3 colour = vec3(0.012, 0.016, 0.034) + band * mix(vec3(0.06, 0.075, 0.17), vec3(0.19, 0.12, 0.17), smoothstep(0.45, 0.7, dust));
    colour += 1.2 * stars(direction, 36.0) + (0.2 + band) * stars(direction.zxy, 110.0);
    float toSun = length(direction - sun);
    return colour + vec3(1.0, 0.9, 0.76) * (0.22 * exp(-toSun * 7.0) + 1.1 * exp(-toSun * 42.0)) + smoothstep(0.012, 0.009, toSun);
  }

  vec3 planet(vec3 normal, vec3 direction) {
    vec2 at = vec2(dot(normal, east), dot(normal, north));
    float fine = lumps(at * 37.0), middling = lumps(at * 9.3 + 0.3);
    float relief = lumps(at * 2.3 + 0.4) * 0.66 + middling * 0.25 + fine * 0.07;
    vec3 sea = mix(vec3(0.03, 0.11, 0.26), vec3(0.05, 0.24, 0.38), smoothstep(0.47, 0.525, relief));
    vec3 land = mix(vec3(0.15, 0.25, 0.16), vec3(0.42, 0.37, 0.26), smoothstep(0.53, 0.62, relief + 0.2 * (fine - 0.5)));
    float dry = smoothstep(0.522, 0.526, relief);
    vec2 swirl = at * vec2(2.9, 5.1) + 0.07 * vec2(middling, relief) + 0.6;
    float cloud = smoothstep(0.5, 0.7, lumps(swirl) * 0.6 + lumps(swirl * 4.1) * 0.25 + lumps(at * 67.0) * 0.15);
    float glint = (1.0 - dry) * 0.3 * pow(max(dot(reflect(direction, normal), sun), 0.0), 22.0);
    vec3 colour = mix(mix(sea, land, dry) + glint, vec3(0.8, 0.84, 0.9), 0.8 * cloud);
    float slant = 1.0 + dot(direction, normal);
    return mix(colour, SKY_BLUE, 0.08 + 0.72 * pow(slant, 4.0));
  }

  void main() {
    vec3 direction = normalize(ray);
    vec3 eye = eyeUp * (1.0 + eyeAltitudeM / EARTH_RADIUS_M);
    float along = max(-dot(eye, direction), 0.0);
    float miss = length(eye + direction * along);
    vec3 normal = normalize(eye + direction * (along - sqrt(max(1.0 - miss * miss, 0.0))));
    float day = 0.06 + 0.84 * smoothstep(-0.12, 0.5, dot(normal, sun));

    vec3 local = vec3(dot(direction, east), dot(direction, cross(east, north)), dot(direction, north));
    float air = exp(-max(miss - 1.0, 0.0) / AIR_DEPTH);
    vec3 above = mix(deepSpace(direction, local), mix(SKY_BLUE, vec3(0.75, 0.88, 1.0), air * air) * day, air);
    vec3 colour = mix(above, planet(normal, direction) * day, smoothstep(1.0, 0.9985, miss));
    gl_FragColor = vec4(colour + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0, 1.0);
  }`;

/** Stars, the sun and the planet below, which stand in for sky and ground in a mission in space. */
export class Heavens {
  readonly mesh: Mesh<PlaneGeometry, ShaderMaterial>;

  /** It looks wherever `sky` is told to. */
  constructor(air: Air, sky: Sky, grain: Texture) {
    const material = new ShaderMaterial({
      uniforms: { ...air.uniforms, ...sky.uniforms, grain: { value: grain } },
      vertexShader: SKY_VERTEX_GLSL,
      fragmentShader,
      depthWrite: false,
    });
    this.mesh = Object.assign(new Mesh(new PlaneGeometry(2, 2), material), {
      frustumCulled: false,
      renderOrder: 1,
    });
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
