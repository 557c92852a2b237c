import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { app } from '../../common/app';
import { useRecorded, useStore } from '../../common/hooks';
import { EntityLink, SourceLink } from '../../common/links';
import { countUpTo } from '../../state/recording';
import { clock, counted } from '../../state/wording';
import kit from '../../ui/kit.module.css';
import styles from './console.module.css';
import { type Line, linesMatching, logFilter } from './lines';

const LINE_PX = 19;

function Row({ line: { tick, entity, text, source } }: { line: Line }): ReactNode {
  function goTo(): void {
    if (getSelection()?.isCollapsed === false) return;
    app.playback.pause();
    app.playback.seek(tick);
  }
  return (
    <>
      <button type="button" className={kit.link} title={`Go to tick ${tick}`} onClick={goTo}>
        {clock(tick)}
      </button>
      <span>{entity !== null && <EntityLink id={entity} />}</span>
      <code onClick={goTo}>{text}</code>
      {source && <SourceLink source={source} tick={tick} />}
    </>
  );
}

/** The whole log, scrolled to the playhead. What lies ahead of it is dimmed. */
export function Log(): ReactNode {
  const { search, selectedOnly } = useStore(logFilter);
  const entity = useStore(app.selection, ({ id }) => (selectedOnly ? id : null));
  const linesOf = useMemo(() => linesMatching(search, entity), [search, entity]);
  const { lines, count, past, dropped } = useRecorded(
    (recording) => {
      const lines = recording ? linesOf(recording) : [];
      return {
        lines,
        count: lines.length,
        past: countUpTo(lines, app.playback.tick),
        dropped: recording?.status.droppedLogLines,
      };
    },
    [linesOf],
  );

  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_PX,
    overscan: 6,
  });

  // While the pointer is on the log, it holds still to be read and clicked.
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (!held && past > 0) rows.scrollToIndex(past - 1);
    else if (!held) rows.scrollToOffset(0);
  }, [rows, past, held]);

  return (
    <div
      ref={scroller}
      className={styles.log}
      role="region"
      aria-label="Log"
      tabIndex={0}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
    >
      {count === 0 && (
        <p className={styles.hint}>
          {search || selectedOnly ? 'No line passes the filter.' : 'What scripts print appears here.'}
        </p>
      )}
      <ol style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <li
            key={index}
            ref={rows.measureElement}
            data-index={index}
            data-level={lines[index].level}
            data-ahead={index >= past || undefined}
            style={{ top: start }}
          >
            <Row line={lines[index]} />
          </li>
        ))}
      </ol>
      {dropped ? (
        <p className={styles.hint}>The log is full: {counted(dropped, 'more line')} not kept.</p>
      ) : null}
    </div>
  );
}
