import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../kit/Button';
import { download } from '../../kit/download';
import kit from '../../kit/kit.module.css';
import { eventsOf } from '../../playback/events';
import { useRecorded } from '../../playback/hooks';
import { playback } from '../../playback/playback';
import { nameOf } from '../../playback/wording';
import type { Panel } from '../panel';
import styles from './console.module.css';
import { ErrorList } from './ErrorList';
import { errorGroups } from './errors';
import { useLogFilter } from './lines';
import { Log } from './Log';
import { Prompt } from './Prompt';

function ErrorCount(): ReactNode {
  const count = useRecorded((recording) => errorGroups(recording).length);
  return count > 0 && <span className={`${kit.badge} ${kit.bad}`}>{count}</span>;
}

function saveLog(): void {
  const { recording } = playback;
  const lines = eventsOf(recording, 'log').map(
    ({ tick, entity, level, text }) => `${tick}\t${nameOf(recording, entity)}\t${level}\t${text}\n`,
  );
  download('sortie.log', lines.join(''), 'text/plain');
}

function Filter(): ReactNode {
  const { search, selectedOnly } = useLogFilter();
  return (
    <>
      <label className={kit.check}>
        <input
          type="checkbox"
          checked={selectedOnly}
          onChange={({ target }) => useLogFilter.setState({ selectedOnly: target.checked })}
        />
        Selected only
      </label>
      <input
        type="search"
        className={`${kit.field} ${styles.search}`}
        aria-label="Filter the log"
        placeholder="Filter"
        value={search}
        onChange={({ target }) => useLogFilter.setState({ search: target.value })}
      />
      <Button icon={Download} label="Save the log" onClick={saveLog} />
    </>
  );
}

export const consolePanel: Panel = {
  id: 'console',
  title: 'Console',
  Badge: ErrorCount,
  Tools: Filter,
  Body: () => (
    <>
      <ErrorList />
      <Log />
      <Prompt />
    </>
  ),
};
