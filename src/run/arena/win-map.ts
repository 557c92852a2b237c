// Where a contestant wins: its fights by the start that it had, as it saw that start from its own side.
import { noise } from '../../math';
import {
  conditionText,
  roundStep,
  roundTo,
  signedAngle,
  type StartVariable,
  UNITS,
  valueText,
} from '../starts/variables';
import type { Teams } from './teams';
import { type Fight, pointsOf } from './tournament';

/** What a tournament's results must carry, for them to be read without the packs. */
export interface FightSetup {
  readonly teams: Teams;
  readonly variables: readonly StartVariable[];
}

/** A start variable as one contestant has it, whichever side it flies: its own speed, or its enemy's. */
export interface Axis extends Pick<StartVariable, 'kind' | 'min' | 'max'> {
  /** Such as "own speed" or "height advantage". No two axes share one. */
  readonly label: string;
  readonly unit: string;
  readonly who: string;
  readonly whom: string;
}

interface View {
  readonly axis: Omit<Axis, 'min' | 'max' | 'unit'>;
  read(value: number): number;
}

function viewOf(variable: StartVariable, teams: Teams, team: number): View {
  const { kind, subject, subjects, other, others } = variable;
  const isIn = (ids: readonly string[], place: number): boolean =>
    ids.length > 0 && ids.every((id) => teams[place].includes(id));
  const [own, enemy] = [isIn(subjects, team), isIn(subjects, 1 - team)];
  const name = kind.replace('_', ' ');
  const offNose = kind === 'bearing' || kind === 'aspect';
  const read = (value: number): number => (offNose ? Math.abs(signedAngle(value)) : value);

  if ((own && isIn(others, 1 - team)) || (enemy && isIn(others, team))) {
    const pair = { who: 'it', whom: 'its enemy' };
    if (kind === 'range') return { axis: { ...pair, kind, label: name }, read };
    if (kind === 'height')
      return {
        axis: { ...pair, kind, label: 'height advantage' },
        read: (value) => (own ? value : 0 - value),
      };
    return own === (kind === 'bearing')
      ? { axis: { ...pair, kind: 'bearing', label: 'angle to the enemy' }, read }
      : { axis: { ...pair, kind: 'aspect', label: "angle off the enemy's nose" }, read };
  }
  if (subject === null || other !== null)
    return { axis: { kind, label: name, who: subject ?? 'the fight', whom: other ?? '' }, read };
  const whole = (own || enemy) && subjects.length === teams[own ? team : 1 - team].length;
  const [label, who] = !whole ? [subject, subject] : own ? ['own', 'it'] : ['enemy', 'its enemy'];
  return { axis: { kind, label: `${label} ${name}`, who, whom: '' }, read };
}

export interface MapPoint {
  readonly fight: Fight;
  readonly team: number;
  /** 1 for a win, a half for a draw. */
  readonly points: number;
  /** By axis. NaN where the variable does not apply to this team. */
  readonly at: readonly number[];
  /** The same, for the mission as written. */
  readonly written: readonly number[];
}

export interface WinMap {
  /** Each spans the points. There are none for fixed starts. */
  readonly axes: readonly Axis[];
  readonly points: readonly MapPoint[];
}

export function winMapOf(
  { teams, variables }: FightSetup,
  fights: readonly Fight[],
  contestant: number,
): WinMap {
  const views = [0, 1].map((team) => variables.map((variable) => viewOf(variable, teams, team)));
  const labelled = [...new Map(views.flat().map(({ axis }) => [axis.label, axis])).values()];
  const sources = views.map((own) =>
    labelled.map(({ label }) => own.findIndex(({ axis }) => axis.label === label)),
  );
  const points = fights.flatMap((fight) => {
    const team = fight.between.indexOf(contestant);
    if (team < 0) return [];
    const read = (valueOf: (variable: StartVariable) => number): number[] =>
      sources[team].map((place) => (place < 0 ? NaN : views[team][place].read(valueOf(variables[place]))));
    const [at, written] = [read(({ id }) => fight.values[id] ?? NaN), read((variable) => variable.written)];
    return { fight, team, points: pointsOf(fight, team), at, written };
  });
  const axes = labelled.map((axis, place) => {
    const values = points.map(({ at }) => at[place]).filter((value) => !Number.isNaN(value));
    const [min, max] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b), values[0]));
    return { ...axis, unit: UNITS[axis.kind], min, max };
  });
  const varying = <Each>(list: readonly Each[]): Each[] =>
    list.filter((_, place) => axes[place].min < axes[place].max);
  return {
    axes: varying(axes),
    points: points.map((point) => ({ ...point, at: varying(point.at), written: varying(point.written) })),
  };
}

/** A way to order the starts, and to say which side of a value they are on. */
interface Scale extends Pick<Axis, 'kind' | 'min' | 'max' | 'label'> {
  of(point: MapPoint): number;
  text(relation: 'below' | 'above', value: number): string;
}

/** Each axis gives two: its value, and how far that is from the mission's own, to which a pilot may be fitted. */
function scalesOf({ axes, points }: WinMap): Scale[] {
  return axes.flatMap((axis, place): Scale[] => {
    const offsetOf = ({ at, written }: MapPoint): number => Math.abs(at[place] - written[place]);
    const max = points.reduce((most, point) => (offsetOf(point) > most ? offsetOf(point) : most), 0);
    const amountText = (value: number): string =>
      axis.unit === '°' ? `${value}°` : axis.kind === 'hour' ? `${value} h` : valueText(axis.kind, value);
    return [
      {
        ...axis,
        of: ({ at }) => at[place],
        text: (relation, value) => conditionText({ ...axis, relation, value }),
      },
      {
        ...axis,
        min: 0,
        max,
        of: offsetOf,
        text: (relation, value) =>
          `the ${axis.label.replace(/^own/, "pilot's")} is ${relation === 'below' ? 'within' : 'more than'} ${amountText(value)} ${relation === 'below' ? 'of' : 'from'} the mission's own`,
      },
    ];
  });
}

