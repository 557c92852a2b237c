import { type ReactNode, useState } from 'react';
import type { Variable } from '../../../lua';
import type { ScriptTrace } from '../../../run';
import { itemAt, placeText, revealFlown, useTrace } from '../../debugging/trace';
import { scopesOf } from '../../debugging/values';
import { Column } from '../../kit/Column';
import kit from '../../kit/kit.module.css';
import { sameFile } from '../../stores/files';
import { Tree } from './Tree';

/** The variables of the cursor's line or, if that did not run, of the line that ran last. */
export function Scope({
  trace: { files, lines, waits, last },
  paused,
}: {
  trace: ScriptTrace;
  paused: boolean;
}): ReactNode {
  const cursor = useTrace((state) => state.cursor);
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
