import { EXTENT } from './geography';

/** A square grid of values over the island's extent, row by row from the south-west. */
export class Field {
  readonly values: Float32Array;
  readonly cellM: number;

  constructor(
    readonly side: number,
    valueAt?: (east: number, north: number, cell: number) => number,
  ) {
    this.values = new Float32Array(side * side);
    this.cellM = EXTENT.sideM / side;
    for (let cell = 0; valueAt && cell < side * side; cell++) {
      const east = EXTENT.westM + ((cell % side) + 0.5) * this.cellM;
      const north = EXTENT.southM + (Math.floor(cell / side) + 0.5) * this.cellM;
      this.values[cell] = valueAt(east, north, cell);
    }
  }

  /** Bilinear. Outside the extent it gives the value at the rim. */
  at(east: number, north: number): number {
    const { side, values, cellM } = this;
    const x = Math.min(side - 1.001, Math.max(0, (east - EXTENT.westM) / cellM - 0.5));
    const y = Math.min(side - 1.001, Math.max(0, (north - EXTENT.southM) / cellM - 0.5));
    const cell = Math.floor(y) * side + Math.floor(x);
    const south = values[cell] + (values[cell + 1] - values[cell]) * (x % 1);
    const upper = values[cell + side] + (values[cell + side + 1] - values[cell + side]) * (x % 1);
    return south + (upper - south) * (y % 1);
  }
}
