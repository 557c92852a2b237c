import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import type { Fault } from '../../../sim';
import { app } from '../../common/app';
import { useRecorded, useStore } from '../../common/hooks';
import { SourceLink } from '../../common/links';
import { eventsOf } from '../../state/recording';
import { nameOf } from '../../state/wording';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import kit from '../../ui/kit.module.css';
import { Log } from './Log';
import { Prompt } from './Prompt';
import styles from './console.module.css';
import { errorGroups, logFilter } from './lines';

const MOST_NAMED = 2;

/** The calls that led to an error, innermost first. A run of one frame, as in an overflow, is given once. */
function Stack({ frames, tick }: { frames: Fault['stack']; tick: number }): ReactNode {
  const distinct = frames.filter((frame, place) => !shallow(frame, frames[place - 1]));
  return (
    <div className={styles.stack} role="group" aria-label="Call stack">
      {distinct.map((frame, place) => (
        <span key={place}>
          {frame.name} <SourceLink source={frame} tick={tick} />
        </span>
      ))}
    </div>
  );
}

/** Script errors stay above the log, where no amount of printing can scroll them away. */
function ErrorList(): ReactNode {
  const [recording] = useRecorded((recording) => [recording, recording?.version] as const);
  const groups = errorGroups(recording);
  if (groups.length === 0) return null;
  return (
    <ul className={styles.errors} aria-label="Script errors">
      {groups.map((group, place) => {
        const { message, source, entities, stack, firstTick, count, fatal } = group;
        const where = source ? `${source.path}:${source.line}` : '';
        const names = entities.slice(0, MOST_NAMED).map((id) => nameOf(recording, id));
        return (
          <li key={place}>
            <button type="button" onClick={() => app.selection.showMoment(firstTick, entities[0], source)}>
              <span>tick {firstTick}</span>
              <span>
                {names.join(', ')}
                {entities.length > MOST_NAMED && ` +${entities.length - MOST_NAMED}`}
              </span>
              <code>{message}</code>
              <span>{fatal ? 'stopped' : `× ${count.toLocaleString('en')}`}</span>
              {!message.includes(where) && <span>{where}</span>}
            </button>
            {stack.length > 1 && <Stack frames={stack} tick={firstTick} />}
          </li>
        );
      })}
    </ul>
  );
}

export function ErrorCount(): ReactNode {
  const count = useRecorded((recording) => errorGroups(recording).length);
  return count > 0 && <span className={`${kit.badge} ${kit.bad}`}>{count}</span>;
}

export function saveLog(): void {
  const { recording } = app.playback;
  const lines = eventsOf(recording, 'log').map(
    ({ tick, entity, level, text }) => `${tick}\t${nameOf(recording, entity)}\t${level}\t${text}\n`,
  );
  download('sortie.log', lines.join(''), 'text/plain');
}

export function Filter(): ReactNode {
  const { search, selectedOnly } = useStore(logFilter);
  return (
    <>
      <label className={kit.check}>
        <input
          type="checkbox"
          checked={selectedOnly}
          onChange={({ target }) => logFilter.change({ selectedOnly: target.checked })}
        />
        Selected only
      </label>
      <input
        type="search"
        className={`${kit.field} ${styles.search}`}
        aria-label="Filter the log"
        placeholder="Filter"
        value={search}
        onChange={({ target }) => logFilter.change({ search: target.value })}
      />
      <Button icon={Download} label="Save the log" onClick={saveLog} />
    </>
  );
}

export function Console(): ReactNode {
  return (
    <>
      <ErrorList />
      <Log />
      <Prompt />
    </>
  );
}
