import { type ReactNode, useEffect } from 'react';
import type { ScriptTrace } from '../../../run';
import { useWholeRun } from '../../debugging/coverage';
import { placeText, revealFlown, tracing, useTrace } from '../../debugging/trace';
import { whyGrounded } from '../../flight/flight';
import { Column, Columns } from '../../kit/Column';
import kit from '../../kit/kit.module.css';
import { useRecorded } from '../../playback/hooks';
import { nameOf } from '../../playback/wording';
import { useSelection } from '../../stores/selection';
import { HotLines, Modules } from './Costs';
import { Scope } from './Scope';
import { Tree } from './Tree';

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
  const id = useSelection((selection) => selection.id);
  const text = useRecorded(
    (recording) =>
      whyGrounded() ??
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
  const traced = useTrace((state) => state.traced);
  const coverage = useWholeRun((state) => state.coverage);
  return (
    <Columns>
      {coverage ? <HotLines coverage={coverage} /> : traced && <Modules trace={traced.trace} />}
      {traced && <Scope trace={traced.trace} paused={traced.variables} />}
      {traced ? <Answer trace={traced.trace} /> : <Absence />}
    </Columns>
  );
}
