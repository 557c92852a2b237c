// Answers "why does it not see that?" by asking the very tests that the checks use. Nothing here changes the world.
import { TICK_S } from '../../math';
import type { SensorDef, SensorType } from '../../pack';
import type { Entity } from '../world/entity';
import type { Sensing, Track, TrackState } from '../world/sensor-state';
import { checkStride } from '../world/settings';
import type { World } from '../world/world';
import { MAX_CONTACTS } from './contact-table';
import { describeObstacle, lockObstacle, type Obstacle, reachM, searchObstacle } from './lobe';
import { contactOn, tracksOn } from './sensing';
import { observerOf, Sight } from './sight';
import { chanceOf, inView, LOST } from './track';
import { chanceText, durationText, sentence } from './wording';

export interface SensorVerdict {
  readonly sensor: string;
  readonly type: SensorType;
  /** As of the observer's last check; the rest is as of this tick. */
  readonly state: TrackState;
  /** The search lobe's range against this target. */
  readonly reachM: number;
  /**
   * What stands between this state and the next better one. `die` is luck alone; `next-check` is nothing
   * but the wait; null means that the sensor can do no better.
   */
  readonly obstacle: Obstacle | 'die' | 'next-check' | null;
  /** Of the die, on each check. */
  readonly chance: number | null;
  readonly text: string;
}

export interface SightExplanation {
  readonly rangeM: number;
  /** Radians off the observer's nose, positive to the right and above. */
  readonly azimuth: number;
  readonly elevation: number;
  /** Of the contact that the observer's controller is given. */
  readonly state: TrackState;
  readonly reacted: boolean;
  readonly text: string;
  readonly sensors: readonly SensorVerdict[];
}

type Finding = Pick<SensorVerdict, 'obstacle' | 'chance'> & { readonly clause: string };

/** Why one entity does or does not see another on this tick, sensor by sensor. */
export function explainSight(world: World, self: Entity, target: Entity): SightExplanation | null {
  const { sensing } = self;
  if (!sensing || self === target) return null;
  const sight = new Sight(world, observerOf(self, sensing, world.stage), target);
  const tracks = tracksOn(sensing, target.id);
  const contact = contactOn(self, target.id);
  return {
    rangeM: sight.rangeM,
    ...sight.angles,
    state: contact?.state ?? 'lost',
    reacted: contact?.reacted ?? false,
    text: summarise(world, self, sensing, target),
    sensors: sensing.sensors.map((sensor, slot) => {
      const track = tracks?.[slot] ?? LOST;
      const { clause, ...finding } = examine(sensor, track, sight);
      return {
        sensor: sensor.name,
        type: sensor.type,
        state: track.state,
        reachM: reachM(sensor, sensor.search, sight),
        ...finding,
        text: sentence(clause),
      };
    }),
  };
}

function summarise(world: World, self: Entity, sensing: Sensing, target: Entity): string {
  const contact = contactOn(self, target.id);
  if (!contact) {
    if (tracksOn(sensing, target.id))
      return `${self.name} senses ${target.name}, but ${MAX_CONTACTS} better contacts fill its table.`;
    return `${self.name} has no contact on ${target.name}${sensing.emitting ? '' : ', and its avionics have failed'}.`;
  }
  const holds = {
    locked: `has a lock on ${target.name}`,
    detected: `has detected ${target.name}`,
    coasting: `remembers where ${target.name} was ${durationText((world.tick - contact.lastSeenTick) * TICK_S)} ago`,
  }[contact.state];
  const waitS = Math.max(0, contact.firstSeenTick + sensing.reactionTicks - world.tick) * TICK_S;
  return `${self.name} ${holds}${contact.reacted ? '' : `, but has not yet reacted: ${durationText(waitS)} to go`}.`;
}

function examine(sensor: SensorDef, track: Track, sight: Sight): Finding {
  const hidden = searchObstacle(sensor, sight);
  if (hidden) {
    const why = describeObstacle(hidden, sensor, sensor.search, sight);
    const coasting =
      track.state === 'coasting' ? `; the track coasts for ${durationText(track.coastS)} more` : '';
    const stale = inView(track.state) ? ', as the next check will find' : '';
    return { obstacle: hidden, chance: null, clause: why + coasting + stale };
  }
  if (track.state === 'lost')
    return waiting('in the search lobe', chanceOf(sensor, sensor.search, sight), sight);
  if (track.state === 'coasting')
    return {
      obstacle: 'next-check',
      chance: null,
      clause: 'back in the search lobe, as the next check will find',
    };
  if (!sensor.track) return { obstacle: null, chance: null, clause: 'seen; this sensor never locks' };

  const denied = lockObstacle(sensor, sensor.track, sight);
  if (denied) {
    const why = describeObstacle(denied, sensor, sensor.track, sight);
    return { obstacle: denied, chance: null, clause: `seen, but ${why}` };
  }
  if (track.state === 'locked')
    return { obstacle: null, chance: null, clause: 'locked, inside the track lobe' };
  return waiting('seen and in the track lobe', chanceOf(sensor, sensor.track, sight), sight);
}

function waiting(where: string, chance: number, { world }: Sight): Finding {
  const meanS = (checkStride(world.stage) * TICK_S) / chance;
  const odds = `${chanceText(chance)} a check, ${durationText(meanS)} on average`;
  return { obstacle: 'die', chance, clause: `${where}, waiting on a die: ${odds}` };
}
