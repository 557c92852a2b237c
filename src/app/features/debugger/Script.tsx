import { ArrowDown, ArrowUp, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { ValueTree, Variable } from '../../../lua';
import type { Coverage, ScriptTrace } from '../../../run';
import type { SourceLine } from '../../../sim';
import { app } from '../../common/app';
import { wholeRun } from '../../common/coverage';
import { useRecorded, useStore } from '../../common/hooks';
import { brief, roughNumber, scopesOf } from '../../../run/inspect/captions';
import { editorCursor, itemAt, placeText, revealFlown, stepLine, tracing } from '../../common/trace';
import { fileKey, fileName, sameFile } from '../../state/storage/workspace';
import { createStore } from '../../state/store';
import { counted, nameOf } from '../../state/wording';
import { Button } from '../../ui/Button';
import { Column, Columns } from '../../ui/Column';
import kit from '../../ui/kit.module.css';
import styles from './script.module.css';

/** Hovering shows the rest. */
const DIGITS = 7;

type Entries = NonNullable<ValueTree['entries']>;

/** By path, so that a table stays open from tick to tick and from line to line. */
const [unfoldedPaths, set] = createStore<Readonly<Record<string, boolean>>>({});

/** Named values. A table unfolds. */
export function Tree({
  entries,
  path = '',
  more,
}: {
  entries: Entries;
  path?: string;
  more?: boolean;
}): ReactNode {
  return (
    <ul className={styles.tree}>
      {entries.map(([name, value], place) => (
        <Branch key={place} name={name} value={value} path={`${path}.${name}`} />
      ))}
      {more && <li className={styles.leaf}>…</li>}
    </ul>
  );
}

function Branch({ name, value, path }: { name: string; value: ValueTree; path: string }): ReactNode {
  const open = useStore(unfoldedPaths, (unfolded) => unfolded[path] ?? false);
  const { entries, more, type, text } = value;
  const row = (
    <>
      <b>{name}</b>{' '}
      <span data-type={type}>
        {entries ? brief(value) : type === 'number' ? roughNumber(text, DIGITS) : text}
      </span>
    </>
  );
  if (!entries?.length) {
    return (
      <li className={styles.leaf} title={entries ? undefined : text}>
        {row}
      </li>
    );
  }
  return (
    <li>
      <button type="button" aria-expanded={open} onClick={() => set({ [path]: !open })}>
        <ChevronRight aria-hidden />
        {row}
      </button>
      {open && <Tree entries={entries} path={path} more={more} />}
    </li>
  );
}

/** The variables of the cursor's line or, if that did not run, of the line that ran last. */
export function Scope({
  trace: { files, lines, waits, last },
  paused,
}: {
  trace: ScriptTrace;
  paused: boolean;
}): ReactNode {
  const cursor = useStore(editorCursor, (state) => state.cursor);
  const [wanted, setWanted] = useState(0);
  const place =
    itemAt(cursor, files, lines) ??
    itemAt(cursor, files, waits) ??
    lines.find((each) => sameFile(each, last) && each.line === last?.line);
  const scopes = !place ? [] : 'visits' in place ? scopesOf(place) : [place.variables];
  const visit = Math.max(0, Math.min(wanted, scopes.length - 1));
  const hits = place && 'hits' in place ? place.hits : 1;
  const errorAt = place && 'atError' in place && place.atError ? scopes.length - 1 : -1;

  function tree(kind: Variable['kind']): ReactNode {
    const own = (scopes[visit] ?? []).filter((variable) => variable.kind === kind);
    own.sort((a, b) => Number(a.value.type === 'function') - Number(b.value.type === 'function'));
    if (!paused) return <p className={kit.faint}>Pause to read them.</p>;
    if (own.length === 0) return <p className={kit.faint}>None.</p>;
    return <Tree entries={own.map(({ name, value }) => [name, value])} />;
  }

  const note = paused && place && (
    <>
      <button type="button" className={kit.link} onClick={() => revealFlown(files, place)}>
        {visit === errorAt ? 'at the error in' : 'after'} {placeText(files, place)}
      </button>
      {scopes.length > 1 && (
        <select aria-label="Visit" value={visit} onChange={({ target }) => setWanted(Number(target.value))}>
          {scopes.map((_, each) => (
            <option key={each} value={each}>
              {each === errorAt ? 'error' : `visit ${each + 1} of ${hits}`}
            </option>
          ))}
        </select>
      )}
    </>
  );
  return (
    <>
      <Column name="Locals" weight={1.4} note={note}>
        {tree('local')}
      </Column>
      <Column name="Upvalues" weight={1.2}>
        {tree('upvalue')}
      </Column>
      {scopes[visit]?.some(({ kind }) => kind === 'global') && (
        <Column name="Globals">{tree('global')}</Column>
      )}
    </>
  );
}

const MOST_HOT_LINES = 30;

/** Places in the code, each with its share of the instructions. */
function Costs(props: {
  files: ScriptTrace['files'];
  total: number;
  rows: (SourceLine & { instructions: number; text: string })[];
  isHere(row: SourceLine): boolean;
}): ReactNode {
  const { files, total, rows, isHere } = props;
  return rows.map((row) => {
    const share = `${Math.round((100 * row.instructions) / total)}%`;
    return (
      <button
        key={`${fileKey(row)}:${row.line}`}
        type="button"
        className={styles.cost}
        aria-current={isHere(row)}
        title={counted(row.instructions, 'instruction')}
        onClick={() => revealFlown(files, row)}
      >
        <span>{row.text}</span>
        <i style={{ backgroundSize: `${share} 100%` }} />
        <span>{share}</span>
      </button>
    );
  });
}

/** This tick's instructions, by file. */
export function Modules({ trace: { files, lines, instructions } }: { trace: ScriptTrace }): ReactNode {
  const cursor = useStore(editorCursor, (state) => state.cursor);
  const byFile = new Map<string, SourceLine & { instructions: number; text: string }>();
  for (const { pack, path, line, instructions } of lines) {
    const key = fileKey({ pack, path });
    if (!byFile.has(key)) byFile.set(key, { pack, path, line, instructions: 0, text: fileName({ path }) });
    byFile.get(key)!.instructions += instructions;
  }
  const note = (
    <>
      <span>{counted(instructions, 'instruction')}</span>
      <Button
        icon={ArrowUp}
        label="Previous line of this tick"
        shortcut="Alt+K"
        onClick={() => stepLine(-1)}
      />
      <Button icon={ArrowDown} label="Next line of this tick" shortcut="Alt+J" onClick={() => stepLine(1)} />
    </>
  );
  return (
    <Column name="Ran" note={note}>
      <Costs
        files={files}
        total={instructions}
        rows={[...byFile.values()]}
        isHere={(row) => sameFile(row, cursor)}
      />
    </Column>
  );
}

/** The whole run's instructions, by line. */
export function HotLines({ coverage: { files, lines, ticks } }: { coverage: Coverage }): ReactNode {
  const cursor = useStore(editorCursor, (state) => state.cursor);
  const total = lines.reduce((sum, { instructions }) => sum + instructions, 0);
  const rows = lines
    .filter(({ instructions }) => instructions > 0)
    .sort((a, b) => b.instructions - a.instructions)
    .slice(0, MOST_HOT_LINES)
    .map((line) => ({ ...line, text: placeText(files, line) }));
  const here = itemAt(cursor, files, rows);
  return (
    <Column
      name="Whole run"
      note={<span>{counted(Math.round(total / (ticks || 1)), 'instruction')} a tick</span>}
    >
      <Costs files={files} total={total} rows={rows} isHere={(row) => row === here} />
    </Column>
  );
}

function Answer({ trace: { files, controls, waits } }: { trace: ScriptTrace }): ReactNode {
  return (
    <>
      <Column name={waits.length > 0 ? 'Yielded' : 'Returned'}>
        {controls.entries?.length ? (
          <Tree entries={controls.entries} more={controls.more} path="controls" />
        ) : (
          <p className={kit.faint}>
            {controls.entries ? 'An empty table.' : `${controls.text}, so the controls are neutral.`}
          </p>
        )}
      </Column>
      {waits.length > 0 && (
        <Column name="Waits at" weight={0.8}>
          {waits.map((wait, depth) => (
            <p key={depth}>
              <button type="button" className={kit.link} onClick={() => revealFlown(files, wait)}>
                {depth > 0 && 'called from '}
                {placeText(files, wait)}
              </button>
            </p>
          ))}
        </Column>
      )}
    </>
  );
}

function Absence(): ReactNode {
  const id = useStore(app.selection, (selection) => selection.id);
  const text = useRecorded(
    (recording) =>
      app.run.whyNoSimulation() ??
      (id === null
        ? 'Select an entity to see what its script does.'
        : `${nameOf(recording, id)} runs no script on this tick.`),
    [id],
  );
  return <p className={kit.empty}>{text}</p>;
}

/** What the selected entity's script did on the playhead's tick. */
export function Script(): ReactNode {
  useEffect(() => tracing.watch(), []);
  const result = useStore(tracing, (state) => state.result);
  const traced = result?.answer ? { ...result, trace: result.answer } : null;
  const coverage = useStore(wholeRun, (state) => state.coverage);
  return (
    <Columns>
      {coverage ? <HotLines coverage={coverage} /> : traced && <Modules trace={traced.trace} />}
      {traced && <Scope trace={traced.trace} paused={traced.variables} />}
      {traced ? <Answer trace={traced.trace} /> : <Absence />}
    </Columns>
  );
}
