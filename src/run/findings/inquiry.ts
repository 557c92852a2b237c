// The accident report that a run writes as it goes.
import type { Entity, World, WorldEvent } from '../../sim';
import { isAlive, membersOf, type Roster } from '../roster';
import { type Finding, SAMPLE_TICKS, type Sighting, type Watcher } from './watcher';
import { WATCHERS } from './watchers';

const MAX_FINDINGS = 500;

/** By the watcher's place in the list: its memory of one entity, and how many more times it may report it. */
interface Dossier {
  readonly memories: unknown[];
  readonly left: number[];
}

export interface Inquiry {
  /** In tick order. Replaced, never changed. */
  findings: readonly Finding[];
  readonly dossiers: Map<number, Dossier>;
}

export function openInquiry(): Inquiry {
  return { findings: [], dossiers: new Map() };
}

function dossierOn({ dossiers }: Inquiry, { id }: Entity): Dossier {
  let dossier = dossiers.get(id);
  if (!dossier) {
    dossier = {
      memories: WATCHERS.map((each) => each.remember?.()),
      left: WATCHERS.map((each) => each.most ?? 1),
    };
    dossiers.set(id, dossier);
  }
  return dossier;
}

function file(
  inquiry: Inquiry,
  { kind }: Watcher,
  entity: number | null,
  now: number,
  sighting: Sighting,
): void {
  if (inquiry.findings.length >= MAX_FINDINGS) return;
  const { tick = now, text, cause, cure, source = null } = sighting;
  const finding = Object.freeze({ kind, tick, entity, text, cause, cure, source });
  inquiry.findings = Object.freeze([...inquiry.findings, finding].sort((a, b) => a.tick - b.tick));
}

/** Puts one question to every watcher that may still report this entity. */
function ask(
  inquiry: Inquiry,
  self: Entity,
  now: number,
  question: (watcher: Watcher, memory: unknown) => Sighting | null | undefined,
): void {
  const { memories, left } = dossierOn(inquiry, self);
  for (let place = 0; place < WATCHERS.length; place++) {
    const sighting = left[place] > 0 && question(WATCHERS[place], memories[place]);
    if (!sighting) continue;
    left[place]--;
    file(inquiry, WATCHERS[place], self.id, now, sighting);
  }
}

export function watchCraft(inquiry: Inquiry, world: World): void {
  if (world.tick % SAMPLE_TICKS !== 0 || world.progress.outcome) return;
  for (const self of world.entities) {
    if (self.controller || world.tick === 0)
      ask(inquiry, self, world.tick, (watcher, memory) => watcher.sample?.(memory, self, world));
  }
}

/** Call it while the roster still holds the entities that died on this tick. */
export function hearEvent(inquiry: Inquiry, event: WorldEvent, roster: Roster, world: World): void {
  if (event.kind === 'outcome') {
    const craft = membersOf(roster, world).flatMap((member) =>
      member.craft ? [{ alive: isAlive(member) }] : [],
    );
    for (const watcher of WATCHERS) {
      const sighting = watcher.conclude?.(craft, world);
      if (sighting) file(inquiry, watcher, null, event.tick, sighting);
    }
  }
  const self = 'entity' in event && event.entity !== null ? roster.get(event.entity) : undefined;
  if (!self || !('def' in self) || !self.controller) return;
  ask(inquiry, self, event.tick, (watcher, memory) => watcher.hear?.(memory, self, event, world));
  if (event.kind === 'death') inquiry.dossiers.delete(self.id);
}
