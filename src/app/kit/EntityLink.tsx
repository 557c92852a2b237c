import type { ReactNode } from 'react';
import { playback } from '../playback/playback';
import { select } from '../stores/selection';
import kit from './kit.module.css';
import { SideMark } from './SideMark';

/** An entity's mark and name, which select it. */
export function EntityLink({ id }: { id: number }): ReactNode {
  const info = playback.recording?.entities.get(id);
  return (
    <button type="button" className={kit.entity} onClick={() => select(id)}>
      <SideMark faction={info?.faction ?? 0} />
      <span>{info?.name ?? `#${id}`}</span>
    </button>
  );
}
