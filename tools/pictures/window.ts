import type { MapPoint } from '../../src/math';
import type { Track } from './tracks';

export const WIDTH = 320;
export const HEIGHT = 200;

const MARGIN = 1.3;
const LEAST_WIDTH_M = 3000;

/** The part of the map that a picture shows, north up. */
export class Window {
  readonly metresPerPixel: number;
  private readonly eastM: number;
  private readonly northM: number;

  /** It holds every craft's track. What stands still may be a referee parked far from the action. */
  constructor(tracks: readonly Track[]) {
    const moving = tracks.filter(({ kind }) => kind === 'craft');
    const points = (moving.length > 0 ? moving : tracks).flatMap((track) => track.points);
    const spanOf = (values: number[]): [number, number] => [Math.min(...values), Math.max(...values)];
    const [west, east] = spanOf(points.map(({ eastM }) => eastM));
    const [south, north] = spanOf(points.map(({ northM }) => northM));
    [this.eastM, this.northM] = [(west + east) / 2, (south + north) / 2];
    this.metresPerPixel =
      MARGIN * Math.max(Math.max(east - west, LEAST_WIDTH_M) / WIDTH, (north - south) / HEIGHT);
  }

  pixelOf({ eastM, northM }: MapPoint): [number, number] {
    return [
      WIDTH / 2 + (eastM - this.eastM) / this.metresPerPixel,
      HEIGHT / 2 - (northM - this.northM) / this.metresPerPixel,
    ];
  }

  pointAt(x: number, y: number): MapPoint {
    return {
      eastM: this.eastM + (x - WIDTH / 2) * this.metresPerPixel,
      northM: this.northM - (y - HEIGHT / 2) * this.metresPerPixel,
      altitudeM: 0,
    };
  }
}
