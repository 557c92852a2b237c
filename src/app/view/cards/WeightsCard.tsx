import type { ReactNode } from 'react';
import { SideMark } from '../../kit/SideMark';
import { useSampled } from '../../playback/hooks';
import { figure } from '../../playback/wording';
import { partsText, scaleOf, shadingOf } from '../../theme/weight-scale';
import styles from './cards.module.css';
import { weightBars } from './weight-bars';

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
