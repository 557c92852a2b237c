// One observer's check. A crowd has millions of pairs, so the work for a pair in which nothing changes makes no object.
import { NONE } from '../world/annotations';
import type { Entity } from '../world/entity';
import { FEW, neighboursAmong } from '../world/neighbours';
import type { Contact, Hold, Positions, Sensing, TrackFile, TrackState } from '../world/sensor-state';
import { MAX_ENTITIES } from '../world/spawn';
import { emit, type World } from '../world/world';
import { contactOf, reasonForChange } from './contact';
import { bestRows, MAX_CONTACTS } from './contact-table';
import { look, type SensorSuite, suiteOf } from './hold';
import { baseReachM, loudness } from './lobe';
import { NO_LOBES, SCAN, scan, UNSURE } from './scan';
import { masksByTerrain, observerOf, Sight } from './sight';
import { mostMovedSince, type Survey } from './survey';
import { addRow, distanceIn, Flag, removeRow } from './track-file';

const CROWDED_OUT = `crowded out: the table holds the best ${MAX_CONTACTS}`;

/** With more, it is quicker to bound how far all targets have moved than to measure each. */
const MANY_ROWS = 300;

export function announce(
  world: World,
  self: Entity,
  target: number,
  state: TrackState,
  reason: string,
): void {
  emit(world, 'contact', { entity: self.id, target, state, reason });
}

/** By row, for one check at a time: the hold before it, where the flag `CHANGED` is set. */
const earlierHolds = Array<Hold | null>(MAX_ENTITIES).fill(null);

export class Check {
  private readonly file: TrackFile;
  private readonly suite: SensorSuite;
  private readonly sight: Sight;
  private readonly isMasking: boolean;
  /** In a crowd, the most that any target has moved since some earlier check. Rows in turn mostly ask of the same one. */
  private movedSince: Positions | null = null;
  private mostMovedM = Infinity;
  /** The rows that were among the contacts before this check. */
  private readonly wereListed: number[] = [];

  constructor(
    private readonly world: World,
    private readonly self: Entity,
    private readonly sensing: Sensing,
    private readonly survey: Survey,
    private readonly elapsedS: number,
  ) {
    this.file = sensing.file;
    this.suite = suiteOf(sensing.sensors);
    this.sight = new Sight(world, observerOf(self, sensing, world.stage), self);
    this.isMasking = masksByTerrain(world.stage);
  }

  run(): void {
    const { file, self, suite } = this;
    const candidates = self.ruined ? [] : this.candidates();
    scan(suite.lobes, this.sight.observer, this.survey, candidates);
    // Each target that is held is struck from the scan, which leaves those to search for.
    SCAN.lobes[self.index] = NO_LOBES;
    for (let row = this.passSteady(0); row < file.holds.length; row = this.passSteady(row)) {
      if (this.follow(row)) row++;
      else removeRow(file, row);
    }
    for (let place = 0; place < candidates.length; place++)
      if (SCAN.lobes[candidates[place]] !== NO_LOBES) this.search(candidates[place]);
    this.sensing.contacts = this.list();
    this.sensing.checkedAt = this.survey.positions;
  }

  /** The indices of all that can be seen and are held or in reach, and perhaps of others. Those that are held may come twice. */
  private candidates(): readonly number[] {
    const { world, survey, file } = this;
    // One that holds much of the world has most of it in reach.
    if (world.entities.length <= Math.max(FEW, 8 * file.holds.length)) return survey.visible;
    const near = (survey.near ??= neighboursAmong(world.entities))(this.self.position, this.reachM());
    if (near === world.entities) return survey.visible;
    const indices: number[] = [];
    for (const { index } of near) if (survey.visibleIds[index] >= 0) indices.push(index);
    for (let row = 0; row < file.holds.length; row++) if (!this.isGone(row)) indices.push(file.indices[row]);
    return indices;
  }

  private isGone(row: number): boolean {
    return this.survey.visibleIds[this.file.indices[row]] !== this.file.ids[row] || this.self.ruined;
  }

  /** Passes the rows from this one on that are sure to stay as they were, and gives the first that is not. */
  private passSteady(row: number): number {
    const { holds, ids, indices, flags, slacksM } = this.file;
    const { visibleIds } = this.survey;
    const { isMasking } = this;
    for (const end = this.self.ruined ? 0 : holds.length; row < end; row++) {
      const index = indices[row];
      const { steadyLobes, clearAt } = holds[row];
      if (visibleIds[index] !== ids[row] || SCAN.lobes[index] !== steadyLobes) break;
      const isClear = !isMasking || (clearAt === this.movedSince && this.mostMovedM <= slacksM[row]);
      if (!isClear && !this.isKnownClear(row)) break;
      SCAN.lobes[index] = NO_LOBES;
      if (flags[row] & Flag.LISTED) this.wereListed.push(row);
      flags[row] &= ~Flag.CHANGED;
    }
    return row;
  }

