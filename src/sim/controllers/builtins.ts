import { AAA } from './aaa';
import { BALLISTIC } from './ballistic';
import { BREAK } from './break';
import type { Builtin } from './builtin';
import { DYNAMIC_LOITER } from './dynamic-loiter';
import { ESCORT } from './escort';
import { EVADE } from './evade';
import { FORMATION } from './formation';
import { GUNS } from './guns';
import { HIGH_YO_YO } from './high-yo-yo';
import { IMMELMANN } from './immelmann';
import { LAG } from './lag';
import { LEAD } from './lead';
import { LOITER } from './loiter';
import { LOW_YO_YO } from './low-yo-yo';
import { PATROL_ATTACK } from './patrol-attack';
import { PURSUIT } from './pursuit';
import { SAM } from './sam';
import { SPLIT_S } from './split-s';
import { SWARM } from './swarm';
import { SWARM_FOLLOW } from './swarm-follow';
import { WAYPOINT } from './waypoint';
import { WINGMAN } from './wingman';

/** In the order in which lists show them. */
export const BUILTIN_CONTROLLERS: readonly Builtin[] = [
  LOITER,
  DYNAMIC_LOITER,
  WAYPOINT,
  FORMATION,
  SWARM,
  SWARM_FOLLOW,
  PURSUIT,
  LEAD,
  LAG,
  GUNS,
  EVADE,
  BREAK,
  IMMELMANN,
  SPLIT_S,
  HIGH_YO_YO,
  LOW_YO_YO,
  PATROL_ATTACK,
  ESCORT,
  WINGMAN,
  BALLISTIC,
  SAM,
  AAA,
];
