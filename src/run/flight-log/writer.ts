import { cos, distance, radians } from '../../math';
import type { Entity, World, WorldEvent } from '../../sim';
import { channelsOf, COLUMN } from '../channels';
import type { Run, TickReport } from '../live/run';
import { describeEntity, describeScene } from '../recording/sample';
import { fixOf, type FlightLog, LOGGED_CHANNELS, type Placing, poseBetween, type Trail } from './flight-log';

/** How far a straight line between two fixes may stray from the flight. */
export interface Tolerance {
  readonly metres: number;
  readonly degrees: number;
}

/** Half a second, so that the channels are never staler than that, and checking a stretch stays cheap. */
const LONGEST_GAP_TICKS = 30;

interface Moment extends Placing {
  readonly tick: number;
  readonly channels: readonly number[];
}

interface OpenTrail extends Trail {
  /** The last fix, and every tick since. */
  stretch: Moment[];
}

/** Writes a flight log as a run is flown. It keeps a fix only where the path bends. */
export class FlightLogWriter {
  private readonly trails = new Map<number, OpenTrail>();
  private readonly events: WorldEvent[] = [];
  private readonly start: Pick<FlightLog, 'scene' | 'hour' | 'weather'>;
  /** Two unit quaternions whose dot product is below this differ by more than the tolerance. */
  private readonly leastDot: number;

  /** The run must not have started. */
  constructor(
    private readonly run: Run,
    private readonly tolerance: Tolerance,
  ) {
    const { weather } = run.world;
    this.start = { scene: describeScene(run.world), hour: weather.hour, weather: weather.preset };
    this.leastDot = cos(radians(tolerance.degrees) / 2);
  }

  /** Flies one tick of the run. Another writer of the same run can be taken along. */
  step(other?: FlightLogWriter | null): TickReport {
    const report = this.run.step((world) => {
      this.look(world);
      other?.look(world);
    });
    this.hear(report);
    other?.hear(report);
    return report;
  }

  private hear(report: TickReport): void {
    for (const event of report.events) {
      this.events.push(event);
      const trail = event.kind === 'death' && this.trails.get(event.entity);
      if (trail) this.close(trail);
    }
  }

  finish(): FlightLog {
    const { world } = this.run;
    this.look(world);
    for (const trail of this.trails.values()) this.close(trail);
    const trails = Array.from(this.trails.values(), ({ info, fixes }) => ({ info, fixes }));
    return { ...this.start, ticks: world.tick, outcome: world.progress.outcome, trails, events: this.events };
  }

  private look(world: World): void {
    for (const entity of world.entities) this.note(entity, world.tick);
  }

  private note(entity: Entity, tick: number): void {
    const all = channelsOf(entity);
    const channels = LOGGED_CHANNELS.map((name) => all[COLUMN[name]]);
    const moment = { tick, position: entity.position, orientation: entity.orientation, channels };
    const trail = this.trails.get(entity.id);
    if (!trail) {
      this.trails.set(entity.id, {
        info: describeEntity(entity),
        fixes: fixOf(tick, moment, channels),
        stretch: [moment],
      });
      return;
    }
    if (trail.stretch.length > LONGEST_GAP_TICKS || !this.isStraight(trail.stretch, moment))
      this.close(trail);
    trail.stretch.push(moment);
  }

  private isStraight(stretch: readonly Moment[], end: Moment): boolean {
    const ticks = end.tick - stretch[0].tick;
    return stretch.every(({ tick, position, orientation: { x, y, z, w } }) => {
      const guess = poseBetween(stretch[0], end, ticks, (tick - stretch[0].tick) / ticks);
      const { orientation: q } = guess;
      return (
        distance(guess.position, position) <= this.tolerance.metres &&
        Math.abs(q.x * x + q.y * y + q.z * z + q.w * w) >= this.leastDot
      );
    });
  }

  /** Makes a fix of the latest moment. */
  private close(trail: OpenTrail): void {
    const last = trail.stretch[trail.stretch.length - 1];
    if (trail.stretch.length > 1) trail.fixes.push(...fixOf(last.tick, last, last.channels));
    trail.stretch = [last];
  }
}
