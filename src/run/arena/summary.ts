// A tournament's result in words, for a terminal or a page to show as they are.
import { listed } from '../expectations/expectation';
import { numberText } from '../starts/variables';
import { LADDER, rungsOf } from './ladder';
import { type Standing, standingsOf } from './standings';
import type { Fight } from './tournament';
import { type FightSetup, type Region, regionsOf, winMapOf } from './win-map';

function countOf(points: readonly number[], got: number): string {
  return `${numberText(points.filter((each) => each === got).length)} of ${numberText(points.length)}`;
}

/** By wins or by losses, whichever shows the difference more. */
function regionText({ strong, condition, inside, outside }: Region): string {
  const share = (points: readonly number[], got: number): number =>
    points.filter((each) => each === got).length / points.length;
  const gap = (got: number): number => Math.abs(share(inside, got) - share(outside, got));
  const [usual, unusual] = strong ? [1, 0] : [0, 1];
  const got = gap(usual) >= 0.5 * gap(unusual) ? usual : unusual;
  const verb = `${got === 1 ? 'wins' : 'loses'}${got === usual ? '' : ' only'}`;
  return `${verb} ${countOf(inside, got)} when ${condition}, against ${countOf(outside, got)} otherwise`;
}

/** Where one contestant is weak and strong. Null if the evidence carries nothing. */
function whereText(
  name: string,
  setup: FightSetup,
  fights: readonly Fight[],
  place: number,
  falseAlarms?: number,
) {
  const regions = regionsOf(winMapOf(setup, fights, place), falseAlarms);
  return regions.length > 0 ? `${name} ${regions.map(regionText).join('. It ')}.` : null;
}

function tallyText({ wins, draws, losses }: Pick<Standing, 'wins' | 'draws' | 'losses'>): string {
  return `${numberText(wins)} won, ${draws > 0 ? `${numberText(draws)} drawn, ` : ''}${numberText(losses)} lost`;
}

/** Where a mission varies nothing, all its numbers are one start. */
function startCount(fights: readonly Fight[]): number {
  return new Set(fights.map(({ values }) => JSON.stringify(values))).size;
}

function startsText(fights: readonly Fight[]): string {
  const count = startCount(fights);
  if (count > 1) return `over ${numberText(count)} starts`;
  return `from ${Object.keys(fights[0].values).length === 0 ? "the mission's own start" : `start ${fights[0].start}`} alone`;
}

const NEARLY_ALL = 0.8;

function duelSummary(names: readonly string[], setup: FightSetup, fights: readonly Fight[]): string[] {
  const [first, second] = standingsOf(names, fights);
  const clear = first.score.low > 0.5 || first.score.high < 0.5;
  const verb = first.wins > second.wins ? 'beats' : 'loses to';
  const lead = clear
    ? `${first.name} ${verb} ${second.name} ${startsText(fights)}: ${tallyText(first)}.`
    : `${first.name} against ${second.name} is too close to call ${startsText(fights)}: ${tallyText(first)}.`;
  // What is true of one is true of the other in reverse.
  const where = whereText(first.name, setup, fights, 0);
  if (where || !clear || startCount(fights) === 1) return [lead, ...(where ? [where] : [])];
  const loser = first.wins > second.wins ? second : first;
  const everywhere = `${loser.name} loses nearly everywhere, and not on one kind of start.`;
  const unclear = `No kind of start stands out as a weakness of ${loser.name}. More fights may show one.`;
  return [lead, loser.losses >= NEARLY_ALL * fights.length ? everywhere : unclear];
}

function roundRobinSummary(names: readonly string[], setup: FightSetup, fights: readonly Fight[]): string[] {
  const [best, ...rest] = standingsOf(names, fights).sort((a, b) => b.rating - a.rating);
  const level = rest.filter(({ score }) => score.high >= best.score.low).map(({ name }) => name);
  const lead = level.length > 0 ? `, but not clearly ahead of ${listed(level, 'or')}` : '';
  return [
    `${best.name} leads ${startsText(fights)}${lead}.`,
    ...names.flatMap((name, place) => whereText(name, setup, fights, place, 0.05 / names.length) ?? []),
  ];
}

/** The answer first, and then where each contestant is weak and strong. A sentence or two to a line. */
export function summaryOf(names: readonly string[], setup: FightSetup, fights: readonly Fight[]): string[] {
  if (fights.length === 0) return [];
  return (names.length === 2 ? duelSummary : roundRobinSummary)(names, setup, fights);
}

const LOST_TO: Readonly<Record<string, string>> = {
  gun: 'the gun',
  missile: 'a missile',
  terrain: 'the ground',
  collision: 'a collision',
  ejected: 'ejection',
  error: 'a script error',
};

/** Where the climber stands, and what stopped it. */
export function ladderSummaryOf(name: string, setup: FightSetup, fights: readonly Fight[]): string[] {
  const rungs = rungsOf(fights);
  const last = rungs.at(-1);
  if (!last) return [];
  if (last.beaten) {
    const top = rungs.length === LADDER.length;
    return [
      `${name} ${top ? 'beats the whole ladder' : `has beaten ${rungs.length} of the ladder's ${LADDER.length} opponents`}.`,
    ];
  }
  const stand =
    rungs.length > 1
      ? `${name} stands on rung ${rungs.length - 1} of ${LADDER.length}, above ${rungs.at(-2)!.name}.`
      : `${name} is not on the ladder yet.`;
  const against = fights.filter(({ between }) => between.includes(rungs.length));
  const [{ causes }] = standingsOf([name, ...LADDER.map((rung) => rung.name)], against);
  const [commonest] = Object.entries(causes).sort(([, a], [, b]) => b - a);
  const how =
    commonest && last.losses >= last.draws
      ? `Most of its losses were to ${LOST_TO[commonest[0]] ?? commonest[0]}.`
      : 'Too many fights ran out of time, with no kill.';
  const where = whereText('It', setup, against, 0);
  return [stand, `It is stopped by ${last.name}, which ${last.style}. ${how}`, ...(where ? [where] : [])];
}
