import { Vector3 } from 'three';
import { altitudeOf, EARTH_RADIUS_M, upAt, type WorldVector } from '../../../math';
import { rgb } from '../../ui/colour';
import type { Daylight } from '../core/daylight';

/** The light and haze that sky, ground and models share. Positions are relative to the eye. */
export const AIR_GLSL = /* glsl */ `
  uniform vec3 eyeUp, sun, lamp, zenith, horizon, glow, direct, ambient;
  uniform float eyeAltitudeM, dip, haze, darkness;
  const float EARTH_RADIUS_M = ${EARTH_RADIUS_M}.0;
  const float HAZE_HEIGHT_M = 3200.0;

  vec3 upAt(vec3 point) { return normalize(eyeUp + point / (EARTH_RADIUS_M + eyeAltitudeM)); }

  vec3 horizonToward(vec3 direction) {
    float sunward = 0.5 + 0.5 * dot(direction, sun);
    sunward *= sunward;
    return mix(horizon, glow, sunward * sunward);
  }

  // The colour of the air before a point, and how much of the point it hides.
  vec4 veil(vec3 point, float altitudeM) {
    float rangeM = length(point);
    float low = max(min(altitudeM, eyeAltitudeM), 0.0) / HAZE_HEIGHT_M;
    float rise = abs(altitudeM - eyeAltitudeM) / HAZE_HEIGHT_M + 0.001;
    float hidden = 1.0 - exp(-haze * rangeM * exp(-low) * (1.0 - exp(-rise)) / rise);
    vec3 far = horizonToward(point / rangeM);
    return vec4(mix(mix(zenith, far, 0.55), far, hidden), hidden);
  }`;

export class Air {
  readonly uniforms = {
    eyeUp: { value: new Vector3() },
    sun: { value: new Vector3() },
    lamp: { value: new Vector3() },
    zenith: { value: new Vector3() },
    horizon: { value: new Vector3() },
    glow: { value: new Vector3() },
    direct: { value: new Vector3() },
    ambient: { value: new Vector3() },
    eyeAltitudeM: { value: 0 },
    /** The sine of the angle by which the horizon lies below level. */
    dip: { value: 0 },
    haze: { value: 0 },
    darkness: { value: 0 },
  };

  update(light: Daylight, eye: WorldVector): void {
    const { uniforms } = this;
    const altitudeM = Math.max(altitudeOf(eye), 0);
    uniforms.eyeUp.value.copy(upAt(eye));
    uniforms.sun.value.copy(light.sun);
    uniforms.lamp.value.copy(light.lamp);
    for (const part of ['zenith', 'horizon', 'glow', 'direct', 'ambient'] as const)
      uniforms[part].value.fromArray(rgb(light[part]));
    uniforms.eyeAltitudeM.value = altitudeM;
    uniforms.dip.value = Math.sqrt(1 - (EARTH_RADIUS_M / (EARTH_RADIUS_M + altitudeM)) ** 2);
    uniforms.haze.value = light.haze;
    uniforms.darkness.value = light.darkness;
  }
}