  /** Looks again at a target that is held, and says whether it still is. */
  private follow(row: number): boolean {
    const { file, sight, sensing } = this;
    const isListed = (file.flags[row] & Flag.LISTED) !== 0;
    if (this.isGone(row)) {
      if (isListed) this.announce(row, 'lost', 'it is gone');
      return false;
    }
    this.turnTo(row, SCAN.lobes[file.indices[row]]);
    SCAN.lobes[file.indices[row]] = NO_LOBES;
    file.flags[row] &= ~Flag.CHANGED;
    const before = file.holds[row];
    const hold = this.look(before);
    if (hold.state === 'lost') {
      if (isListed) this.announce(row, 'lost', reasonForChange(sensing.sensors, sight, before, hold));
      return false;
    }
    this.keep(row, hold);
    if (isListed) this.wereListed.push(row);
    return true;
  }

  /** Looks at a target that is not held. */
  private search(index: number): void {
    const { unheld } = this.suite;
    const target = this.world.byIndex[index]!;
    this.sight.turnTo(target, SCAN.lobes[index], false);
    const hold = this.look(unheld);
    if (hold !== unheld) this.keep(addRow(this.file, target, unheld), hold);
  }

  private turnTo(row: number, lobes: number): void {
    this.sight.turnTo(
      this.world.byIndex[this.file.indices[row]]!,
      lobes,
      this.isMasking && this.isKnownClear(row),
    );
  }

  private look(hold: Hold): Hold {
    const { sensors, checkedAt } = this.sensing;
    return look(sensors, this.sight, hold, this.elapsedS, checkedAt, this.survey);
  }

  private reachM(): number {
    let mostM = 0;
    for (const sensor of this.sensing.sensors) {
      const baseM = baseReachM(sensor, sensor.search, this.sight.observer.radarFraction);
      mostM = Math.max(mostM, baseM * loudness(sensor.type, this.survey.loudest));
    }
    return mostM;
  }

  /** Whether neither end of the line has used up the slack that the last walk along it found. */
  private isKnownClear(row: number): boolean {
    const then = this.file.holds[row].clearAt;
    if (then === null) return false;
    if (then !== this.movedSince && this.file.holds.length > MANY_ROWS) {
      this.movedSince = then;
      this.mostMovedM = Math.max(mostMovedSince(this.survey, then), this.movedM(this.self.index, then));
    }
    const slackM = this.file.slacksM[row];
    if (then === this.movedSince && this.mostMovedM <= slackM) return true;
    return (
      this.movedM(this.self.index, then) <= slackM && this.movedM(this.file.indices[row], then) <= slackM
    );
  }

  private movedM(index: number, then: Positions): number {
    return distanceIn(this.survey.positions, index, then, index);
  }

  /** Writes down what the sight has just shown. */
  private keep(row: number, hold: Hold): void {
    const { file, sight } = this;
    const { positions } = this.survey;
    if (hold.tracks !== file.holds[row].tracks) this.change(row, hold);
    file.holds[row] = hold;
    if (sight.hasWalked) file.slacksM[row] = sight.slackM;
    // A target that coasts is ranked by where it was.
    const index = file.indices[row];
    if (hold.lastSeen) SCAN.rangesM[index] = distanceIn(hold.lastSeen, index, positions, this.self.index);
  }

  private change(row: number, hold: Hold): void {
    const { flags, holds, isComplete } = this.file;
    const threats = this.sight.target.sensing?.threats;
    if (threats && this.suite.radiates && !(flags[row] & Flag.HEARD)) {
      if (isComplete || !threats.includes(this.self.id)) threats.push(this.self.id);
      flags[row] |= Flag.HEARD;
    }
    if (hold.rank !== holds[row].rank) {
      flags[row] = (flags[row] & ~Flag.RANK) | hold.rank | Flag.CHANGED;
      earlierHolds[row] = holds[row];
    }
  }

  /** Fills the table of contacts, and announces what has changed in it. */
  private list(): readonly Contact[] {
    const { file, world, wereListed } = this;
    const { flags } = file;
    const { sensors } = this.sensing;
    const rows = bestRows(file, SCAN.rangesM, wereListed);
    const contacts = rows.map((row) => {
      const contact = contactOf(file, row, world.byIndex[file.indices[row]]!, world.tick);
      if (flags[row] & Flag.CHANGED) {
        this.turnTo(row, UNSURE);
        this.announce(
          row,
          contact.state,
          reasonForChange(sensors, this.sight, earlierHolds[row]!, file.holds[row]),
        );
      } else if (!(flags[row] & Flag.LISTED)) this.announce(row, contact.state, 'the table has room for it');
      flags[row] &= ~Flag.LISTED;
      return contact;
    });
    // Those that still have the flag are not among the best.
    for (const row of wereListed) {
      if (flags[row] & Flag.LISTED) this.announce(row, 'lost', CROWDED_OUT);
      flags[row] &= ~Flag.LISTED;
    }
    for (const row of rows) flags[row] |= Flag.LISTED;
    return contacts.length > 0 ? contacts : NONE;
  }

  private announce(row: number, state: TrackState, reason: string): void {
    announce(this.world, this.self, this.file.ids[row], state, reason);
  }
}
