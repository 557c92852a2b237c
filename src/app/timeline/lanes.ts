import { shallow } from 'zustand/shallow';
import type { Recording } from '../../run';
import type { SourceLine, WorldEvent } from '../../sim';
import { app } from '../common/app';
import { sideToken, taskToken } from '../common/colours';
import { BANDED_SCALE, scaleOf } from '../common/weight-scale';
import { eventDigest, firstDivergence } from '../state/recording';
import { fate, nameOf, roughFigure, spaced } from '../state/wording';

export type Glyph = 'tick' | 'dot' | 'ring' | 'triangle' | 'diamond' | 'cross' | 'flag';

/** Something that happened on a tick. */
export interface Mark {
  readonly tick: number;
  /** A span lasts until the next mark of its list, or the end of its entity's life, and is labelled. No label is a gap. */
  readonly glyph: Glyph | { readonly span: string };
  /** A colour token. */
  readonly colour: string;
  readonly text: string;
  readonly entity: number | null;
  /** Opened by a click on the mark. */
  readonly source?: SourceLine | null;
}

/** Task weights through time, on the banded scale. */
export interface Curves {
  readonly firstTick: number;
  readonly stepTicks: number;
  /** By name. `colour` is a token, and a hole in `values` is a gap. */
  readonly lines: ReadonlyMap<string, { readonly colour: string; readonly values: readonly number[] }>;
}

/** A row of the timeline. */
export interface Lane {
  readonly name: string;
  /** Whether it gives up its room when it has no marks. */
  readonly optional?: boolean;
  /** Lists in tick order, the most important last. This is called often, so see `eventDigest`. */
  marks(recording: Recording, selected: number | null): readonly (readonly Mark[])[];
  /** A lane with curves is several rows high. */
  curves?(recording: Recording, selected: number | null): Curves | null;
}

/** Rounds or hits closer together than this are one mark. */
const BURST_GAP_TICKS = 30;

interface Digest {
  /** By observer. Everyone's together would bury the rest. */
  readonly contacts: Map<number, Mark[]>;
  readonly minor: Mark[];
  readonly major: Mark[];
  /** When each burst last went on, or Infinity for what is marked only once. */
  readonly latest: Map<string, number>;
}

function fold({ contacts, minor, major, latest }: Digest, event: WorldEvent, recording: Recording): void {
  const { tick } = event;
  const entity = 'entity' in event ? event.entity : null;
  const info = entity === null ? undefined : recording.entities.get(entity);
  if (info?.projectileKind) return;
  const mark = (glyph: Glyph, text: string, colour = sideToken(info?.faction ?? 0)): Mark => ({
    tick,
    glyph,
    colour,
    entity,
    text: info ? `${info.name} ${text}` : text,
  });
  const isNew = (subject: string, until = tick) => {
    const key = `${entity} ${subject}`;
    const earlier = latest.get(key) ?? -Infinity;
    latest.set(key, until);
    return tick - earlier > BURST_GAP_TICKS;
  };

  switch (event.kind) {
    case 'contact': {
      const text = `${event.state === 'lost' ? 'lost' : `has ${event.state}`} ${nameOf(recording, event.target)}`;
      const contact = mark('tick', event.reason ? `${text}: ${event.reason}` : text, '--ink-faint');
      if (!contacts.get(event.entity)?.push(contact)) contacts.set(event.entity, [contact]);
      break;
    }
    case 'round':
      if (isNew('gun')) minor.push(mark('tick', 'fired its gun'));
      break;
    case 'launch': {
      const aim = event.target === null ? '' : ` at ${nameOf(recording, event.target)}`;
      minor.push(mark('triangle', `released ${event.weapon}${aim}`));
      break;
    }
    case 'hit':
      if (isNew('hit'))
        minor.push(mark('dot', `took ${roughFigure(event.damage)} damage from ${event.cause}`));
      break;
    case 'clearance':
      minor.push(mark('ring', `is ${spaced(event.clearance)} at ${event.airport}`));
      break;
    case 'zone':
      minor.push(mark('ring', `in ${event.zone}: ${spaced(event.stage)}`, '--warn'));
      break;
    case 'death':
      major.push(mark('cross', fate(recording, event)));
      break;
    case 'log':
      if (event.level === 'error' && isNew(`error ${event.source?.path}:${event.source?.line}`, Infinity)) {
        major.push({ ...mark('diamond', event.text, '--bad'), source: event.source });
      }
      break;
    case 'outcome':
      major.push(mark('flag', `Mission ${event.outcome}`, event.outcome === 'success' ? '--good' : '--bad'));
  }
}

const eventMarksOf = eventDigest(
  (): Digest => ({ contacts: new Map(), minor: [], major: [], latest: new Map() }),
  fold,
);

