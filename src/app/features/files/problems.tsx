import type { ReactNode } from 'react';
import type { Problem } from '../../../pack';
import { app } from '../../common/app';
import type { Panel } from '../../common/feature';
import { useStore } from '../../common/hooks';
import styles from '../../common/panels.module.css';
import { lintProblems } from '../../editor/language/problems';
import { problemsOf } from '../../state/packs';
import { fileKey } from '../../state/storage/workspace';
import kit from '../../ui/kit.module.css';

const TONES = { error: kit.bad, warning: kit.warn, note: kit.faint };
const MOST_LISTED = 500;

/** The lint of the scripts that are open, and the problems of the packs. The gravest first. */
function useProblems(): Pick<Problem, 'pack' | 'file' | 'line' | 'severity' | 'message'>[] {
  const packs = useStore(app.packs, (state) => state.packs);
  const open = useStore(app.files, (files) => files.open);
  const settings = useStore(app.settings);
  const lint = useStore(lintProblems);
  const all = [
    ...open.flatMap((file) => lint[fileKey(file)] ?? []),
    ...packs.flatMap((pack) => problemsOf(pack, settings)),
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
            onClick={() => app.files.reveal({ pack, path: file, line })}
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

export const problems: Panel = {
  id: 'problems',
  group: 'debug',
  title: 'Problems',
  Badge: Count,
  Body: List,
};
