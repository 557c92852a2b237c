// Findings as people are shown them: repeats folded into one row, and the gravest first.

/** What a finding has in the run's status and in its JSON alike. */
interface Groupable {
  readonly kind: string;
  readonly tick: number;
  readonly entity: unknown;
  readonly cause: string;
  readonly source: unknown;
}

/** Findings of one kind, with one cause, on one line. */
export interface FindingGroup<Each> {
  /** The earliest, whose words stand for all. */
  readonly first: Each;
  readonly all: readonly Each[];
}

/** What stops a script or loses an aircraft comes before what spoils a flight, and that before what is only waste. */
const GRAVEST_FIRST: readonly string[] = [
  'dead-controller',
  'script-loading',
  'bad-control',
  'terrain',
  'sea-level-limit',
  'endless-wait',
  'dead-trigger',
  'hollow-success',
  'flying-ground-unit',
  'diving-spawn',
  'slow-start',
  'fuel-out',
  'over-g',
  'stall',
  'inverted',
  'wrong-target',
];
const MILDEST_LAST: readonly string[] = ['ground-truth', 'wasted-shot', 'late-timer'];

function rankOf({ kind }: Groupable): number {
  const grave = GRAVEST_FIRST.indexOf(kind);
  return grave >= 0 ? grave : GRAVEST_FIRST.length + 1 + MILDEST_LAST.indexOf(kind);
}

/** `findings` are in tick order. A finding about the mission as a whole always has a row of its own. */
export function groupFindings<Each extends Groupable>(findings: readonly Each[]): FindingGroup<Each>[] {
  const groups = new Map<unknown, Each[]>();
  for (const finding of findings) {
    const key =
      finding.entity === null ? finding : JSON.stringify([finding.kind, finding.cause, finding.source]);
    if (!groups.get(key)?.push(finding)) groups.set(key, [finding]);
  }
  return Array.from(groups.values(), (all) => ({ first: all[0], all })).sort(
    (a, b) => rankOf(a.first) - rankOf(b.first),
  );
}
