import {
  addScaled,
  altitudeOf,
  dot,
  type Horizon,
  horizonAt,
  type MapPoint,
  subtract,
  upAt,
  type WorldVector,
} from '../../src/math';

/** A flat map that touches the Earth at one point. Unlike latitude and longitude, it holds at the pole too. */
export class Chart {
  private readonly horizon: Horizon;

  constructor(private readonly origin: WorldVector) {
    this.horizon = horizonAt(origin);
  }

  placeOf(position: WorldVector): MapPoint {
    const offset = subtract(position, this.origin);
    return {
      eastM: dot(offset, this.horizon.east),
      northM: dot(offset, this.horizon.north),
      altitudeM: altitudeOf(position),
    };
  }

  /** From the Earth's centre. */
  directionOf({ eastM, northM }: MapPoint): WorldVector {
    return upAt(addScaled(addScaled(this.origin, this.horizon.east, eastM), this.horizon.north, northM));
  }
}
