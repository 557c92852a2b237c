import type { ReactNode } from 'react';
import type { Problem } from '../../../pack';
import type { Panel } from '../../common/feature';
import styles from '../../common/panels.module.css';
import { useLint } from '../../editor/language/problems';
import { fileKey, revealLine, useFiles } from '../../stores/files';
import { usePacks } from '../../stores/packs';
import kit from '../../ui/kit.module.css';

const TONES = { error: kit.bad, warning: kit.warn, note: kit.faint };
const MOST_LISTED = 500;

/** The lint of the scripts that are open, and the problems of the packs. The gravest first. */
function useProblems(): Pick<Problem, 'pack' | 'file' | 'line' | 'severity' | 'message'>[] {
  const packs = usePacks((state) => state.packs);
  const open = useFiles((files) => files.open);
  const lint = useLint();
  const all = [
    ...open.flatMap((file) => lint[fileKey(file)] ?? []),
    ...packs.flatMap((pack) => pack.problems),
  ];
  return Object.keys(TONES).flatMap((severity) => all.filter((problem) => problem.severity === severity));
}

function Count(): ReactNode {
  const grave = useProblems().filter(({ severity }) => severity !== 'note');
  return (
    grave.length > 0 && <span className={`${kit.badge} ${TONES[grave[0].severity]}`}>{grave.length}</span>
  );
}

function List(): ReactNode {
  const all = useProblems();
  if (all.length === 0)
    return <p className={kit.empty}>No problems in the packs, or in the scripts that are open.</p>;
  return (
    <ul>
      {all.slice(0, MOST_LISTED).map(({ pack, file, line, severity, message }, place) => (
        <li key={place}>
          <button
            type="button"
            className={styles.problem}
            onClick={() => revealLine({ pack, path: file, line })}
          >
            <span className={TONES[severity]}>{severity}</span>
            <span>{message}</span>
            <span className={kit.faint}>
              {pack}/{file}:{line}
            </span>
          </button>
        </li>
      ))}
      {all.length > MOST_LISTED && (
        <li className={kit.empty}>
          and {all.length - MOST_LISTED} more, which <code>sortie check</code> lists
        </li>
      )}
    </ul>
  );
}

export const problems: Panel = { id: 'problems', title: 'Problems', Badge: Count, Body: List };
