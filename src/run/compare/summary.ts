// A comparison's result in words, for a terminal or a page to show as they are.
import { numberText } from '../starts/variables';
import type { ComparisonResult, ComparisonTerms, Round } from './compare';

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function signedPoints(share: number): string {
  // The end of an interval that only just leaves out 0 must not read as 0.
  const points = Math.round(100 * share) || Number((100 * share).toFixed(1)) || Math.sign(share) * 0.1;
  return `${points > 0 ? '+' : ''}${points}`;
}

function evidenceText({ goal }: ComparisonTerms, { rounds, effect }: ComparisonResult): string {
  const [before, after] = (['old', 'new'] as const).map((version) =>
    percent(rounds.reduce((sum, round) => sum + round[version].points, 0) / rounds.length),
  );
  if (goal === 'each-other') return `the new version scores ${percent(0.5 + effect.value)} against the old`;
  if (goal === 'opponents') return `the new version scores ${after}, where the old scores ${before}`;
  const [more, fewer] = [1, -1].map((change) => rounds.filter((round) => round.change === change).length);
  return `the new version passes on ${after} of starts, and the old on ${before}. It meets more expectations on ${more}, and fewer on ${fewer}`;
}

/** The verdict first, then the size of the effect, and any script error. */
export function comparisonSummaryOf(terms: ComparisonTerms, result: ComparisonResult): string[] {
  const { verdict, effect, identical, rounds } = result;
  if (rounds.length === 0) return [];
  const flown = `${numberText(2 * rounds.length)} ${terms.goal === 'expectations' ? 'flights' : 'fights'}`;
  const errors = (['new', 'old'] as const).flatMap((version) => {
    const erred = rounds.filter((round) => round[version].error !== null);
    if (erred.length === 0) return [];
    return `The ${version} version has a script error on ${erred.length} of ${rounds.length} starts: ${erred[0][version].error}`;
  });
  if (identical) return [`same: both versions flew alike, tick for tick, in all ${flown}.`, ...errors];
  const ending = {
    better: '',
    worse: '',
    same: ` That is within the margin of ${numberText(100 * terms.margin)} points.`,
    undecided: ' It would take more to tell.',
  }[verdict];
  const [value, low, high] = [effect.value, effect.low, effect.high].map(signedPoints);
  return [
    `${verdict}: ${evidenceText(terms, result)}.`,
    `The effect is ${value} points (95% interval ${low} to ${high}), after ${flown}.${ending}`,
    ...errors,
  ];
}

export interface Flip extends Round {
  readonly label: string;
}

/** The rounds whose result flipped: those that got worse first, and the sharpest first among them. */
export function flipsOf({ labels }: ComparisonTerms, { rounds }: ComparisonResult): Flip[] {
  return rounds
    .filter(({ change }) => change !== 0)
    .map((round) => ({ ...round, label: labels[round.number % labels.length] }))
    .sort((a, b) => Math.sign(a.change) - Math.sign(b.change) || Math.abs(b.change) - Math.abs(a.change));
}
