/** A colour reaches a shader as one float, which holds 0xRRGGBB exactly. */
export const UNPACK_GLSL = /* glsl */ `
  vec3 unpackColour(float rgb) {
    int bits = int(rgb);
    return vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0;
  }`;

/** Lines of a steady width on the screen. `corner` is 0 or 1 at the start, 2 or 3 at the end. */
export const LINE = {
  layout: { position: 3, other: 3, paint: 2, stroke: 4 },
  vertexShader: /* glsl */ `
    uniform vec2 screenPx;
    uniform float nearM;
    attribute vec3 other;
    attribute vec2 paint;
    attribute vec4 stroke; // corner, width, dash, on top
    varying vec4 colour;
    varying vec4 place; // across, along in dashes, half width: all times w, to run evenly on the screen
    ${UNPACK_GLSL}
    void main() {
      vec4 here = projectionMatrix * viewMatrix * vec4(position, 1.0);
      vec4 there = projectionMatrix * viewMatrix * vec4(other, 1.0);
      float near = nearM * 1.01;
      if (here.w < near && there.w < near) { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); return; }
      if (here.w < near) here = mix(here, there, (near - here.w) / (there.w - here.w));
      if (there.w < near) there = mix(there, here, (near - there.w) / (here.w - there.w));

      bool atEnd = stroke.x > 1.5;
      vec2 run = (there.xy / there.w - here.xy / here.w) * screenPx * (atEnd ? -0.5 : 0.5);
      float lengthPx = max(length(run), 1e-4);
      float acrossPx = (stroke.y * 0.5 + 0.75) * (stroke.x > 0.5 && stroke.x < 2.5 ? 1.0 : -1.0);
      here.xy += vec2(-run.y, run.x) / lengthPx * acrossPx * 2.0 / screenPx * here.w;
      if (stroke.w > 0.5) here.z = -0.999 * here.w;
      gl_Position = here;
      colour = vec4(unpackColour(paint.x), paint.y);
      place = vec4(acrossPx, atEnd && stroke.z > 0.0 ? lengthPx / stroke.z : 0.0, stroke.y * 0.5, 1.0) * here.w;
    }`,
  fragmentShader: /* glsl */ `
    varying vec4 colour;
    varying vec4 place;
    void main() {
      vec3 at = place.xyz / place.w;
      float cover = clamp(at.z + 0.5 - abs(at.x), 0.0, 1.0) * step(fract(max(at.y, 0.0)), 0.55);
      gl_FragColor = vec4(colour.rgb, 1.0) * colour.a * cover;
    }`,
};

export const FACE = {
  layout: { position: 3, paint: 2 },
  vertexShader: /* glsl */ `
    attribute vec2 paint;
    varying vec4 colour;
    ${UNPACK_GLSL}
    void main() {
      colour = vec4(unpackColour(paint.x), 1.0) * paint.y;
      gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    varying vec4 colour;
    void main() { gl_FragColor = colour; }`,
};

export const PUFF = {
  layout: { position: 3, paint: 2, shape: 4 },
  vertexShader: /* glsl */ `
    attribute vec2 paint;
    attribute vec4 shape; // corner, radius, glow, billow
    varying vec4 colour;
    varying vec4 spot; // x, y, glow, billow
    ${UNPACK_GLSL}
    void main() {
      vec2 corner = vec2(shape.x > 0.5 && shape.x < 2.5 ? 1.0 : -1.0, shape.x > 1.5 ? 1.0 : -1.0);
      vec4 centre = viewMatrix * vec4(position, 1.0);
      // A puff thins as the camera enters it, and is drawn a little nearer so that the ground does not slice it.
      float clearance = smoothstep(1.2, 4.0, -centre.z / shape.y);
      if (clearance == 0.0) { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); return; }
      vec3 at = (centre.xyz + vec3(corner * shape.y, 0.0)) * (1.0 + 0.5 * shape.y / centre.z);
      gl_Position = projectionMatrix * vec4(at, 1.0);
      colour = vec4(unpackColour(paint.x), paint.y * clearance);
      spot = vec4(corner, shape.zw);
    }`,
  fragmentShader: /* glsl */ `
    uniform sampler2D grain;
    varying vec4 colour;
    varying vec4 spot;
    void main() {
      float radius = length(spot.xy);
      float core = max(1.0 - radius, 0.0);
      float lumps = texture2D(grain, spot.xy * 0.16 + spot.w * vec2(0.371, 0.613)).a - 0.5;
      bool ragged = spot.w > 0.0;
      float cover = colour.a * (ragged ? smoothstep(0.12, 0.8, core * (1.0 + 3.6 * lumps)) : core * core);
      vec3 shaded = colour.rgb + (ragged ? 0.1 * spot.y + 0.22 * lumps : 0.0) * sqrt(colour.rgb);
      gl_FragColor = vec4(shaded, 1.0 - spot.z) * cover;
    }`,
};
