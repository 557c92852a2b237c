import type { ReactNode } from 'react';
import type { Finding } from '../../../run';
import { app } from '../../common/app';
import type { Panel } from '../../common/feature';
import { useRecorded } from '../../common/hooks';
import { SideMark } from '../../common/links';
import { fileName } from '../../state/storage/workspace';
import { clock } from '../../state/wording';
import kit from '../../ui/kit.module.css';
import styles from './findings.module.css';

function Count(): ReactNode {
  const count = useRecorded((recording) => recording?.status.findings.length ?? 0);
  return count > 0 && <span className={`${kit.badge} ${kit.warn}`}>{count}</span>;
}

/** Sets what is between backticks as code. */
function prose(text: string): ReactNode {
  return text.split('`').map((part, place) => (place % 2 ? <code key={place}>{part}</code> : part));
}

function Row({ finding, current }: { finding: Finding; current: boolean }): ReactNode {
  const { kind, tick, entity, text, cause, cure, source } = finding;
  const info = app.playback.recording?.entities.get(entity ?? -1);
  return (
    <li>
      <button
        type="button"
        className={styles.finding}
        aria-current={current}
        onClick={() => app.selection.showMoment(tick, entity, source)}
      >
        <time>{clock(tick)}</time>
        <span className={styles.who}>
          {info && <SideMark faction={info.faction} />}
          <span>{info?.name}</span>
        </span>
        <span className={`${kit.badge} ${kit.warn}`}>{kind}</span>
        <span>{prose(text)}</span>
        <span className={kit.faint}>{source && `${fileName(source)}:${source.line}`}</span>
        <span className={styles.advice}>
          {prose(cause)} <b>Cure:</b> {prose(cure)}
        </span>
      </button>
    </li>
  );
}

function List(): ReactNode {
  const all = useRecorded((recording) => recording?.status.findings ?? []);
  const [done, obstacle] = useRecorded(
    (recording) => [recording?.status.done, app.run.whyNoSimulation()] as const,
  );
  const now = useRecorded(() => all.find(({ tick }) => tick === Math.floor(app.playback.tick))?.tick, [all]);
  if (all.length === 0) {
    const healthy = done ? 'Nothing went wrong in this run.' : 'Nothing has gone wrong so far.';
    return (
      <p className={kit.empty}>
        {obstacle ??
          `${healthy} Stalls, crashes, wasted shots and the like are listed here, each with its cause and cure.`}
      </p>
    );
  }
  return (
    <ul aria-label="Findings">
      {all.map((finding, place) => (
        <Row key={place} finding={finding} current={finding.tick === now} />
      ))}
    </ul>
  );
}

export const findings: Panel = {
  id: 'findings',
  group: 'debug',
  title: 'Findings',
  heightPx: 260,
  Badge: Count,
  Body: List,
};
