import type { ReactNode } from 'react';
import type { Problem } from '../../pack';
import kit from '../kit/kit.module.css';
import { revealLine } from '../stores/files';
import { usePacks } from '../stores/packs';
import type { Panel } from './panel';
import styles from './panels.module.css';

const TONES = { error: kit.bad, warning: kit.warn, note: kit.faint };
const MOST_LISTED = 500;

/** The gravest first. */
function useProblems(): Problem[] {
  const all = usePacks((state) => state.packs).flatMap((pack) => pack.problems);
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
  if (all.length === 0) return <p className={kit.empty}>Every pack loaded with no problem.</p>;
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
