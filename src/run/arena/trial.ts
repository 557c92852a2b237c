// One flight of a mission, to see what goes wrong in it and how near other things come to going wrong.
import { distance, TICKS_PER_SECOND } from '../../math';
import type { Library } from '../../pack';
import { chunkName } from '../../script';
import type { Entity, SourceLine } from '../../sim';
import type { Verdict } from '../expectations/expectation';
import { scoreOf } from '../expectations/tally';
import { type Finding, isFlying } from '../findings/watcher';
import { Run } from '../live/run';
import type { Member } from '../roster';
import type { RunSpec, StartValues } from '../spec';
import { startsOf } from '../starts/setup';

export interface TrialSpec extends RunSpec {
  /** The objects whose errors, crashes and findings count. All do if it is absent. */
  readonly watch?: readonly string[];
  /** The flight stops once a failure has this cause. */
  readonly until?: string;
}

export interface Failure {
  /** The same for every flight that fails in this way. */
  readonly cause: string;
  /** `expectation`, `script-error`, `crash`, `collision`, or the kind of a serious finding. */
  readonly kind: string;
  /** What happened, to stand before "when": "blue hits the ground". */
  readonly headline: string;
  /** The evidence. */
  readonly detail: string;
  /** `pack/path:line`, where it is known. */
  readonly source: string | null;
  /** The first whole second of flight by which it was certain. Null if only the end of the run decided it. */
  readonly seconds: number | null;
  /** The entry of an `expect:` list that fails on it, or the place in the file of the mission's own. */
  readonly expectation:
    | { readonly fields: Readonly<Record<string, unknown>> }
    | { readonly line: number; readonly column: number };
}

export interface TrialResult {
  /** Against the mission's expectations, from 0 to 1. */
  readonly score: number;
  /** How many of them it did not meet, with one more for a script error. */
  readonly misses: number;
  /** In the order in which they came, without those that an earlier one explains. */
  readonly failures: readonly Failure[];
  /** The least that it had to spare, of height, speed and the like. Only flights of one mission can be compared. */
  readonly margins: Readonly<Record<string, number>>;
  readonly values: StartValues;
  readonly hash: string;
  /** Why `startValues` were not flown, if they were not. */
  readonly hazard: string | null;
}

/** The findings that count as failures, with what the aircraft is said to do. */
const SERIOUS: Readonly<Record<string, string>> = {
  terrain: 'hits the ground',
  'dead-controller': 'has no working controller',
  'bad-control': 'gives a control that cannot be used',
  'fuel-out': 'runs out of fuel',
  'over-g': 'overstresses its airframe',
  stall: 'stays stalled',
};

/** A flight may go on well after these, so they explain no failed expectation. */
const SURVIVABLE = ['bad-control', 'over-g', 'stall'];

type Sighted = Omit<Failure, 'seconds'>;

function placeOf(source: SourceLine | null): string | null {
  return source && `${chunkName(source)}:${source.line}`;
}

function errorsOf({ name, faults }: Member): Sighted[] {
  return faults.map(({ message, source }) => ({
    cause: `script-error ${placeOf(source) ?? message}`,
    kind: 'script-error',
    headline: `${name} has a script error`,
    detail: message,
    source: placeOf(source),
    expectation: { fields: { no_script_error: name } },
  }));
}

function findingOf({ kind, text, cause, source }: Finding, { name }: Member, pilot: string): Sighted {
  return {
    cause: `${kind} ${pilot}`,
    kind: kind === 'terrain' ? 'crash' : kind,
    headline: `${name} ${SERIOUS[kind]}`,
    detail: `${text} ${cause}`,
    source: placeOf(source),
    expectation: { fields: { no_finding: kind, of: name } },
  };
}

function collisionOf({ name }: Member, pilot: string): Sighted {
  return {
    cause: `collision ${pilot}`,
    kind: 'collision',
    headline: `${name} is lost in a collision`,
    detail: '',
    source: null,
    expectation: { fields: { alive: name } },
  };
}

function missOf({ name, detail, source: { pack, file, line, column } }: Verdict): Sighted {
  return {
    cause: `expectation ${line}:${column}`,
    kind: 'expectation',
    headline: `"${name}" fails`,
    detail,
    source: `${pack}/${file}:${line}`,
    expectation: { line, column },
  };
}

