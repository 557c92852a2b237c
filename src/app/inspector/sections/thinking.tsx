import type { CSSProperties, ReactNode } from 'react';
import type { TaskWeight } from '../../../sim';
import kit from '../../kit/kit.module.css';
import { roughFigure } from '../../playback/wording';
import { revealLine } from '../../stores/files';
import { taskToken } from '../../theme/series';
import type { Section } from '../section';
import styles from './sections.module.css';

/** A round number at or above the heaviest weight, so that the bars do not rescale on every tick. */
function scaleOf(weights: readonly TaskWeight[]): number {
  const heaviest = Math.max(1, ...weights.map(({ weight }) => weight).filter(Number.isFinite));
  const decade = 10 ** Math.floor(Math.log10(heaviest));
  return [1, 2, 6, 10].find((step) => step * decade >= heaviest)! * decade;
}

function WeightBar({ task, scale }: { task: TaskWeight; scale: number }): ReactNode {
  const { name, weight, active, parts, source } = task;
  const bar = {
    '--share': Math.max(0, Math.min(weight / scale, 1)) || 0,
    '--colour': `var(${taskToken(name)})`,
  };
  return (
    <li>
      <button
        type="button"
        className={styles.weight}
        style={bar as CSSProperties}
        aria-current={active}
        disabled={!source}
        title={parts.map((part) => `${part.name}: ${roughFigure(part.value)}`).join('\n') || undefined}
        onClick={() => source && revealLine(source)}
      >
        <span>{name}</span>
        <i />
        <span>{roughFigure(weight)}</span>
      </button>
    </li>
  );
}

/** The mode, and how much the pilot wants each task. */
export const thinking: Section = {
  title: 'Decisions',
  applies: (entity) => Boolean(entity.facet('weights')?.length || entity.facet('mode')),
  Body({ entity }) {
    const weights = entity.facet('weights') ?? [];
    const mode = entity.facet('mode');
    const repeatsTask =
      !mode?.submode && !mode?.reason && weights.some(({ name, active }) => active && name === mode?.name);
    const scale = scaleOf(weights);
    return (
      <>
        {mode && !repeatsTask && (
          <p className={styles.mode} title={mode.reason}>
            <strong>{mode.name}</strong>
            {mode.submode && ` › ${mode.submode}`} <span className={kit.faint}>{mode.reason}</span>
          </p>
        )}
        <ul aria-label="Task weights">
          {weights.map((task, place) => (
            <WeightBar key={place} task={task} scale={scale} />
          ))}
        </ul>
      </>
    );
  },
};
