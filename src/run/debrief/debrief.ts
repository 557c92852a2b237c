// The debrief of a run, as a pilot would get one: every shot, every engagement, and why each loss came about. It is
// written as the run goes, is plain data like the rest of a run's state, and never changes the world. `totals` sums
// debriefs up, over one run or many.
import { isCombatant, recent, type World, type WorldEvent } from '../../sim';
import {
  type Engagement,
  type EngagementLog,
  engagementsOf,
  hearContact,
  noteShot,
  startEngagementLog,
  watchEngagements,
} from './engagements';
import { type Loss, lossOf } from './losses';
import { followShots, hearShots, type Shot, type ShotLog, shotsOf, startShotLog } from './shots';

export interface Debrief {
  readonly shots: readonly Shot[];
  readonly engagements: readonly Engagement[];
  readonly losses: readonly Loss[];
}

export const NO_DEBRIEF: Debrief = { shots: [], engagements: [], losses: [] };

export interface DebriefState {
  readonly shots: ShotLog;
  readonly engagements: EngagementLog;
  readonly losses: Loss[];
}

export function startDebrief(): DebriefState {
  return { shots: startShotLog(), engagements: startEngagementLog(), losses: [] };
}

function hear({ shots, engagements, losses }: DebriefState, event: WorldEvent, world: World): void {
  hearShots(shots, event, world);
  if (event.kind === 'contact') hearContact(engagements, event, world);
  else if (event.kind === 'round' || event.kind === 'launch') {
    const target = recent(world, shots.striking?.targetId ?? null);
    if (target) noteShot(engagements, world, recent(world, event.entity)!, target, event.tick);
  } else if (event.kind === 'death') {
    const dead = recent(world, event.entity)!;
    const loss = isCombatant(dead) && lossOf(dead, shots, engagements, world);
    if (loss) losses.push(loss);
    shots.lastHarm.delete(dead.id);
  }
}

/** Takes in the tick that has just been flown, with its events. */
export function debriefTick(state: DebriefState, events: readonly WorldEvent[], world: World): void {
  for (const event of events) hear(state, event, world);
  followShots(state.shots, world, world.tick - 1);
  watchEngagements(state.engagements, world);
}

export function debriefOf({ shots, engagements, losses }: DebriefState): Debrief {
  return { shots: shotsOf(shots), engagements: engagementsOf(engagements), losses: [...losses] };
}
