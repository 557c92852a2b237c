import { addScaled, alongBearing, altitudeOf, horizonAt, radians, type WorldVector } from '../../../math';
import type { RunwayInfo } from '../../../run';
import { rgb } from '../../ui/colour';
import type { Lens } from '../core/lens';
import { Quads } from '../sketch/quads';
import { type Air, AIR_GLSL } from './air';

const SURFACE_COLOURS: Readonly<Record<string, number>> = {
  asphalt: 0x45474c,
  concrete: 0x94938e,
  grass: 0x6f9050,
  gravel: 0x9a8c74,
  water: 0x2f6478,
  deck: 0x555a60,
};

/** Paved ground beyond the runway's edges and ends. */
const SHOULDER_M = 8;
const OVERRUN_M = 50;

const vertexShader = /* glsl */ `
  ${AIR_GLSL}
  attribute vec4 place, paint;
  attribute vec2 numbers;
  varying vec4 spot, surface;
  varying vec3 point;
  varying vec2 ends;
  void main() {
    spot = place;
    surface = paint;
    ends = numbers;
    point = position;
    // Drawn toward the eye, where it looks the same but wins the depth test against the ground.
    gl_Position = projectionMatrix * viewMatrix * vec4(position * 0.9, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  ${AIR_GLSL}
  varying vec4 spot; // metres along and across from the centre, half the length, half the width
  varying vec4 surface; // colour, elevation
  varying vec3 point;
  varying vec2 ends;
  vec2 blur;

  float band(float at, float low, float high, float soft) {
    return (clamp(at + soft, low, high) - clamp(at - soft, low, high)) / (2.0 * soft);
  }
  float box(vec2 at, float x0, float x1, float y0, float y1) {
    return band(at.x, x0, x1, blur.x) * band(at.y, y0, y1, blur.y);
  }

  // Seven segments, 18 m tall along x and 6 m wide.
  float digit(vec2 at, int value) {
    int lit = int[](63, 6, 91, 79, 102, 109, 125, 7, 127, 111)[value];
    vec4 bars[7] = vec4[](vec4(15.5, 18, 0, 6), vec4(8, 18, 4.7, 6), vec4(0, 10, 4.7, 6), vec4(0, 2.5, 0, 6),
      vec4(0, 10, 0, 1.3), vec4(8, 18, 0, 1.3), vec4(7.8, 10.2, 0, 6));
    float ink = 0.0;
    for (int i = 0; i < 7; i++) ink += float((lit >> i) & 1) * box(at, bars[i].x, bars[i].y, bars[i].z, bars[i].w);
    return ink;
  }

  void main() {
    blur = fwidth(spot.xy) * 0.6 + 0.01;
    // As a pilot landing on the nearer end sees it: metres from the threshold, and to the right.
    vec2 at = vec2(spot.z - abs(spot.x), spot.x < 0.0 ? spot.y : -spot.y);
    vec2 mirrored = vec2(at.x, abs(at.y));
    float edge = spot.w;
    float ink = box(mirrored, 0.0, 1e5, edge - 1.2, edge - 0.3) + box(mirrored, 0.0, 1.8, -edge, edge);
    ink += box(mirrored, 6.0, 36.0, 1.8, edge - 3.0) * band(mod(mirrored.y - 0.9, 3.6), 0.9, 2.7, blur.y);
    ink += step(85.0, at.x) * box(vec2(mod(at.x - 30.0, 55.0), at.y), 12.0, 42.0, -0.45, 0.45);
    ink += box(mirrored, 300.0, 345.0, 0.4 * edge, 0.68 * edge);
    ink += (box(mirrored, 150.0, 172.0, 0.4 * edge, 0.6 * edge) + box(mirrored, 450.0, 472.0, 0.4 * edge, 0.6 * edge));
    if (at.x < 90.0) {
      int number = int((spot.x < 0.0 ? ends.x : ends.y) + 0.5);
      ink += digit(at - vec2(48.0, -7.5), number / 10) + digit(at - vec2(48.0, 1.5), number % 10);
    }
    float rubber = smoothstep(9.0, 2.0, mirrored.y) * smoothstep(330.0, 60.0, abs(at.x - 400.0));
    float shoulder = 1.0 - box(at, 0.0, 1e5, -edge, edge);
    vec3 colour = mix(mix(surface.rgb, vec3(0.56, 0.54, 0.48), 0.5 * shoulder), vec3(0.94), min(ink, 1.0) * 0.9);
    colour *= (1.0 - 0.22 * rubber) * (ambient + direct * pow(max(dot(upAt(point), lamp), 0.0), 0.8));
    vec4 air = veil(point, surface.a);
    gl_FragColor = vec4(mix(colour, air.rgb, air.a), 1.0);
  }`;

/** A point so many metres along a runway from its centre, and to the right. */
export function onRunway({
  centre,
  headingDeg,
}: RunwayInfo): (alongM: number, rightM: number) => WorldVector {
  const horizon = horizonAt(centre);
  const [ahead, right] = [0, 90].map((turn) => alongBearing(radians(headingDeg + turn), horizon));
  return (alongM, rightM) => addScaled(addScaled(centre, ahead, alongM), right, rightM);
}

/** The number painted at the threshold: tens of degrees, from 1 to 36. */
export function runwayNumber(headingDeg: number): number {
  return ((Math.round(headingDeg / 10) % 36) + 36) % 36 || 36;
}

/** Every runway's surface and markings, in one draw call. */
export class Runways extends Quads {
  constructor(air: Air) {
    super(
      { position: 3, place: 4, paint: 4, numbers: 2 },
      { uniforms: air.uniforms, vertexShader, fragmentShader },
      -1,
    );
  }

  update(runways: readonly RunwayInfo[], lens: Lens): void {
    for (const runway of runways) {
      const pointAt = onRunway(runway);
      const [halfLength, halfWidth] = [runway.lengthM / 2, runway.widthM / 2];
      const paint = [
        ...rgb(SURFACE_COLOURS[runway.surface] ?? SURFACE_COLOURS.asphalt),
        altitudeOf(runway.centre),
      ];
      const numbers = [0, 180].map((turn) => runwayNumber(runway.headingDeg + turn));
      const vertices = [
        [-1, -1],
        [-1, 1],
        [1, 1],
        [1, -1],
      ].flatMap(([end, side]) => {
        const [alongM, rightM] = [end * (halfLength + OVERRUN_M), side * (halfWidth + SHOULDER_M)];
        const { x, y, z } = lens.relative(pointAt(alongM, rightM));
        return [x, y, z, alongM, rightM, halfLength, halfWidth, ...paint, ...numbers];
      });
      const at = this.add();
      this.floats.set(vertices, at);
    }
    this.flush();
  }
}
