import type { ReactNode } from 'react';
import type { SourceLine } from '../../sim';
import { fileName } from '../state/storage/workspace';
import kit from '../ui/kit.module.css';
import { app } from './app';
import { type SideShape, sideShape, sideToken } from './colours';

const OUTLINES: Record<SideShape, string> = {
  square: 'M1.5 1.5h7v7h-7z',
  circle: 'M5 1a4 4 0 1 0 0 8a4 4 0 1 0 0-8',
  diamond: 'M5 0l5 5l-5 5l-5-5z',
  triangle: 'M5 .5l5 8.5h-10z',
  hexagon: 'M2.5 .7h5l2.5 4.3l-2.5 4.3h-5l-2.5-4.3z',
  cross: 'M3.5 .5h3v3h3v3h-3v3h-3v-3h-3v-3h3z',
};

export function SideMark({ faction }: { faction: number }): ReactNode {
  return (
    <svg width={10} height={10} style={{ flex: 'none', fill: `var(${sideToken(faction)})` }} aria-hidden>
      <path d={OUTLINES[sideShape(faction)]} />
    </svg>
  );
}

/** An entity's mark and name, which select it. */
export function EntityLink({ id }: { id: number }): ReactNode {
  const info = app.playback.recording?.entities.get(id);
  return (
    <button type="button" className={kit.entity} onClick={() => app.selection.select(id)}>
      <SideMark faction={info?.faction ?? 0} />
      <span>{info?.name ?? `#${id}`}</span>
    </button>
  );
}

/** `file:line` in the run as it was on a tick, by default the playhead's. It opens the editor there. */
export function SourceLink({ source, tick }: { source: SourceLine; tick?: number }): ReactNode {
  const { pack, path, line } = source;
  return (
    <button
      type="button"
      className={kit.link}
      title={`${pack}/${path}`}
      onClick={() => app.selection.showLine(source, tick)}
    >
      {fileName(source)}:{line}
    </button>
  );
}

/** Sets what is between backticks as code. */
export function Prose({ text }: { text: string }): ReactNode {
  return text.split('`').map((part, place) => (place % 2 ? <code key={place}>{part}</code> : part));
}
