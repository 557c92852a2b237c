import type { Rule } from '../rule';
import { argumentCount } from './argument-count';
import { argumentType } from './argument-type';
import { bankToTurn } from './bank-to-turn';
import { contactFaction } from './contact-faction';
import { contactReacted } from './contact-reacted';
import { controlKey } from './control-key';
import { controlValue } from './control-value';
import { coordinatedRudder } from './coordinated-rudder';
import { endlessLoop } from './endless-loop';
import { entryPoint } from './entry-point';
import { flatTarget } from './flat-target';
import { groundTruth } from './ground-truth';
import { missingModule } from './missing-module';
import { sortieOnly } from './sortie-only';
import { undefinedName } from './undefined-name';
import { unknownChoice } from './unknown-choice';
import { unknownField } from './unknown-field';
import { unreachable } from './unreachable';
import { unused } from './unused';
import { yAsAltitude } from './y-as-altitude';

export const RULES: readonly Rule[] = [
  entryPoint,
  missingModule,
  undefinedName,
  unknownField,
  unknownChoice,
  argumentCount,
  argumentType,
  controlKey,
  controlValue,
  endlessLoop,
  unused,
  unreachable,
  sortieOnly,
  yAsAltitude,
  flatTarget,
  bankToTurn,
  coordinatedRudder,
  contactReacted,
  contactFaction,
  groundTruth,
];
