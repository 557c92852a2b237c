import type { ReactNode } from 'react';
import type { Attempt, Dial } from '../../run';
import styles from './arena.module.css';

const [WIDTH, HEIGHT] = [204, 120];
const PLOT = { left: 22, right: WIDTH - 8, top: 8, bottom: HEIGHT - 16 };

/** Each attempt's fitness against its value of one dial. Later rounds are drawn stronger. */
export function Scatter({
  dial,
  attempts,
  best,
}: {
  dial: Dial;
  attempts: readonly Attempt[];
  best: number | undefined;
}): ReactNode {
  const { name, start, min, max } = dial;
  const x = (value: number): number =>
    PLOT.left + ((value - min) / (max - min || 1)) * (PLOT.right - PLOT.left);
  const y = (fitness: number): number => PLOT.bottom - fitness * (PLOT.bottom - PLOT.top);
  const rounds = (attempts.at(-1)?.round ?? 0) + 1;
  const upright = (value: number, className: string): ReactNode => (
    <path className={className} d={`M${x(value)} ${PLOT.top}V${PLOT.bottom}`} />
  );
  return (
    <svg
      className={styles.scatter}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Fitness against ${name}, in ${attempts.length} attempts`}
    >
      <path className={styles.axes} d={`M${PLOT.left} ${PLOT.top}V${PLOT.bottom}H${PLOT.right}`} />
      {[0, 1].map((fitness) => (
        <text key={fitness} x={PLOT.left - 5} y={y(fitness) + 3} textAnchor="end">
          {fitness}
        </text>
      ))}
      <text x={PLOT.left} y={HEIGHT - 3}>
        {min}
      </text>
      <text x={PLOT.right} y={HEIGHT - 3} textAnchor="end">
        {max}
      </text>
      {upright(start, styles.start)}
      {best !== undefined && upright(best, styles.best)}
      {attempts.map(({ values, fitness, round }, place) => (
        <circle
          key={place}
          cx={x(values[name])}
          cy={y(fitness)}
          r={2.5}
          opacity={0.3 + (0.7 * (round + 1)) / rounds}
        >
          <title>{`${values[name]}: fitness ${fitness.toFixed(2)}`}</title>
        </circle>
      ))}
    </svg>
  );
}
