import { ChevronLeft, ChevronRight, Flame, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { app } from '../../common/app';
import { continueHere, restart } from '../../common/commands';
import { wholeRun } from '../../common/coverage';
import { useSampled, useStore } from '../../common/hooks';
import { editorCursor } from '../../common/trace';
import { clock } from '../../state/wording';
import { Button, CommandButton } from '../../ui/Button';
import kit from '../../ui/kit.module.css';
import { lineSearch, seekRun, stopSearch } from './search';
import styles from './time.module.css';

/** What ties the file in the editor to the run on show. */
export function TimeBar(): ReactNode {
  const active = useStore(app.files, (files) => files.active);
  const track = useStore(app.run, (run) => run.track);
  const source = useStore(app.source, ({ current }) => current);
  const live = useStore(app.run, ({ flown }) => flown !== null);
  if (!live)
    return (
      track && (
        <p className={styles.bar}>
          <span>{app.run.whyNoSimulation()}</span>
        </p>
      )
    );
  return (
    <>
      {source?.kind === 'replay' && (
        <p
          className={styles.bar}
          title="Your own files are untouched, and your edits to this one are saved with the replay"
        >
          <span>This is the file as {source.name} holds it.</span>
        </p>
      )}
      <Edited />
      {active && /\.lua$/i.test(active.path) && <Travel />}
    </>
  );
}

function Edited(): ReactNode {
  const { edits } = useStore(app.files);
  const { flown, revisions } = useStore(app.run);
  const [edited, obstacle, from] = useSampled(
    () =>
      app.run.unflownFiles().length > 0
        ? [true, continueHere.obstacle!(), clock(app.runChanges.inputTick())]
        : [false],
    [edits, flown, revisions],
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
  const line = useStore(editorCursor, ({ cursor }) => cursor?.line);
  const { condition, progress } = useStore(lineSearch);
  const { shown, coverage, progress: counted } = useStore(wholeRun);
  const nobody = useStore(app.selection, ({ id }) => id === null);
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
        onChange={({ target }) => lineSearch.setCondition(target.value)}
        onKeyDown={({ key, shiftKey }) => key === 'Enter' && seekRun(shiftKey ? 'previous' : 'next')}
      />
      <Button
        icon={Flame}
        label={hint('Dim the lines that never ran, and show where the instructions went')}
        pressed={shown}
        disabled={nobody && !shown}
        onClick={() => wholeRun.show(!shown)}
      >
        Whole run{shown && !coverage && !nobody && ` ${Math.floor(100 * counted)}%`}
      </Button>
    </div>
  );
}
