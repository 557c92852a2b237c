// A `Run` flies a spec, a tick at a time. A `RunRecorder` drives one for the page, and keeps `snapshots` to go back
// to; `report` sums one up for the command line.
import { TICKS_PER_SECOND } from '../../math';
import type { Library, RuleSetName } from '../../pack';
import { type FileCoverage, scriptOf, Scripts } from '../../script';
import { advance, copyData, decide, type Entity, log, type World, type WorldEvent } from '../../sim';
import {
  type Debrief,
  debriefOf,
  type DebriefState,
  debriefTick,
  NO_DEBRIEF,
  startDebrief,
} from '../debrief/debrief';
import type { Standing, Verdict } from '../expectations/expectation';
import {
  finishJudging,
  type Judge,
  judgeEvent,
  judgeTick,
  startJudging,
  verdictsOf,
} from '../expectations/judge';
import { planOf } from '../expectations/plan';
import { type FindingsState, hearEvent, startFindings, watchCraft } from '../findings/findings';
import { hiddenFileWarnings } from '../findings/loading';
import { startProbes } from '../findings/probes';
import type { RunStatus } from '../recording/update';
import { enrol, type Member, membersOf, retire, type Roster } from '../roster';
import type { RunSpec } from '../spec';
import { findMission, ruleSetOf, startWorld } from '../starts/setup';
import { admit, type EventTally, startTally } from './event-limits';
import { absorb, hashText, type RunHash, startHash } from './hash';
import { applyChange } from './inputs';
import type { Snapshot } from './snapshots';

/** All that changes in a run. It is plain data, so a copy is a snapshot. */
export interface RunState {
  readonly world: World;
  readonly hash: RunHash;
  readonly roster: Roster;
  readonly tally: EventTally;
  readonly findings: FindingsState | null;
  /** Null where nobody will read it. */
  readonly debrief: DebriefState | null;
  readonly judge: Judge;
  /** The place in the spec's inputs of the first that has not been applied. */
  nextInput: number;
  /** The same, for the commands of its case. */
  nextCommand: number;
  /** How things stood when the outcome came. */
  ending: { readonly ticks: number; readonly hash: string } | null;
}

/** What came of one tick. */
export interface TickReport {
  readonly events: readonly WorldEvent[];
  readonly newcomers: readonly Entity[];
}

/** Roughly what an entity and its script's state take in a snapshot, beyond what the script has built. */
const ENTITY_BYTES = 4000;

/** A mission being flown, a tick at a time: a pure function of the packs and the spec. */
export class Run {
  readonly limitTicks: number;

  private constructor(
    readonly spec: RunSpec & { readonly rules: RuleSetName },
    private readonly state: RunState,
  ) {
    this.limitTicks = Math.max(1, Math.round(spec.seconds * TICKS_PER_SECOND));
  }

  /**
   * Throws `UnusableInput` if the spec cannot be flown. A flight that nobody watches can do without its debrief and, if
   * its verdicts are not wanted, its findings. A live one may be given more inputs as it flies.
   */
  static start(
    library: Library,
    spec: RunSpec,
    { debrief = true, findings = true, isLive = false } = {},
  ): Run {
    const world = startWorld(library, spec, isLive);
    for (const warning of hiddenFileWarnings(world)) log(world, null, 'warn', warning);
    return new Run(
      { ...spec, rules: ruleSetOf(library, spec) },
      {
        world,
        hash: startHash(),
        roster: new Map(),
        tally: startTally(),
        findings: findings ? startFindings(world) : null,
        debrief: debrief ? startDebrief() : null,
        judge: startJudging(planOf(library, findMission(library, spec.mission).def, spec.case), spec.seconds),
        nextInput: 0,
        nextCommand: 0,
        ending: null,
      },
    );
  }

  get world(): World {
    return this.state.world;
  }

  /** The tick that runs next, and so the number flown. */
  get tick(): number {
    return this.state.world.tick;
  }

  get ending(): RunState['ending'] {
    return this.state.ending;
  }

  /** Whether it has its outcome or has run its time. Nothing stops a host from flying on. */
  get done(): boolean {
    return this.ending !== null || this.tick >= this.limitTicks;
  }

  /** Of every tick up to now, or up to the outcome. */
  get hash(): string {
    return this.ending?.hash ?? hashText(this.state.hash);
  }

