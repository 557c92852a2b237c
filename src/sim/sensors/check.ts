// One observer's check. A crowd has millions of pairs, so the work for a pair in which nothing changes makes no object.
import { NONE } from '../world/annotations';
import type { Entity } from '../world/entity';
import { FEW, neighboursAmong } from '../world/neighbours';
import type { Contact, Hold, Positions, Sensing, TrackFile, TrackState } from '../world/sensor-state';
import { MAX_ENTITIES } from '../world/spawn';
import { emit, type World } from '../world/world';
import { CoarseSight } from './coarse-sight';
import { contactOf, reasonForChange } from './contact';
import { bestRows, MAX_CONTACTS } from './contact-table';
import { look, type SensorSuite, suiteOf } from './hold';
import { baseReachM, loudness } from './lobe';
import { masksByTerrain, observerOf, Sight } from './sight';
import type { Survey } from './survey';
import { addRow, distanceIn, Flag, removeRow } from './track-file';

const CROWDED_OUT = `crowded out: the table holds the best ${MAX_CONTACTS}`;

export function announce(
  world: World,
  self: Entity,
  target: number,
  state: TrackState,
  reason: string,
): void {
  emit(world, 'contact', { entity: self.id, target, state, reason });
}

// These serve one check at a time.
/** By row. */
const rangesM = new Float64Array(MAX_ENTITIES);
/** By row: the hold before this check, where the flag `CHANGED` is set. */
const earlierHolds = Array<Hold | null>(MAX_ENTITIES).fill(null);
/** By entity index: those that a search passes over. */
const wasHeld = new Uint8Array(MAX_ENTITIES);

export class Check {
  private readonly file: TrackFile;
  private readonly suite: SensorSuite;
  private readonly sight: Sight;
  private readonly coarse: CoarseSight;
  private readonly isMasking: boolean;
  /** How far the observer has moved since some earlier check. Rows that follow each other mostly ask of the same one. */
  private movedSince: Positions | null = null;
  private movedM = NaN;

  constructor(
    private readonly world: World,
    private readonly self: Entity,
    private readonly sensing: Sensing,
    private readonly survey: Survey,
    private readonly elapsedS: number,
  ) {
    const observer = observerOf(self, sensing, world.stage);
    this.file = sensing.file;
    this.suite = suiteOf(sensing.sensors);
    this.sight = new Sight(world, observer, self);
    this.coarse = new CoarseSight(this.suite.lobes, observer, survey);
    this.isMasking = masksByTerrain(world.stage);
  }

  run(): void {
    const { file, self } = this;
    for (let index = this.world.byIndex.length; index-- > 0;) wasHeld[index] = 0;
    wasHeld[self.index] = 1;
    for (let row = 0; row < file.holds.length;) {
      if (this.isSteady(row) || this.follow(row)) row++;
      else removeRow(file, row);
    }
    if (!self.ruined) this.search();
    this.sensing.contacts = this.list();
    this.sensing.checkedAt = this.survey.positions;
  }

  private isGone(row: number): boolean {
    return this.survey.visibleIds[this.file.indices[row]] !== this.file.ids[row] || this.self.ruined;
  }

  /** Whether a target that is held is sure to stay just as it was. */
  private isSteady(row: number): boolean {
    const { file, coarse } = this;
    if (this.isGone(row)) return false;
    const index = file.indices[row];
    wasHeld[index] = 1;
    if (coarse.lobesHolding(index) !== file.holds[row].steadyLobes) return false;
    rangesM[row] = coarse.rangeM;
    return !this.isMasking || this.isKnownClear(row);
  }

  /** Looks again at a target that is held, and says whether it still is. */
  private follow(row: number): boolean {
    const { file, sight, sensing } = this;
    if (this.isGone(row)) {
      if (file.flags[row] & Flag.LISTED) this.announce(row, 'lost', 'it is gone');
      return false;
    }
    this.turnTo(row);
    const before = file.holds[row];
    const hold = this.look(before);
    if (hold.state !== 'lost') this.keep(row, hold);
    else if (file.flags[row] & Flag.LISTED)
      this.announce(row, 'lost', reasonForChange(sensing.sensors, sight, before, hold));
    return hold.state !== 'lost';
  }

  /** Looks at the neighbours that are not held. */
  private search(): void {
    const { self, world, survey, file } = this;
    const { entities, byIndex } = world;
    // An observer that holds much of the world has most of it in reach.
    if (entities.length <= FEW || 8 * file.holds.length > entities.length) {
      for (let index = 0; index < byIndex.length; index++) if (!wasHeld[index]) this.consider(index);
    } else {
      survey.near ??= neighboursAmong(entities);
      for (const { index } of survey.near(self.position, this.reachM()))
        if (!wasHeld[index]) this.consider(index);
    }
  }

  private consider(index: number): void {
    const { unheld } = this.suite;
    if (this.survey.visibleIds[index] < 0 || this.coarse.lobesHolding(index) === unheld.steadyLobes) return;
    const target = this.world.byIndex[index]!;
    this.sight.turnTo(target, false);
    const hold = this.look(unheld);
    if (hold !== unheld) this.keep(addRow(this.file, target, unheld), hold);
  }

  private turnTo(row: number): void {
    this.sight.turnTo(this.world.byIndex[this.file.indices[row]]!, this.isMasking && this.isKnownClear(row));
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
    const then = this.file.clearAt[row];
    if (then === null) return false;
    const { positions } = this.survey;
    if (then !== this.movedSince) {
      this.movedSince = then;
      this.movedM = distanceIn(positions, this.self.index, then, this.self.index);
    }
    const other = this.file.indices[row];
    const slackM = this.file.slacksM[row];
    return this.movedM <= slackM && distanceIn(positions, other, then, other) <= slackM;
  }

  /** Writes down what the sight has just shown. */
  private keep(row: number, hold: Hold): void {
    const { file, sight } = this;
    const { positions } = this.survey;
    if (hold !== file.holds[row]) this.change(row, hold);
    if (sight.hasWalked) {
      file.clearAt[row] = sight.slackM >= 0 ? positions : null;
      file.slacksM[row] = sight.slackM;
    }
    const seen = hold.lastSeen;
    rangesM[row] =
      seen === null ? sight.rangeM : distanceIn(seen, file.indices[row], positions, this.self.index);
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
    holds[row] = hold;
  }

  /** Fills the table of contacts, and announces what has changed in it. */
  private list(): readonly Contact[] {
    const { file, world } = this;
    const { flags } = file;
    const { sensors } = this.sensing;
    const rows = bestRows(file, rangesM);
    const contacts = rows.map((row) => {
      const contact = contactOf(file, row, sensors, world.byIndex[file.indices[row]]!, world.tick);
      if (flags[row] & Flag.CHANGED) {
        this.turnTo(row);
        this.announce(
          row,
          contact.state,
          reasonForChange(sensors, this.sight, earlierHolds[row]!, file.holds[row]),
        );
      } else if (!(flags[row] & Flag.LISTED)) this.announce(row, contact.state, 'the table has room for it');
      flags[row] &= ~Flag.LISTED;
      return contact;
    });
    for (let row = 0; row < file.holds.length; row++) {
      if (flags[row] & Flag.LISTED) this.announce(row, 'lost', CROWDED_OUT);
      flags[row] &= ~(Flag.LISTED | Flag.CHANGED);
    }
    for (const row of rows) flags[row] |= Flag.LISTED;
    return contacts.length > 0 ? contacts : NONE;
  }

  private announce(row: number, state: TrackState, reason: string): void {
    announce(this.world, this.self, this.file.ids[row], state, reason);
  }
}
