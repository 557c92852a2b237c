import type { ReactNode } from 'react';
import { type Estimate, percentText } from '../../run/arena/statistics';
import styles from './arena.module.css';

/** A share on a scale from 0 to 100%, inside its 95% interval. */
export function Rate({ estimate }: { estimate: Estimate }): ReactNode {
  const { value, low, high } = estimate;
  return (
    <span className={styles.rate}>
      <span aria-hidden>
        <i style={{ left: `${100 * low}%`, width: `${100 * (high - low)}%` }} />
        <b style={{ left: `${100 * value}%` }} />
      </span>
      {percentText(estimate)}
    </span>
  );
}
