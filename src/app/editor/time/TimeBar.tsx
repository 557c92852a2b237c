import { ChevronLeft, ChevronRight, Flame, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { continueHere, restart } from '../../common/commands';
import { useSampled } from '../../common/hooks';
import { showWholeRun, useWholeRun } from '../../debugging/coverage';
import { seekRun, stopSearch, useSearch } from '../../debugging/search';
import { useTrace } from '../../debugging/trace';
import { inputTick, useFlight, whyNoSimulation } from '../../flight/flight';
import { unflownFiles } from '../../flight/revisions';
import { useOpened } from '../../replays/opened';
import { clock } from '../../state/wording';
import { useFiles } from '../../stores/files';
import { useSelection } from '../../stores/selection';
import { Button, CommandButton } from '../../ui/Button';
import kit from '../../ui/kit.module.css';
import styles from './time.module.css';

/** What ties the file in the editor to the run on show. */
export function TimeBar(): ReactNode {
  const { active, borrowed } = useFiles();
  const opened = useOpened(({ file }) => file);
  const live = useFlight(({ flown }) => flown !== null);
  if (!live)
    return (
      opened && (
        <p className={styles.bar}>
          <span>{whyNoSimulation()}</span>
        </p>
      )
    );
  return (
    <>
      {active && borrowed[active.pack]?.[active.path] !== undefined && (
        <p
          className={styles.bar}
          title="Your own files are untouched, and edits to this one go when the replay is closed"
        >
          <span>This is the file as {opened?.name} holds it.</span>
        </p>
      )}
      <Edited />
      {active && /\.lua$/i.test(active.path) && <Travel />}
    </>
  );
}

function Edited(): ReactNode {
  const { edits, borrowed } = useFiles();
  const { flown, revisions } = useFlight();
  const [edited, obstacle, from] = useSampled(
    () => (unflownFiles().length > 0 ? [true, continueHere.obstacle!(), clock(inputTick())] : [false]),
    [edits, borrowed, flown, revisions],
  );
  if (!edited) return null;
  return (
    <div className={`${styles.bar} ${styles.edited}`} role="group" aria-label="Edits">
      <span>Not flown yet</span>
      <CommandButton
        command={continueHere}
        disabled={Boolean(obstacle)}
        {...(obstacle && { title: `${obstacle}` })}
      >
        Go on from {from}
      </CommandButton>
      <CommandButton command={restart}>From the start</CommandButton>
    </div>
  );
}

function Travel(): ReactNode {
  const line = useTrace(({ cursor }) => cursor?.line);
  const { condition, progress } = useSearch();
  const { shown, coverage, progress: counted } = useWholeRun();
  const nobody = useSelection(({ id }) => id === null);
  const hint = (text: string) => (nobody ? 'Select an entity first' : text);
  return (
    <div className={styles.bar} role="group" aria-label="Line in time">
      <Button
        icon={ChevronLeft}
        label={hint('Previous tick on which this line ran')}
        shortcut="Alt+,"
        disabled={nobody}
        onClick={() => seekRun('previous')}
      />
      <output>{progress === null ? `line ${line}` : `${Math.floor(100 * progress)}%`}</output>
      {progress === null ? (
        <Button
          icon={ChevronRight}
          label={hint('Next tick on which this line ran')}
          shortcut="Alt+."
          disabled={nobody}
          onClick={() => seekRun('next')}
        />
      ) : (
        <Button icon={X} label="Stop searching" onClick={stopSearch} />
      )}
      <input
        className={kit.field}
        aria-label="Condition"
        title="A Lua expression in the line’s scope. Enter finds the next tick on which it holds, Shift+Enter the previous"
        placeholder="when, e.g. state.hp < 50"
        spellCheck={false}
        autoComplete="off"
        value={condition}
        onChange={({ target }) => useSearch.setState({ condition: target.value })}
        onKeyDown={({ key, shiftKey }) => key === 'Enter' && seekRun(shiftKey ? 'previous' : 'next')}
      />
      <Button
        icon={Flame}
        label={hint('Dim the lines that never ran, and show where the instructions went')}
        pressed={shown}
        disabled={nobody && !shown}
        onClick={() => showWholeRun(!shown)}
      >
        Whole run{shown && !coverage && !nobody && ` ${Math.floor(100 * counted)}%`}
      </Button>
    </div>
  );
}
