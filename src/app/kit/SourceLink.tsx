import type { ReactNode } from 'react';
import type { SourceLine } from '../../sim';
import { fileName, revealLine } from '../stores/files';
import kit from './kit.module.css';

/** `file:line`, which opens the editor there. */
export function SourceLink({ source }: { source: SourceLine }): ReactNode {
  const { pack, path, line } = source;
  return (
    <button type="button" className={kit.link} title={`${pack}/${path}`} onClick={() => revealLine(source)}>
      {fileName(source)}:{line}
    </button>
  );
}
