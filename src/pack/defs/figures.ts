import type { Source } from '../problem';

/** One `[[expect]]` row of a `.expect.toml` file: a published performance figure. */
export interface FigureDef {
  readonly source: Source;
  /** As written: an unknown metric fails its row, not the file. */
  readonly metric: string;
  readonly altitudeM: number;
  /** 0 is the model's mass with full fuel. */
  readonly massKg: number;
  readonly payloadKg: number;
  readonly payloadCd0: number;
  readonly afterburner: boolean;
  /** 0 leaves the speed free. */
  readonly mach: number;
  readonly loadFactor: number;
  readonly expected: number;
  readonly tolerance: number;
}
