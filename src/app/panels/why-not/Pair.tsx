import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFlight } from '../../flight/flight';
import { Button } from '../../kit/Button';
import kit from '../../kit/kit.module.css';
import { useRecorded } from '../../playback/hooks';
import { playback } from '../../playback/playback';
import { nameOf } from '../../playback/wording';
import { select, useSelection } from '../../stores/selection';
import { useChosenTarget, useWhyNot } from './asking';
import styles from './why-not.module.css';

/** Picks the two entities. The observer is the selected one. */
export function Pair(): ReactNode {
  const observer = useSelection(({ id }) => id);
  const chosen = useChosenTarget(({ name }) => name);
  const target = useWhyNot(({ heard }) => heard?.target);
  const live = useFlight(({ flown }) => flown !== null);
  // A store is listed only while it flies.
  const entities = useRecorded(
    (recording) =>
      [...(recording?.entities.values() ?? [])].filter(
        ({ id, name, projectileKind }) =>
          !projectileKind || playback.frame?.entity(id) || id === observer || name === chosen,
      ),
    [observer, chosen],
  );
  if (!live) return null;
  const others = entities.filter(({ id }) => id !== observer);

  function swap(): void {
    useChosenTarget.setState({ name: nameOf(playback.recording, observer) });
    select(target!);
  }

  return (
    <>
      <select
        className={`${kit.field} ${styles.pick}`}
        aria-label="Observer"
        value={observer ?? ''}
        onChange={({ target }) => select(Number(target.value))}
      >
        {observer === null && <option value="">observer</option>}
        {entities.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <Button icon={ArrowLeftRight} label="Swap the two" disabled={target === undefined} onClick={swap} />
      <select
        className={`${kit.field} ${styles.pick}`}
        aria-label="Target"
        value={others.some(({ name }) => name === chosen) ? chosen! : ''}
        onChange={({ target }) => useChosenTarget.setState({ name: target.value || null })}
      >
        <option value="">nearest foe</option>
        {others.map(({ id, name }) => (
          <option key={id} value={name}>
            {name}
          </option>
        ))}
      </select>
    </>
  );
}
