import type { FileKind } from '../layout';
import type { Format } from '../text/document';
import { readAirport } from './airport';
import { readData } from './data';
import { readDifficulty } from './difficulty';
import { readEntity } from './entity';
import { readFigures } from './figures';
import { readFlightModel } from './flight-model';
import { readManifest } from './manifest';
import { readMission } from './mission';
import { readPolicy } from './policy';
import { readScript } from './script';
import { readSensor } from './sensor';
import { readTheater } from './theater';
import { readWeapon } from './weapon';

export type TextKind = Exclude<FileKind, 'model'>;

/** A new kind of file is a line here and a line in `layout.ts`. */
export const FORMATS = {
  manifest: readManifest,
  difficulty: readDifficulty,
  data: readData,
  figures: readFigures,
  flightModel: readFlightModel,
  entity: readEntity,
  weapon: readWeapon,
  sensor: readSensor,
  script: readScript,
  mission: readMission,
  theater: readTheater,
  airport: readAirport,
  policy: readPolicy,
} satisfies Record<TextKind, Format<unknown>>;

export const TEXT_KINDS = Object.keys(FORMATS) as TextKind[];

export type DefOf<Kind extends TextKind> = NonNullable<ReturnType<(typeof FORMATS)[Kind]>['def']>;
