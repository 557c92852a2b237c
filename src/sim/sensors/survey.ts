import type { Signatures } from '../../pack';
import { isPresent } from '../world/entity';
import type { Neighbours } from '../world/neighbours';
import type { Positions } from '../world/sensor-state';
import { MAX_ENTITIES } from '../world/spawn';
import type { World } from '../world/world';
import type { Successors } from './hold';
import { loudness, SENSOR_TYPES } from './lobe';
import { distanceIn, positionsOf } from './track-file';

/** What all the checks of one tick share. Its arrays are by entity index, and good until the next survey. */
export interface Survey {
  readonly positions: Positions;
  /** The indices of the entities that can be seen. */
  readonly visible: readonly number[];
  /** The id of each entity that can be seen, or -1. */
  readonly visibleIds: Int32Array;
  /** For each entity, its `loudness` to each of the `SENSOR_TYPES`. */
  readonly loudness: Float64Array;
  readonly isJamming: Uint8Array;
  /** The largest signature of each kind in the world, which bounds how far anyone need look. */
  readonly loudest: Signatures;
  /** Since the run began. */
  readonly deaths: number;
  /** These are made when they are first needed. */
  near: Neighbours | null;
  successors: Successors | null;
  mostMovedM: Map<Positions, number> | null;
}

const visibleIds = new Int32Array(MAX_ENTITIES);
const loudnesses = new Float64Array(SENSOR_TYPES.length * MAX_ENTITIES);
const isJamming = new Uint8Array(MAX_ENTITIES);

export function surveyOf(world: World): Survey {
  const { entities, byIndex, nextId, stage } = world;
  const loudest = { rcs: 0, ir: 0, visual: 0, laser: 0 };
  const visible: number[] = [];
  let deaths = nextId;
  for (let index = 0; index < byIndex.length; index++) visibleIds[index] = -1;
  for (const entity of entities) {
    const { def, index } = entity;
    const { signatures } = def;
    // The game knows of no referees, and sees one like any other entity.
    if (isPresent(entity) && (!def.referee || stage.strict)) {
      visible.push(index);
      visibleIds[index] = entity.id;
    }
    for (let type = 0; type < SENSOR_TYPES.length; type++)
      loudnesses[SENSOR_TYPES.length * index + type] = loudness(SENSOR_TYPES[type], signatures);
    isJamming[index] = entity.controls.jamming ? 1 : 0;
    loudest.rcs = Math.max(loudest.rcs, signatures.rcs);
    loudest.ir = Math.max(loudest.ir, signatures.ir);
    loudest.visual = Math.max(loudest.visual, signatures.visual);
    loudest.laser = Math.max(loudest.laser, signatures.laser);
    if (!entity.death) deaths--;
  }
  return {
    positions: positionsOf(world),
    visible,
    visibleIds,
    loudness: loudnesses,
    isJamming,
    loudest,
    deaths,
    near: null,
    successors: null,
    mostMovedM: null,
  };
}

/** The farthest that anything in view is from where it was then. */
export function mostMovedSince(survey: Survey, then: Positions): number {
  let mostM = (survey.mostMovedM ??= new Map()).get(then);
  if (mostM === undefined) {
    mostM = 0;
    for (const index of survey.visible) {
      // It is no number for an index that there was not yet.
      const movedM = distanceIn(survey.positions, index, then, index);
      if (movedM > mostM) mostM = movedM;
    }
    survey.mostMovedM.set(then, mostM);
  }
  return mostM;
}