export const events: Lane = {
  name: 'Events',
  marks(recording, selected) {
    const { contacts, minor, major } = eventMarksOf(recording);
    return [contacts.get(selected ?? -1) ?? [], minor, major];
  },
};

const switchMarksOf = eventDigest(
  () => new Map<string, Mark[]>(),
  (strips, event) => {
    if (event.kind !== 'switch') return;
    const { tick, entity, what, from, to, reason, source } = event;
    const text = `${from ? `${from} → ` : ''}${to || 'nothing'}${reason ? `: ${reason}` : ''}`;
    const mark: Mark = {
      tick,
      entity,
      source,
      text,
      glyph: { span: to },
      // Asked for only when drawn, so that the colours go to the pilots who are looked at.
      get colour() {
        return taskToken(to);
      },
    };
    if (!strips.get(`${entity} ${what}`)?.push(mark)) strips.set(`${entity} ${what}`, [mark]);
  },
);

function stripOf(recording: Recording, entity: number | null, what: 'task' | 'mode'): readonly Mark[] {
  return switchMarksOf(recording).get(`${entity} ${what}`) ?? [];
}

function sameSpan(a: Mark, b: Mark | undefined): boolean {
  return a.tick === b?.tick && shallow(a.glyph, b.glyph);
}

/** What the selected pilot was doing, as a coloured strip. */
export const tasks: Lane = {
  name: 'Task',
  optional: true,
  marks: (recording, selected) => [stripOf(recording, selected, 'task')],
};

/** The same for its modes, unless the pilot only names those after its tasks. */
export const modes: Lane = {
  name: 'Mode',
  optional: true,
  marks(recording, selected) {
    const strip = stripOf(recording, selected, 'mode');
    const above = stripOf(recording, selected, 'task');
    return strip.every((mark, place) => sameSpan(mark, above[place])) ? [] : [strip];
  },
};

/** A scheduler scores a few times a second, so a closer look would show no more. */
const STEP_TICKS = 12;

interface Gathered extends Curves {
  readonly generation: number;
  readonly lines: Map<string, { readonly colour: string; readonly values: number[] }>;
  /** How many samples have been read, and whether any of them was on the banded scale. */
  read: number;
  banded: boolean;
}

const kept = new WeakMap<Recording, Map<number, Gathered>>();

/** Reads what is new since the last call. A task has a line once it has had any weight. */
function gather(recording: Recording, id: number): Gathered | null {
  const info = recording.entities.get(id);
  if (!info) return null;
  const { generation } = recording;
  const byEntity = kept.get(recording) ?? new Map<number, Gathered>();
  const known = byEntity.get(id);
  const gathered: Gathered =
    known?.generation === generation
      ? known
      : {
          generation,
          firstTick: info.spawnTick,
          stepTicks: STEP_TICKS,
          lines: new Map(),
          read: 0,
          banded: false,
        };
  kept.set(recording, byEntity.set(id, gathered));

  const lastTick = Math.min(info.death?.tick ?? Infinity, recording.lastTick);
  for (; info.spawnTick + gathered.read * STEP_TICKS <= lastTick; gathered.read++) {
    const weights = recording.facetAt(id, 'weights', info.spawnTick + gathered.read * STEP_TICKS) ?? [];
    gathered.banded ||= scaleOf(weights) === BANDED_SCALE;
    for (const { name, weight } of weights) {
      if (!gathered.banded || !(weight > 0)) continue;
      if (!gathered.lines.has(name)) gathered.lines.set(name, { colour: taskToken(name), values: [] });
      gathered.lines.get(name)!.values[gathered.read] = weight;
    }
  }
  return gathered;
}

function curves(recording: Recording, selected: number | null): Curves | null {
  const switches = tasks.marks(recording, selected)[0];
  const gathered = selected === null || switches.length === 0 ? null : gather(recording, selected);
  return gathered?.banded ? gathered : null;
}

/** The selected bot's weights over their bands, right above the strip of the tasks that won. */
export const weights: Lane = { name: 'Weights', optional: true, marks: () => [], curves };

export const findings: Lane = {
  name: 'Findings',
  marks: (recording) => [
    recording.status.findings
      .map(({ tick, entity, text, source }): Mark => ({
        tick,
        entity,
        source,
        glyph: 'diamond',
        colour: '--warn',
        text: entity === null ? text : `${nameOf(recording, entity)}: ${text}`,
      }))
      .sort((a, b) => a.tick - b.tick),
  ],
};

export const divergence: Lane = {
  name: 'Ghost',
  optional: true,
  marks(recording) {
    const { ghost } = app.playback.transport.get();
    const tick = ghost && firstDivergence(recording, ghost);
    if (tick === null) return [];
    const text = 'The first tick that differs from the ghost';
    return [[{ tick, glyph: { span: 'differs' }, colour: '--series-6', text, entity: null }]];
  },
};
