// Rivers carve the land. Where uplift and erosion balance, a stream's slope falls as its catchment grows. So
// the water is routed downhill, heights are rebuilt from the sea upward by that rule, and the two steps are
// repeated on finer and finer grids: trunk valleys first, then side valleys, then gullies.
import { Field } from './field';
import { inlandM, uplift } from './geography';
import { rolling, scatter } from './noise';

const STAGES = [
  { side: 256, rounds: 50, pace: 0.5 },
  { side: 512, rounds: 12, pace: 0.3 },
  { side: 1024, rounds: 7, pace: 0.25 },
  { side: 2048, rounds: 4, pace: 0.16 },
];

/** The slope of a stream that drains one square kilometre, under full uplift. */
const STEEPNESS = 0.44;
const CONCAVITY = 0.4;
/** Steeper rock falls down. */
const STEEPEST = 0.95;

export interface Landscape {
  /** Metres; negative at sea. */
  readonly heights: Field;
  /** The area that drains through each cell, km². */
  readonly catchments: Field;
}

export function erode(): Landscape {
  const coast = new Field(1024, inlandM);
  const lift = new Field(512, uplift);
  let heights = new Field(
    STAGES[0].side,
    (east, north) => coast.at(east, north) * 0.002 + 900 * lift.at(east, north),
  );
  let catchments = heights;
  for (const { side, rounds, pace } of STAGES) {
    const coarse = heights;
    const lifts = new Field(side, (east, north) => lift.at(east, north));
    heights = new Field(side, (east, north, cell) => {
      const inland = coast.at(east, north);
      if (inland <= 0) return Math.max(-30, inland * 0.05) - 0.01;
      const roughness =
        lifts.cellM * (0.01 + 0.55 * lifts.values[cell]) * rolling(east, north, 3.3 * lifts.cellM, 2, side);
      return Math.max(0.1, Math.min(inland * 0.8, coarse.at(east, north) + roughness));
    });
    for (let round = 0; round < rounds; round++) catchments = carve(heights, lifts, pace, round);
  }
  return { heights: weathered(heights), catchments };
}

function carve(heights: Field, lifts: Field, pace: number, round: number): Field {
  const { order, outlets } = drain(heights, round);
  const { side, cellM, values } = heights;
  const catchments = new Field(side);
  const areas = catchments.values.fill((cellM / 1000) ** 2);
  for (let at = order.length - 1; at >= 0; at--) areas[outlets[order[at]]] += areas[order[at]];
  const before = values.slice();
  for (const cell of order) {
    const outlet = outlets[cell];
    const step = Math.abs(cell - outlet);
    const runM = step === 1 || step === side ? cellM : cellM * Math.SQRT2;
    const slope = Math.min(STEEPEST, STEEPNESS * lifts.values[cell] * areas[cell] ** -CONCAVITY);
    const rise = Math.max(0, before[cell] - Math.max(0, before[outlet]));
    values[cell] =
      Math.max(0, values[outlet]) + Math.min(STEEPEST * runM, rise + pace * (slope * runM - rise));
  }
  return catchments;
}

/** Floods the land from the sea upward, so every cell gets an outlet that comes earlier in `order`, pits too. */
function drain({ side, values }: Field, round: number): { order: number[]; outlets: Int32Array } {
  const steps = [1, -1, side, -side, side + 1, side - 1, 1 - side, -1 - side];
  const outlets = new Int32Array(values.length).fill(-1);
  const reached = values.map((height) => (height > 0 ? 0 : 1));
  const order: number[] = [];
  // The queue is a row of buckets, four to the metre.
  const buckets: number[][] = [];
  const enqueue = (cell: number, from: number, lowest: number): void => {
    outlets[cell] = from;
    (buckets[Math.max(lowest, Math.floor(values[cell] * 4))] ??= []).push(cell);
  };
  values.forEach((height, cell) => {
    const sea = height > 0 ? steps.find((step) => values[cell + step] <= 0) : undefined;
    if (sea !== undefined) enqueue(cell, cell + sea, 0);
  });
  for (let level = 0; level < buckets.length; level++) {
    for (const cell of buckets[level] ?? []) {
      let steepest = 0;
      for (let way = 0; way < 8; way++) {
        const next = cell + steps[way];
        if (reached[next]) {
          // Chance in the choice keeps streams from following the grid.
          const luck = 0.4 + scatter(cell * 8 + way + round * 77_777_777);
          const slope = (values[cell] - values[next]) * (way < 4 ? 1 : Math.SQRT1_2) * luck;
          if (slope > steepest) [steepest, outlets[cell]] = [slope, next];
        } else if (outlets[next] < 0) enqueue(next, cell, level);
      }
      reached[cell] = 1;
      order.push(cell);
    }
  }
  return { order, outlets };
}

/** Softens the steps that single cells leave. */
function weathered({ side, values }: Field): Field {
  return new Field(side, (_east, _north, cell) => {
    const around = values[cell - 1] + values[cell + 1] + values[cell - side] + values[cell + side];
    return Number.isNaN(around) ? values[cell] : 0.4 * values[cell] + 0.15 * around;
  });
}
