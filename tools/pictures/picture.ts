// A mission's picture: its trails, drawn over the ground or the stars.
import { createHash } from 'node:crypto';
import { addScaled } from '../../src/math';
import { reliefOf } from './relief';
import type { Survey, Track } from './tracks';
import { HEIGHT, WIDTH, Window } from './window';

/** The dark theme's colours of the sides. */
const SIDES = ['#c9d1dc', '#62b0ff', '#ff7d6b', '#74d68a', '#e9c750', '#c59bff'];
const ROCK = '#9a9083';
const SHADOW = '#0b0e13';
const SPACE_ABOVE_M = 50_000;
/** Points of a trail that are closer than this, in pixels, add only bytes. */
const LEAST_STEP = 2.5;

type Pixel = [number, number];

const text = (pixel: Pixel): string => pixel.map((value) => +value.toFixed(1)).join(' ');

function thinned(pixels: Pixel[]): Pixel[] {
  const kept = [pixels[0]];
  for (const pixel of pixels) {
    const [x, y] = kept.at(-1)!;
    if (Math.hypot(pixel[0] - x, pixel[1] - y) >= LEAST_STEP) kept.push(pixel);
  }
  return [...kept, pixels.at(-1)!];
}

function trailOf({ kind, faction, points }: Track, window: Window): string {
  if (kind === 'fixed') return '';
  const path = `M${thinned(points.map((point) => window.pixelOf(point)))
    .map(text)
    .join(' ')}`;
  const look =
    kind === 'craft'
      ? `stroke="${SIDES[faction % SIDES.length]}" stroke-width="1.7"`
      : kind === 'asteroid'
        ? `stroke="${SIDES[0]}" stroke-width=".6" stroke-opacity=".3"`
        : 'stroke="#fff" stroke-width=".7"';
  return `<path d="${path}" ${look}/>`;
}

function markOf({ kind, faction, points, destroyed }: Track, window: Window): string {
  if (kind === 'projectile') return '';
  const pixels = thinned(points.map((point) => window.pixelOf(point)));
  const [end, before] = [pixels.at(-1)!, pixels.at(-3) ?? pixels[0]];
  if (kind === 'asteroid')
    return `<path d="M-3-1-1-3 2-2.5 3 1 .5 3-2.5 2z" fill="${destroyed ? '#ffd166' : ROCK}" transform="translate(${text(end)})"/>`;
  const heading = (Math.atan2(end[0] - before[0], before[1] - end[1]) * 180) / Math.PI;
  const burst = 'M0-7 1.7-2.8 6-4 3.2 0 6 4 1.7 2.8 0 7-1.7 2.8-6 4-3.2 0-6-4-1.7-2.8z';
  const shape = destroyed ? burst : kind === 'craft' ? 'M0-7 5 6 0 3-5 6z' : 'M-2.5-2.5h5v5h-5z';
  const colour = destroyed ? '#ffd166' : SIDES[faction % SIDES.length];
  return `<path d="${shape}" fill="${colour}" transform="translate(${text(end)}) rotate(${Math.round(kind === 'craft' ? heading : 0)})"/>`;
}

function groundOf(survey: Survey, window: Window): string {
  const jpeg = Buffer.from(reliefOf(survey, window)).toString('base64');
  const runways = survey.terrain.airports
    .flatMap(({ runways }) => runways)
    .flatMap(({ threshold, along, lengthM }) => {
      const ends = [threshold, addScaled(threshold, along, lengthM)].map((end) =>
        window.pixelOf(survey.chart.placeOf(end)),
      );
      const near = ends.some(([x, y]) => Math.abs(x) < 2 * WIDTH && Math.abs(y) < 2 * HEIGHT);
      return near
        ? [`<path d="M${ends.map(text).join(' ')}" stroke="#d8dce2" stroke-opacity=".6" stroke-width="3"/>`]
        : [];
    });
  return `<image width="${WIDTH}" height="${HEIGHT}" href="data:image/jpeg;base64,${jpeg}"/>${runways.join('')}`;
}

/** Each mission has its own, and always the same. */
function starsOf(mission: string): string {
  const dice = createHash('shake256', { outputLength: 3 * 120 })
    .update(mission)
    .digest();
  const stars = Array.from({ length: dice.length / 3 }, (_, star) => {
    const [x, y, size] = dice.subarray(3 * star);
    return `<circle cx="${Math.round((x * WIDTH) / 255)}" cy="${Math.round((y * HEIGHT) / 255)}" r="${(0.25 + size / 500).toFixed(1)}"/>`;
  });
  return `<rect width="${WIDTH}" height="${HEIGHT}" fill="#0c1226"/><g fill="#aab6d6">${stars.join('')}</g>`;
}

export function pictureOf(mission: string, survey: Survey): string {
  const { tracks } = survey;
  const window = new Window(tracks);
  const inSpace = tracks.some(({ points }) => points[0].altitudeM > SPACE_ABOVE_M);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" stroke-linejoin="round">`,
    inSpace ? starsOf(mission) : groundOf(survey, window),
    `<g fill="none" stroke-linecap="round" style="filter:drop-shadow(0 1px 1px ${SHADOW})">${tracks.map((track) => trailOf(track, window)).join('')}</g>`,
    `<g stroke="${SHADOW}" stroke-width=".8">${tracks.map((track) => markOf(track, window)).join('')}</g>`,
    '</svg>\n',
  ].join('\n');
}
