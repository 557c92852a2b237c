import type { CSSProperties, ReactNode } from 'react';
import type { TaskWeight } from '../../../sim';
import { app } from '../../common/app';
import { taskToken } from '../../common/colours';
import type { Section } from '../../common/feature';
import { SourceLink } from '../../common/links';
import { BANDED_SCALE, BANDS, partsText, scaleOf, shadingOf, tintOf } from '../../common/weight-scale';
import { countUpTo, eventsOf } from '../../state/recording';
import { clock, roughFigure } from '../../state/wording';
import kit from '../../ui/kit.module.css';
import styles from './sections.module.css';

/** More tasks than this get closer rows. */
const MANY_TASKS = 12;

/** The task that flies, then those that want to, then the idle ones. Within each, rows keep the script's order. */
function byStanding(a: TaskWeight, b: TaskWeight): number {
  return Number(b.active) - Number(a.active) || Number(b.weight > 0) - Number(a.weight > 0);
}

function WeightBar({ task, scale }: { task: TaskWeight; scale: number }): ReactNode {
  const { name, weight, active, source } = task;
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
        title={partsText(task, scale)}
        onClick={() => source && app.selection.showLine(source)}
      >
        <span>{name}</span>
        <i style={{ background: shadingOf(scale) }} />
        <span>{roughFigure(weight)}</span>
      </button>
    </li>
  );
}

function BandKey(): ReactNode {
  return (
    <p className={styles.bands}>
      {BANDS.map((band) => (
        <span key={band.name} style={{ background: tintOf(band) }} title={`${band.from} to ${band.to}`}>
          {band.name}
        </span>
      ))}
    </p>
  );
}

/** Why the active task has the controls: what a click on a switch in the timeline leads to. */
function LastSwitch({ id }: { id: number }): ReactNode {
  const switches = eventsOf(app.playback.recording, 'switch');
  let place = countUpTo(switches, app.playback.tick) - 1;
  while (place >= 0 && !(switches[place].entity === id && switches[place].what === 'task')) place--;
  if (place < 0) return null;
  const { tick, reason, source } = switches[place];
  return (
    <p className={styles.reason} aria-label="Reason for the last switch">
      At {clock(tick)}, {reason}. {source && <SourceLink source={source} />}
    </p>
  );
}

/** The mode, and how much the pilot wants each task. */
export const decisions: Section = {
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
        {scale === BANDED_SCALE && <LastSwitch id={entity.info.id} />}
        {scale === BANDED_SCALE && <BandKey />}
        <ul aria-label="Task weights" className={weights.length > MANY_TASKS ? styles.many : undefined}>
          {weights.toSorted(byStanding).map((task) => (
            <WeightBar key={weights.indexOf(task)} task={task} scale={scale} />
          ))}
        </ul>
      </>
    );
  },
};
