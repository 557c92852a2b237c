// One observer's check. A crowd has millions of pairs, so the work for a pair in which nothing changes makes no object.
import type { SensorDef, Signatures } from '../../pack';
import { NONE } from '../world/annotations';
import { type Entity, isPresent } from '../world/entity';
import { type Neighbours, neighboursAmong } from '../world/neighbours';
import type { Contact, Positions, Sensing, Track, TrackFile, TrackState } from '../world/sensor-state';
import { MAX_ENTITIES } from '../world/spawn';
import { emit, type World } from '../world/world';
import { bestState, contactOf, look, reasonForChange, type Successors } from './contact';
import { bestRows, MAX_CONTACTS } from './contact-table';
import { baseReachM, loudness, radiates } from './lobe';
import { masksByTerrain, observerOf, Sight } from './sight';
import { LOST, rankOf } from './track';
import { addRow, distanceIn, Flag, positionsOf, removeRow } from './track-file';

const CROWDED_OUT = `crowded out: the table holds the best ${MAX_CONTACTS}`;
const COASTING = rankOf('coasting');

/** What all the checks of one tick share. */
export interface Survey {
  readonly positions: Positions;
  readonly near: Neighbours;
  /** The largest signature of each kind in the world, which bounds how far anyone need look. */
  readonly loudest: Signatures;
  /** Since the run began. */
  readonly deaths: number;
  readonly successors: Successors;
}

export function surveyOf({ entities, byIndex, nextId, tick }: World): Survey {
  const loudest = { rcs: 0, ir: 0, visual: 0, laser: 0 };
  let deaths = nextId;
  for (const { def, death } of entities) {
    loudest.rcs = Math.max(loudest.rcs, def.signatures.rcs);
    loudest.ir = Math.max(loudest.ir, def.signatures.ir);
    loudest.visual = Math.max(loudest.visual, def.signatures.visual);
    loudest.laser = Math.max(loudest.laser, def.signatures.laser);
    if (!death) deaths--;
  }
  const positions = positionsOf(byIndex, tick);
  return { positions, near: neighboursAmong(entities), loudest, deaths, successors: new Map() };
}

export function announce(
  world: World,
  self: Entity,
  target: number,
  state: TrackState,
  reason: string,
): void {
  emit(world, 'contact', { entity: self.id, target, state, reason });
}

/** The tracks of so many sensors on a target that they do not hold. */
const UNHELD: (readonly Track[])[] = [];

// These serve one check at a time. The first is by row, and the second by entity index.
const rangesM = new Float64Array(MAX_ENTITIES);
const wasHeld = new Uint8Array(MAX_ENTITIES);

export class Check {
  private readonly file: TrackFile;
  private readonly sight: Sight;
  private readonly isMasking: boolean;
  private readonly givesAway: boolean;
  /** By row, the tracks before this check, where the best state has changed. */
  private readonly changes: (readonly Track[] | null)[] = [];

  constructor(
    private readonly world: World,
    private readonly self: Entity,
    private readonly sensing: Sensing,
    private readonly survey: Survey,
    private readonly elapsedS: number,
  ) {
    this.file = sensing.file;
    this.sight = new Sight(world, observerOf(self, sensing, world.stage), self);
    this.isMasking = masksByTerrain(world.stage);
    this.givesAway = sensing.sensors.some(radiates);
  }

  run(): void {
    wasHeld.fill(0, 0, this.world.byIndex.length);
    for (let row = 0; row < this.file.ids.length;) {
      if (this.follow(row)) row++;
      else removeRow(this.file, row);
    }
    this.search();
    this.sensing.contacts = this.list();
    this.sensing.checkedAt = this.survey.positions;
  }

  /** The game knows of no referees, and sees one like any other entity. */
  private isVisible(target: Entity): boolean {
    return !this.self.ruined && isPresent(target) && (!target.def.referee || this.world.stage.strict);
  }

  /** Looks again at a target that is held, and says whether it still is. */
  private follow(row: number): boolean {
    const { file, sight, sensing } = this;
    const target = this.world.byIndex[file.indices[row]];
    if (target === null || target.id !== file.ids[row] || !this.isVisible(target)) {
      if (file.flags[row] & Flag.LISTED) this.announce(row, 'lost', 'it is gone');
      return false;
    }
    wasHeld[target.index] = 1;
    sight.turnTo(target, this.isKnownClear(row));
    const before = file.tracks[row];
    const tracks = look(sensing.sensors, sight, before, this.elapsedS, this.survey.successors);
    if (tracks !== before && bestState(tracks) === 'lost') {
      if (file.flags[row] & Flag.LISTED)
        this.announce(row, 'lost', reasonForChange(sensing.sensors, sight, before, tracks));
      return false;
    }
    this.keep(row, tracks);
    return true;
  }