/** Starts on one side of a round value of one axis, on which a contestant does clearly better or worse than on the rest. */
export interface Region {
  readonly strong: boolean;
  /** The axis's label. */
  readonly axis: string;
  /** A clause to follow "when". */
  readonly condition: string;
  /** The points of its fights, inside the region and outside it. */
  readonly inside: readonly number[];
  readonly outside: readonly number[];
}

/** Each scale is cut at about this many round values. */
const CUTS = 6;
const FEWEST_FIGHTS = 4;
const SHUFFLES = 399;

interface Cut {
  readonly scale: number;
  readonly value: number;
  /** How many standard deviations those below it score above their share. */
  readonly excess: number;
}

/**
 * At most one weak region and one strong one. Of so many possible cuts some always look good, so a cut counts only if
 * it is sharper than the sharpest that is found when the results are dealt out among the starts at random, in all but
 * `falseAlarms` of such deals. Fights of one start are dealt together, and keep their teams.
 */
export function regionsOf(map: WinMap, falseAlarms = 0.05): Region[] {
  const [scales, { points }] = [scalesOf(map), map];
  const cuts = scales.map((scale) => {
    const step = roundStep(scale, CUTS);
    const first = Math.floor(scale.min / step) + 1;
    return Array.from({ length: Math.ceil(scale.max / step) - first }, (_, n) =>
      roundTo((first + n) * step, step),
    );
  });
  const mean = points.reduce((sum, point) => sum + point.points, 0) / points.length;

  // By start and team: the bin on each scale, and the number of fights and their points above the mean.
  const starts = new Map<number, { bins: number[]; count: number; surplus: number }[]>();
  for (const point of points) {
    const { fight, team, points: got } = point;
    const at = scales.map((scale) => scale.of(point));
    const cells = starts.get(fight.start) ?? [];
    starts.set(fight.start, cells);
    const bins = at.map((value, scale) =>
      Number.isNaN(value) ? -1 : cuts[scale].filter((cut) => cut <= value).length,
    );
    cells[team] ??= { bins, count: 0, surplus: 0 };
    cells[team].count++;
    cells[team].surplus += got - mean;
  }
  const cells = [...starts].sort(([a], [b]) => a - b).map(([, byTeam]) => byTeam);

  function cutsWhen(deal: readonly number[]): Cut[] {
    return cuts.flatMap((values, scale) => {
      const [counts, surpluses] = [0, 0].map(() => new Array<number>(values.length + 1).fill(0));
      cells.forEach((byTeam, start) =>
        byTeam.forEach(({ bins }, team) => {
          const dealt = cells[deal[start]][team];
          if (!dealt || bins[scale] < 0) return;
          counts[bins[scale]] += dealt.count;
          surpluses[bins[scale]] += dealt.surplus;
        }),
      );
      const [all, total] = [counts, surpluses].map((each) => each.reduce((a, b) => a + b));
      let [below, surplus] = [0, 0];
      return values.flatMap((value, bin) => {
        below += counts[bin];
        surplus += surpluses[bin];
        if (Math.min(below, all - below) < FEWEST_FIGHTS) return [];
        return {
          scale,
          value,
          excess: (surplus - (total * below) / all) / Math.sqrt((below * (all - below)) / all),
        };
      });
    });
  }

  const deal = [...cells.keys()];
  const real = cutsWhen(deal).sort((a, b) => Math.abs(b.excess) - Math.abs(a.excess));
  const byChance = Array.from({ length: SHUFFLES }, (_, shuffle) => {
    for (let last = deal.length - 1; last > 0; last--) {
      const other = Math.floor(((noise(shuffle, last, 0, 0) + 1) / 2) * (last + 1));
      [deal[last], deal[other]] = [deal[other], deal[last]];
    }
    return Math.max(0, ...cutsWhen(deal).map(({ excess }) => Math.abs(excess)));
  }).sort((a, b) => b - a);
  const bar = byChance[Math.max(0, Math.floor(falseAlarms * (SHUFFLES + 1)) - 1)] + 1e-9;

  function regionOf({ scale, value, excess }: Cut, strong: boolean): Region {
    const { label, of, text } = scales[scale];
    const below = excess > 0 === strong;
    const pointsWhere = (isBelow: boolean): number[] =>
      points
        .filter((point) => (isBelow ? of(point) < value : of(point) >= value))
        .map((point) => point.points);
    return {
      strong,
      axis: label,
      condition: text(below ? 'below' : 'above', value),
      inside: pointsWhere(below),
      outside: pointsWhere(!below),
    };
  }

  // The sharpest cut says where it is weak, and the sharpest on another axis where it is strong.
  const clear = real.filter(({ excess }) => Math.abs(excess) > bar);
  const second = clear.find(({ scale }) => scales[scale].label !== scales[clear[0].scale].label);
  return [...(clear[0] ? [regionOf(clear[0], false)] : []), ...(second ? [regionOf(second, true)] : [])];
}
