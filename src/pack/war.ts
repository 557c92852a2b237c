// A campaign under way, by the game's rules: which sortie comes next, and what its outcome changes. It flies nothing.
import { compareText } from '../math';
import { encodeUtf8 } from './files/text';
import type { CampaignDef, CampaignTheater, NamedFile, StoryDef, TemplateChoice } from './formats/campaign';

export interface StorySortie {
  readonly kind: 'story';
  readonly name: string;
  readonly file: NamedFile;
  readonly story: StoryDef;
}

export interface DynamicSortie {
  readonly kind: 'dynamic';
  readonly name: string;
  readonly file: NamedFile;
  readonly theater: CampaignTheater;
  readonly frontline: NamedFile | null;
  /** Its place among the dynamic sorties, from 1. */
  readonly number: number;
  /** The units that the enemy has lost in the theater so far. */
  readonly losses: number;
}

export type Sortie = StorySortie | DynamicSortie;

interface TheaterState {
  readonly def: CampaignTheater;
  locked: boolean;
  frontline: NamedFile | null;
  /** In alphabetical order. */
  readonly enemies: { readonly name: string; count: number }[];
  losses: number;
}

const wrapped = (value: bigint): bigint => BigInt.asUintN(64, value);

/** The 64-bit FNV-1a of a campaign's name. */
export function seedOf(name: string): bigint {
  return encodeUtf8(name).reduce(
    (hash, byte) => wrapped((hash ^ BigInt(byte)) * 0x100000001b3n),
    0xcbf29ce484222325n,
  );
}

/** The top 32 bits of the nth output of splitmix64, from 1. */
function drawOf(seed: bigint, n: number): number {
  let word = wrapped(seed + BigInt(n) * 0x9e3779b97f4a7c15n);
  word = wrapped((word ^ (word >> 30n)) * 0xbf58476d1ce4e5b9n);
  word = wrapped((word ^ (word >> 27n)) * 0x94d049bb133111ebn);
  return Number((word ^ (word >> 31n)) >> 32n);
}

function eligibleIn({ def, enemies }: TheaterState): TemplateChoice[] {
  return def.templates.filter(
    ({ requires }) => !requires || enemies.some(({ name, count }) => count > 0 && name.includes(requires)),
  );
}

export class War {
  private readonly seed: bigint;
  private readonly theaters: Map<string, TheaterState>;
  /** For each armed story, the count of dynamic sorties at which it is due. */
  private readonly due = new Map<string, number>();
  private readonly finished = new Set<string>();
  private dynamicSorties = 0;

  constructor(private readonly campaign: CampaignDef) {
    this.seed = seedOf(campaign.name);
    const locked = new Set(campaign.story.map(({ onSuccess }) => onSuccess.unlock));
    this.theaters = new Map(
      campaign.theaters.map((def) => {
        const enemies = Object.entries(def.enemyUnits)
          .map(([name, count]) => ({ name, count }))
          .sort((a, b) => compareText(a.name, b.name));
        return [def.id, { def, locked: locked.has(def.id), frontline: def.frontline, enemies, losses: 0 }];
      }),
    );
    for (const { id, trigger } of campaign.story) if (trigger !== null) this.due.set(id, trigger);
  }

  /** Null when nothing is left to fly. It changes nothing, so a sortie with no outcome comes again. */
  nextSortie(): Sortie | null {
    const story = this.campaign.story.find(({ id }) => this.waitOf(id) === 0);
    if (story) return { kind: 'story', name: story.id, file: story.file, story };
    if (!this.campaign.dynamic) return null;
    const theater = [...this.theaters.values()].find((each) => !each.locked && eligibleIn(each).length > 0);
    if (!theater) return null;

    const choices = eligibleIn(theater);
    const number = this.dynamicSorties + 1;
    let draw = drawOf(this.seed, number) % choices.reduce((sum, { weight }) => sum + weight, 0);
    const { file, role } = choices.find(({ weight }) => (draw -= weight) < 0)!;
    const { def, frontline, losses } = theater;
    const name = `dynamic:${def.id}:${role}#${number}`;
    return { kind: 'dynamic', name, file, theater: def, frontline, number, losses };
  }

  record(sortie: Sortie, outcome: 'success' | 'failure'): void {
    if (sortie.kind === 'dynamic') {
      this.dynamicSorties++;
      const theater = this.theaters.get(sortie.theater.id)!;
      const unit = outcome === 'success' && theater.enemies.find(({ count }) => count > 0);
      if (unit) [unit.count, theater.losses] = [unit.count - 1, theater.losses + 1];
      return;
    }
    const { id, theater, onSuccess, onFailure } = sortie.story;
    const consequence = outcome === 'success' ? onSuccess : onFailure;
    if (!consequence) return;
    const { frontline, unlock, next } = consequence;
    this.finished.add(id);
    if (frontline) this.theaters.get(theater!)!.frontline = frontline;
    if (unlock) this.theaters.get(unlock)!.locked = false;
    if (next) this.due.set(next.id, this.dynamicSorties + next.wait);
  }

  /** The dynamic sorties that a story still waits for. Null if it is finished, or has not been armed. */
  waitOf(story: string): number | null {
    const due = this.finished.has(story) ? undefined : this.due.get(story);
    return due === undefined ? null : Math.max(0, due - this.dynamicSorties);
  }
}
