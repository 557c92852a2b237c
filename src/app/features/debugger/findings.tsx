import { type ReactNode, useMemo, useState } from 'react';
import type { Finding } from '../../../run';
import { type FindingGroup, groupFindings } from '../../../run/findings/groups';
import { app } from '../../common/app';
import type { Panel } from '../../common/feature';
import { useRecorded } from '../../common/hooks';
import { Prose, SideMark } from '../../common/links';
import { fileName } from '../../state/storage/workspace';
import { clock, nameOf } from '../../state/wording';
import kit from '../../ui/kit.module.css';
import styles from './findings.module.css';

const NONE: readonly Finding[] = [];

/** The gravest first, with repeats folded. */
function useGroups(): FindingGroup<Finding>[] {
  const all = useRecorded((recording) => recording?.status.findings ?? NONE);
  return useMemo(() => groupFindings(all), [all]);
}

function Count(): ReactNode {
  const count = useGroups().length;
  return count > 0 && <span className={`${kit.badge} ${kit.warn}`}>{count}</span>;
}

function show({ tick, entity, source }: Finding): void {
  app.selection.showMoment(tick, entity, source);
}

const REPEATS_SHOWN = 8;

/** The later moments of a finding, each of which can be gone to. */
function Repeats({ group: { first, all }, now }: { group: FindingGroup<Finding>; now: number }): ReactNode {
  const [open, setOpen] = useState(false);
  const shown = all.slice(1, open ? undefined : 1 + REPEATS_SHOWN);
  const rest = all.length - 1 - shown.length;
  return (
    <p className={styles.repeats}>
      Again at
      {shown.map((each, place) => (
        <button
          key={place}
          type="button"
          className={kit.link}
          title={each.text}
          aria-current={each.tick === now}
          onClick={() => show(each)}
        >
          {clock(each.tick, 0)}
          {each.entity !== first.entity && ` ${nameOf(app.playback.recording, each.entity)}`}
        </button>
      ))}
      {rest > 0 && (
        <button type="button" className={kit.link} onClick={() => setOpen(true)}>
          and {rest} more
        </button>
      )}
    </p>
  );
}

function Row({ group, now }: { group: FindingGroup<Finding>; now: number }): ReactNode {
  const { first, all } = group;
  const { kind, tick, entity, text, cause, cure, source } = first;
  const info = app.playback.recording?.entities.get(entity ?? -1);
  return (
    <li className={styles.group}>
      <button
        type="button"
        className={styles.finding}
        aria-current={tick === now}
        onClick={() => show(first)}
      >
        <time>{clock(tick)}</time>
        <span className={styles.who}>
          {info && <SideMark faction={info.faction} />}
          <span>{info?.name}</span>
        </span>
        <span className={`${kit.badge} ${kit.warn}`}>
          {kind}
          {all.length > 1 && ` ×${all.length}`}
        </span>
        <span>
          <Prose text={text} />
        </span>
        <span className={kit.faint}>{source && `${fileName(source)}:${source.line}`}</span>
        <span className={styles.advice}>
          <Prose text={cause} /> <b>Cure:</b> <Prose text={cure} />
        </span>
      </button>
      {all.length > 1 && <Repeats group={group} now={now} />}
    </li>
  );
}

function List(): ReactNode {
  const groups = useGroups();
  const [done, obstacle] = useRecorded(
    (recording) => [recording?.status.done, app.run.whyNoSimulation()] as const,
  );
  const now = useRecorded(
    (recording) =>
      recording?.status.findings.find(({ tick }) => tick === Math.floor(app.playback.tick))?.tick ?? -1,
  );
  if (groups.length === 0) {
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
      {groups.map((group, place) => (
        <Row key={place} group={group} now={now} />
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