/** All that has gone wrong so far. An error explains what follows it, and a loss explains the expectations. */
function failuresOf(run: Run, watched: (name: string) => boolean): Sighted[] {
  const { findings, verdicts } = run.status();
  const { objects } = run.world.stage.mission;
  const members = run.members.filter(({ name }) => watched(name));
  const pilotOf = ({ name, type }: Member): string =>
    run.spec.ai[name] ?? objects.find(({ id }) => id === name)?.ai?.line ?? type;
  const sound = members.filter(({ faults }) => faults.length === 0);
  const serious = findings.flatMap((finding) => {
    const member = Object.hasOwn(SERIOUS, finding.kind) && sound.find(({ id }) => id === finding.entity);
    return member ? findingOf(finding, member, pilotOf(member)) : [];
  });
  const own = [
    ...members.flatMap(errorsOf),
    ...serious,
    ...sound
      .filter(({ death }) => death?.cause === 'collision')
      .map((member) => collisionOf(member, pilotOf(member))),
  ];
  if (own.some(({ kind }) => !SURVIVABLE.includes(kind))) return own;
  // An expectation with a `pass_rate` is allowed its failures.
  const failed = verdicts.filter(
    ({ status, passRate, detail }) =>
      status === 'fail' && passRate === 1 && !own.some(({ kind }) => detail.startsWith(`${kind}:`)),
  );
  return [...own, ...failed.map(missOf)];
}

const SAMPLE_TICKS = 15;
/** Only so many are looked at, since every pair is measured. */
const MOST_CRAFT = 16;

function noteMargins(margins: Record<string, number>, craft: readonly Entity[]): void {
  const note = (name: string, value: number): void => {
    if (value < (margins[name] ?? Infinity)) margins[name] = value;
  };
  for (const [place, self] of craft.entries()) {
    if (self.death || !self.motion) continue;
    if (self.motion.fuelCapacityKg > 0) note('fuel', self.motion.fuelKg / self.motion.fuelCapacityKg);
    // One that is landing, or has been shot, is low and slow for a reason.
    if (!isFlying(self) || self.motion.gear > 0 || self.hp < self.def.maxHp) continue;
    note('height', self.motion.heightM);
    note('speed', self.motion.airspeedMps);
    for (const other of craft.slice(0, place))
      if (!other.death) note('separation', distance(self.position, other.position));
  }
}

/** It flies until the mission's expectations are judged or, if it has none, to the end. */
export function flyWatchedTrial(library: Library, { watch, until, ...spec }: TrialSpec): TrialResult {
  const starts = spec.start !== 0 || spec.startValues ? startsOf(library, spec.mission) : null;
  const values = starts?.valuesFor(spec) ?? {};
  const hazard = spec.startValues ? starts!.hazardOf(values) : null;
  if (hazard) return { score: 0, misses: 0, failures: [], margins: {}, values, hash: '', hazard };

  const run = Run.start(library, spec);
  const watched = (name: string): boolean => watch?.includes(name) ?? true;
  const craft = run.world.entities.filter(({ name, motion }) => motion && watched(name)).slice(0, MOST_CRAFT);
  const judging = !run.judged;
  const failures = new Map<string, Failure>();
  const margins: Record<string, number> = {};
  for (let over = false; !over && !(until && failures.has(until));) {
    run.step();
    over = run.done || (judging && run.judged);
    if (run.tick % SAMPLE_TICKS === 0) noteMargins(margins, craft);
    if (!over && run.tick % TICKS_PER_SECOND !== 0) continue;
    for (const failure of failuresOf(run, watched)) {
      const seconds = over && failure.kind === 'expectation' ? null : Math.ceil(run.tick / TICKS_PER_SECOND);
      if (!failures.has(failure.cause)) failures.set(failure.cause, { ...failure, seconds });
    }
  }

  const { verdicts, members } = run;
  if (judging) margins.time = run.limitTicks - run.tick;
  for (const { name, margin } of verdicts) if (margin !== undefined) margins[name] = margin;
  const erred = members.some(({ name, faults }) => watched(name) && faults.length > 0);
  return {
    score: scoreOf(verdicts),
    misses: verdicts.filter(({ status }) => status !== 'pass').length + Number(erred),
    failures: [...failures.values()],
    margins,
    values,
    hash: run.hash,
    hazard: null,
  };
}
