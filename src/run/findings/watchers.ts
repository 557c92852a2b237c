import { deadController } from './dead-controller';
import { fuelOut } from './fuel-out';
import { groundTruth } from './ground-truth';
import { hollowSuccess } from './hollow-success';
import { inverted } from './inverted';
import { mushing } from './mushing';
import { oscillation } from './oscillation';
import { overG } from './over-g';
import { sideslip } from './sideslip';
import { slowStart } from './slow-start';
import { stall } from './stall';
import { taskThrash } from './task-thrash';
import { terrain } from './terrain';
import { wastedShot } from './wasted-shot';
import type { Watcher } from './watcher';

export const WATCHERS: readonly Watcher[] = [
  deadController,
  slowStart,
  inverted,
  sideslip,
  mushing,
  stall,
  overG,
  oscillation,
  terrain,
  fuelOut,
  wastedShot,
  groundTruth,
  taskThrash,
  hollowSuccess,
];

export const FINDING_KINDS: readonly string[] = WATCHERS.map(({ kind }) => kind);