  /** One word of the hash of every tick up to now, as a recording keeps it. */
  get rowHash(): number {
    return this.state.hash.low >>> 0;
  }

  /** How the mission's expectations stand. */
  get verdicts(): readonly Verdict[] {
    return verdictsOf(this.state.judge, this.standing);
  }

  /** Whether the verdicts are final. */
  get judged(): boolean {
    return this.state.judge.final !== null;
  }

  /** Up to now, or up to the outcome. It is put together anew on each call. */
  get debrief(): Debrief {
    return this.state.debrief ? debriefOf(this.state.debrief) : NO_DEBRIEF;
  }

  /** What its scripts have run so far, if its spec asks for that. */
  get coverage(): FileCoverage[] | undefined {
    return Scripts.of(this.world).coverage?.files;
  }

  /** Everyone who has taken part, the dead included. */
  get members(): Member[] {
    return membersOf(this.state.roster, this.world);
  }

  /** Carries out the inputs of the coming tick. `step` does so itself; this is for a look in between. */
  applyInputs(): void {
    const { state, world } = this;
    const { inputs } = this.spec;
    const { commands } = state.judge.plan;
    while (state.nextCommand < commands.length && commands[state.nextCommand].tick <= world.tick) {
      applyChange(world, { kind: 'command', line: commands[state.nextCommand++].line });
    }
    while (state.nextInput < inputs.length && inputs[state.nextInput].tick <= world.tick) {
      applyChange(world, inputs[state.nextInput++]);
    }
  }

  /** Flies one tick. `observe` sees the world once the controllers have decided, and must not change it. */
  step(observe?: (world: World) => void): TickReport {
    const { state, world } = this;
    this.applyInputs();
    const probes = state.findings && startProbes(world);
    decide(world);
    if (state.findings && probes) watchCraft(state.findings, world, probes);
    judgeTick(state.judge, world);
    observe?.(world);
    advance(world);
    absorb(state.hash, world);
    if (world.progress.outcome) state.ending ??= { ticks: world.tick, hash: hashText(state.hash) };
    const report = this.takeReport();
    finishJudging(state.judge, world, this.standing);
    return report;
  }

  status(): RunStatus {
    return {
      ticks: this.tick,
      limitTicks: this.limitTicks,
      done: this.done,
      outcome: this.world.progress.outcome,
      match: this.world.progress.match,
      hash: this.hash,
      rules: this.spec.rules,
      start: this.spec.start,
      params: Scripts.of(this.world).tuning.params,
      findings: this.state.findings?.findings ?? [],
      verdicts: this.verdicts,
      droppedLogLines: this.state.tally.droppedLogLines,
    };
  }

  /** Gives up its state as a snapshot. It must not fly on; `resume` gives a run that does. */
  toSnapshot(): Snapshot<RunState> {
    let bytes = 0;
    for (const { controller } of this.world.entities)
      bytes += ENTITY_BYTES + (scriptOf(controller)?.measureCopyBytes() ?? 0);
    return { tick: this.tick, bytes, state: this.state };
  }

  /** Another run of this spec, from one of its snapshots, which stays as it is. */
  resume({ state }: Snapshot<RunState>): Run {
    return new Run(this.spec, copyData(state));
  }

  /** Another run that goes on from here. */
  fork(): Run {
    return new Run(this.spec, copyData(this.state));
  }

  private readonly standing = (): Omit<Standing, 'over'> => ({
    ticks: this.tick,
    outcome: this.world.progress.outcome,
    match: this.world.progress.match,
    members: this.members,
    findings: this.state.findings?.findings ?? [],
  });

  private takeReport(): TickReport {
    const { world, roster, tally, findings, debrief } = this.state;
    const { events, newcomers } = world;
    // What a recording shows after the outcome is not part of the run.
    const judged = (this.ending?.ticks ?? Infinity) >= this.tick;
    if (judged && debrief) debriefTick(debrief, events, world);
    if (events.length === 0) return QUIET;
    [world.events, world.newcomers] = [[], []];
    for (const entity of newcomers) enrol(roster, entity);
    if (judged && findings) for (const event of events) hearEvent(findings, event, roster, world);
    for (const event of events) judgeEvent(this.state.judge, event, world);
    for (const event of events) if (event.kind === 'death') retire(roster, event.entity, world);
    world.removed = [];
    return { events: events.filter((event) => admit(tally, event)), newcomers };
  }
}

const QUIET: TickReport = { events: [], newcomers: [] };
