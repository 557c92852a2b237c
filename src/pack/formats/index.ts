// One reader for each kind of file, which checks it and makes its definition. `layout` tells the kind from the path.
// A reader sees only its own file, and notes each name in it as a reference for the library to look up.
import { readMissionOrCampaign } from './mission-kinds';
import type { Format } from '../text/document';
import { readAirport, readPolicy, readTheater } from './airspace';
import { readData, readDifficulty } from './data';
import { readEntity } from './entity';
import { readFigures, readFlightModel } from './flight-model';
import type { FileKind } from './layout';
import { readManifest } from './manifest';
import { readScript } from './script';
import { readSensor, readWeapon } from './weapon';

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
  mission: readMissionOrCampaign,
  theater: readTheater,
  airport: readAirport,
  policy: readPolicy,
} satisfies Record<TextKind, Format<unknown>>;

export const TEXT_KINDS = Object.keys(FORMATS) as TextKind[];

export type DefOf<Kind extends TextKind> = NonNullable<ReturnType<(typeof FORMATS)[Kind]>['def']>;