  /** Looks at the neighbours that are not held. */
  private search(): void {
    const { self, sight, survey } = this;
    const { sensors } = this.sensing;
    const unheld = (UNHELD[sensors.length] ??= sensors.map(() => LOST));
    for (const target of survey.near(self.position, this.reachM(sensors))) {
      if (wasHeld[target.index] || target === self || !this.isVisible(target)) continue;
      sight.turnTo(target, false);
      const tracks = look(sensors, sight, unheld, this.elapsedS, survey.successors);
      if (tracks !== unheld) this.keep(addRow(this.file, target, unheld), tracks);
    }
  }

  private reachM(sensors: readonly SensorDef[]): number {
    let mostM = 0;
    for (const sensor of sensors) {
      const baseM = baseReachM(sensor, sensor.search, this.sight.observer.radarFraction);
      mostM = Math.max(mostM, baseM * loudness(sensor.type, this.survey.loudest));
    }
    return mostM;
  }

  /** Whether neither end of the line has used up the slack that the last walk along it found. */
  private isKnownClear(row: number): boolean {
    const then = this.isMasking ? this.file.clearAt[row] : null;
    if (then === null) return false;
    const { positions } = this.survey;
    const own = this.self.index;
    const other = this.file.indices[row];
    const movedM = Math.max(distanceIn(positions, own, then, own), distanceIn(positions, other, then, other));
    return movedM <= this.file.slacksM[row];
  }

  /** Writes down what the sight has just shown. */
  private keep(row: number, tracks: readonly Track[]): void {
    const { file, sight } = this;
    this.changes.push(tracks === file.tracks[row] ? null : this.change(row, tracks));
    this.keepWalk(row);
    const seen = file.lastSeen[row];
    rangesM[row] =
      seen === null
        ? sight.rangeM
        : distanceIn(seen, file.indices[row], this.survey.positions, this.self.index);
  }

  private keepWalk(row: number): void {
    const { hasWalked, slackM } = this.sight;
    if (!hasWalked) return;
    this.file.clearAt[row] = slackM >= 0 ? this.survey.positions : null;
    this.file.slacksM[row] = slackM;
  }

  /** Gives the tracks that were there, if the best state is now another. */
  private change(row: number, tracks: readonly Track[]): readonly Track[] | null {
    const { file } = this;
    const before = file.tracks[row];
    file.tracks[row] = tracks;
    if (this.givesAway) this.sight.target.sensing?.threats.add(this.self.id);
    const rank = rankOf(bestState(tracks));
    if (rank === (file.flags[row] & Flag.RANK)) return null;
    file.flags[row] = (file.flags[row] & ~Flag.RANK) | rank;
    file.lastSeen[row] = rank === COASTING ? this.sensing.checkedAt : null;
    return before;
  }

  /** Fills the table of contacts, and announces what has changed in it. */
  private list(): readonly Contact[] {
    const { file, sight, world } = this;
    const { sensors } = this.sensing;
    const rows = bestRows(file, rangesM);
    const contacts: Contact[] = [];
    for (const row of rows) {
      const target = world.byIndex[file.indices[row]]!;
      const contact = contactOf(file, row, sensors, target, world.tick);
      const before = this.changes[row];
      if (before) {
        sight.turnTo(target, this.isKnownClear(row));
        this.announce(row, contact.state, reasonForChange(sensors, sight, before, file.tracks[row]));
      } else if (!(file.flags[row] & Flag.LISTED))
        this.announce(row, contact.state, 'the table has room for it');
      file.flags[row] |= Flag.LISTED;
      contacts.push(contact);
    }
    if (file.ids.length > MAX_CONTACTS) {
      for (let row = 0; row < file.ids.length; row++) {
        if (!(file.flags[row] & Flag.LISTED) || rows.includes(row)) continue;
        this.announce(row, 'lost', CROWDED_OUT);
        file.flags[row] &= ~Flag.LISTED;
      }
    }
    return contacts.length > 0 ? contacts : NONE;
  }

  private announce(row: number, state: TrackState, reason: string): void {
    announce(this.world, this.self, this.file.ids[row], state, reason);
  }
}
