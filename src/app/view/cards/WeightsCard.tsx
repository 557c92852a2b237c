import type { ReactNode } from 'react';
import type { TaskWeight } from '../../../sim';
import { useSampled } from '../../common/hooks';
import { SideMark } from '../../common/links';
import { partsText, scaleOf, shadingOf } from '../../common/weight-scale';
import { figure } from '../../state/wording';
import styles from './cards.module.css';

export interface WeightBar extends TaskWeight {
  /** Of the full width, from 0 to 1. */
  readonly share: number;
}

const MOST_BARS = 8;

/**
 * The heaviest tasks, and always the active one, in the script's own order so that rows keep their places.
 * Where there is no room for all, those with no weight are left out.
 */
export function weightBars(weights: readonly TaskWeight[]): WeightBar[] {
  const wanted = weights.filter(
    ({ weight, active }) => active || weight !== 0 || weights.length <= MOST_BARS,
  );
  const ranked = wanted.toSorted((a, b) => Number(b.active) - Number(a.active) || b.weight - a.weight);
  const kept = new Set(ranked.slice(0, MOST_BARS));
  const full = scaleOf(weights);
  return weights
    .filter((task) => kept.has(task))
    .map((task) => ({ ...task, share: Math.min(Math.max(task.weight / full, 0), 1) || 0 }));
}

export function WeightsCard({ focusId }: { focusId: number | null }): ReactNode {
  const [info, weights] = useSampled(
    (frame) => {
      const entity = frame?.entity(focusId ?? NaN);
      return [entity?.info, entity?.facet('weights')] as const;
    },
    [focusId],
  );
  if (!info || !weights?.length) return null;
  const scale = scaleOf(weights);
  return (
    <section
      className={`${styles.card} ${styles.weights}`}
      aria-label="Task weights in the view"
      data-top-left
    >
      <h3>
        <SideMark faction={info.faction} />
        {info.name}
      </h3>
      <ul>
        {weightBars(weights).map(({ name, weight, active, parts, share }, place) => (
          <li key={place} aria-current={active} title={partsText({ name, weight, parts }, scale)}>
            <span>{name}</span>
            <span className={styles.track} style={{ background: shadingOf(scale) }}>
              <span style={{ width: `${100 * share}%` }} />
            </span>
            <span>{figure(weight, Math.abs(weight) >= 10 || Number.isInteger(weight) ? 0 : 2)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
