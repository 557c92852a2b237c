import type { ReactNode } from 'react';
import type { SourceLine } from '../../sim';
import { revealLine } from '../stores/files';
import kit from './kit.module.css';

/** `file:line`, which opens the editor there. */
export function SourceLink({ source }: { source: SourceLine }): ReactNode {
  const { pack, path, line } = source;
  return (
    <button type="button" className={kit.link} title={`${pack}/${path}`} onClick={() => revealLine(source)}>
      {path.split('/').at(-1)}:{line}
    </button>
  );
}
