// Compares a flight model with the published figures of its `.expect.toml` file.
import { didYouMean, type FigureDef, type FixedWingDef } from '../../pack';
import { airAt } from './atmosphere';
import { type Condition, flyableSpeeds, type Performance, performanceAt, turnRateDegS } from './trim';

export interface FigureVerdict {
  /** Null for the check of top speed against `max_mach`, which every file gets. */
  readonly figure: FigureDef | null;
  readonly metric: string;
  readonly unit: string;
  readonly altitudeM: number;
  /** Null when it cannot be worked out; `reason` then says why. */
  readonly computed: number | null;
  readonly expected: number;
  /** The range that passes. */
  readonly least: number;
  readonly most: number;
  readonly passed: boolean;
  readonly reason: string;
}

interface Survey {
  readonly figure: FigureDef;
  readonly envelope: readonly Performance[];
  /** The speeds at which thrust can hold level flight. */
  readonly level: readonly Performance[];
  /** The row's own speed if it names one, or else the whole envelope. */
  readonly chosen: readonly Performance[];
}

interface Metric {
  readonly unit: string;
  readonly needsMach?: boolean;
  /** The tolerance is in the metric's unit, not a share of the expected value. */
  readonly absolute?: boolean;
  measure(survey: Survey): number;
}

function greatest(speeds: readonly Performance[], value: (at: Performance) => number): number {
  return Math.max(0, ...speeds.map(value));
}

function bestTurn({ chosen }: Survey): { g: number; speedMps: number; rateDegS: number } {
  return chosen
    .map((at) => ({ g: at.sustainedG(), speedMps: at.speedMps }))
    .map((turn) => ({ ...turn, rateDegS: turnRateDegS(turn.g, turn.speedMps) }))
    .reduce((best, turn) => (turn.rateDegS > best.rateDegS ? turn : best));
}

function holdsLevel(at: Performance): boolean {
  return (at.excessPower(1) ?? -1) >= 0;
}

function topMach(level: readonly Performance[]): number {
  return greatest(level, (at) => (at.permitted ? at.mach : 0));
}

const METRICS = new Map<string, Metric>(
  Object.entries<Metric>({
    stall_speed_1g_mps: { unit: 'm/s', measure: ({ envelope }) => envelope[0].speedMps },
    min_level_speed_mps: { unit: 'm/s', measure: ({ level }) => level[0].speedMps },
    max_level_mach: { unit: '', measure: ({ level }) => topMach(level) },
    roc_mps: { unit: 'm/s', measure: ({ level }) => greatest(level, (at) => at.excessPower(1) ?? 0) },
    sustained_turn_deg_s: { unit: '°/s', measure: (survey) => bestTurn(survey).rateDegS },
    sustained_g: { unit: 'g', measure: (survey) => bestTurn(survey).g },
    corner_speed_mps: { unit: 'm/s', measure: (survey) => bestTurn(survey).speedMps },
    instant_turn_deg_s: {
      unit: '°/s',
      measure: ({ chosen }) => greatest(chosen, (at) => turnRateDegS(at.maxG, at.speedMps)),
    },
    max_lift_g: { unit: 'g', needsMach: true, measure: ({ chosen }) => chosen[0].liftG },
    ps_mps: {
      unit: 'm/s',
      needsMach: true,
      absolute: true,
      measure: ({ chosen, figure }) => chosen[0].excessPower(figure.loadFactor) ?? 0,
    },
    specific_range_m_per_kg: {
      unit: 'm/kg',
      measure: ({ envelope }) => greatest(envelope, (at) => at.specificRange()),
    },
  }),
);

/** The value, or the reason why there is none. */
function compute(model: FixedWingDef, figure: FigureDef, metric: Metric | undefined): number | string {
  if (!metric) return `There is no such metric.${didYouMean(figure.metric, [...METRICS.keys()])}`;
  if (metric.needsMach && figure.mach <= 0) return 'This metric needs `mach`.';
  if (figure.metric === 'ps_mps' && figure.loadFactor <= 0) return 'This metric needs `load_factor`.';
  const condition: Condition = {
    model,
    altitudeM: figure.altitudeM,
    massKg: (figure.massKg || model.massKg + model.fuelKg) + figure.payloadKg,
    storesCd: figure.payloadCd0,
    afterburner: figure.afterburner,
  };
  const envelope = flyableSpeeds(condition);
  if (envelope.length === 0) return 'No speed gives enough lift at this altitude and mass.';
  const level = envelope.filter(holdsLevel);
  if (level.length === 0) return 'Thrust cannot hold level flight at this altitude and mass.';
  const speedMps = figure.mach * airAt(figure.altitudeM).soundMps;
  const chosen = speedMps > 0 ? [performanceAt(condition, speedMps)] : envelope;
  return metric.measure({ figure, envelope, level, chosen });
}

function judge(model: FixedWingDef, figure: FigureDef): FigureVerdict {
  const { expected, tolerance } = figure;
  const metric = METRICS.get(figure.metric);
  const result = compute(model, figure, metric);
  const computed = typeof result === 'number' ? result : null;
  const slack = metric?.absolute ? tolerance : tolerance * Math.abs(expected);
  return {
    figure,
    metric: figure.metric,
    unit: metric?.unit ?? '',
    altitudeM: figure.altitudeM,
    computed,
    expected,
    least: expected - slack,
    most: expected + slack,
    passed: computed !== null && Math.abs(computed - expected) <= slack,
    reason: typeof result === 'string' ? result : '',
  };
}

/** Nothing enforces `max_mach` in flight, so drag must. Empty if the aircraft cannot fly level up there. */
function judgeTopSpeed(model: FixedWingDef): FigureVerdict[] {
  const altitudeM = 11_000;
  const massKg = model.massKg + model.fuelKg;
  const level = flyableSpeeds({ model, altitudeM, massKg, storesCd: 0, afterburner: true }).filter(
    holdsLevel,
  );
  if (level.length === 0) return [];
  const computed = topMach(level);
  const expected = model.limits.maxMach;
  const most = 1.05 * expected;
  const passed = computed <= most;
  const reason = passed ? '' : 'The aircraft flies level more than 5% past its `max_mach`.';
  return [
    {
      figure: null,
      metric: 'max_mach',
      unit: '',
      altitudeM,
      computed,
      expected,
      least: 0,
      most,
      passed,
      reason,
    },
  ];
}

/** One verdict a figure, in file order, and then that on `max_mach`. */
export function checkFigures(model: FixedWingDef, figures: readonly FigureDef[]): FigureVerdict[] {
  return [...figures.map((figure) => judge(model, figure)), ...judgeTopSpeed(model)];
}
