import type { Glyph } from './sketch';

/** SVG path data within a radius of about 1, shared by the canvas and the legend. */
export const GLYPH_PATHS: Readonly<Record<Glyph, string>> = {
  circle: 'M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0Z',
  diamond: 'M0-1.25 1.25 0 0 1.25-1.25 0Z',
  square: 'M-.9-.9H.9V.9H-.9Z',
  triangle: 'M0-1.15 1.15.85H-1.15Z',
  hexagon: 'M1.1 0 .55.95H-.55L-1.1 0-.55-.95H.55Z',
  cross: 'M-.35-1.1h.7v.75h.75v.7h-.75v.75h-.7v-.75h-.75v-.7h.75Z',
  saltire: 'M-.8-.8.8.8M-.8.8.8-.8',
  brackets: 'M-1-.45V-1H-.45M.45-1H1V-.45M1 .45V1H.45M-.45 1H-1V.45',
};
